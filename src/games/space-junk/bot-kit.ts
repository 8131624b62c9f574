import {
  BODY_COLUMNS,
  type BodyColumns,
  type KitFor,
  PLACE,
  SCORED,
  type Scored,
  VELOCITY,
} from '../../core/bot-kit.ts';
import { shownText, t } from '../../core/words.ts';
import type { Input } from './model/input.ts';
import { Kind, TRAITS } from './model/kinds.ts';
import type { JunkEvent, State } from './model/state.ts';

export interface BotState extends Scored {
  readonly bodies: BodyColumns & { readonly kind: ArrayLike<number> };
  readonly reference: Readonly<{ x: number; y: number; vx: number; vy: number; mass: number }>;
  readonly health: number;
  readonly burns: number;
  readonly goalsLeft: number;
  readonly tick: number;
  readonly readyTick: number;
}

const STARTER = `import { draw } from 'orbicade';

const UNOBTAINIUM = [4, 5, 6];

export default function bot(level) {
  // ${t('This picks the way to burn, 60 times a second.')}
  return (state) => {
    // ${t('Body i is at x[i], y[i]. Your ship is body 0.')}
    const { count, kind, x, y, vx, vy } = state.bodies;
    let goal = 0;
    for (let i = 1; i < count; i++) {
      if (UNOBTAINIUM.includes(kind[i])) goal = i;
    }
    if (goal === 0) return {};

    draw.line({ x: x[0], y: y[0] }, { x: x[goal], y: y[goal] });

    // ${t('The push that would get there in 2 seconds.')}
    const right = (x[goal] - x[0]) / 2 + vx[goal] - vx[0];
    const down = (y[goal] - y[0]) / 2 + vy[goal] - vy[0];
    if (Math.hypot(right, down) < 20) return {};

    // ${t('1 is right, 31 is down, 61 is left and 91 is up.')}
    const degrees = Math.atan2(down, right) * 180 / Math.PI;
    return { burn: 1 + Math.round(degrees / 3 + 120) % 120 };
  };
}
`;

function whatWrecked(events: readonly JunkEvent[]): string {
  const hit = events.findLast(({ type, damage }) => type === 'hull' && damage > 0);
  if (!hit || hit.kind === Kind.propellant) return t('The ship was wrecked by exhaust or debris.');
  return t('The ship was wrecked when it hit a {kind}.', { kind: shownText(TRAITS[hit.kind].label) });
}

export const kit: KitFor<BotState, State, JunkEvent, Input> = {
  state: {
    bodies: [
      t('Everything in space, as lists. Your ship is body 0.'),
      {
        ...BODY_COLUMNS,
        kind: t('kind[i] says what it is: {kinds}.', {
          kinds: TRAITS.map(({ label }, kind) => `${kind} ${shownText(label)}`).join(', '),
        }),
      },
    ],
    reference: [
      t('The centre of the suns, which drifts.'),
      { ...PLACE, ...VELOCITY, mass: t('Of all the suns.') },
    ],
    health: t('Health left.'),
    burns: t('Burns made.'),
    goalsLeft: t('Things still to collect or destroy.'),
    tick: t('Ticks so far. There are 60 in a second.'),
    readyTick: t('The first tick at which the engine can fire again.'),
    ...SCORED,
  },
  controls: { burn: t('The way to speed up, in steps of 3°: 1 is right, 31 down, 61 left and 91 up.') },
  telltale: /\b(spaceJunk|burn|goalsLeft|readyTick)\b/g,
  starter: { code: STARTER, slug: 'first-burn' },
  whyLost({ lostBy, goalsLeft, goalsAtStart }, events) {
    const cause =
      lostBy === 'damage'
        ? whatWrecked(events)
        : lostBy === 'time'
          ? t('The time ran out.')
          : t('The fuel ran out.');
    return goalsAtStart > 0 ? `${cause} ${t('Goals left: {goalsLeft}.', { goalsLeft })}` : cause;
  },
};
