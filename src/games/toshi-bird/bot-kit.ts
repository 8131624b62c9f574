import {
  BODY_COLUMNS,
  type BodyColumns,
  type KitFor,
  PLACE,
  SCORED,
  type Scored,
  VELOCITY,
} from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';
import type { Outcome } from './model/flight-state.ts';
import type { Event, Input, State } from './model/state.ts';

export interface BotState extends Scored {
  readonly bodies: BodyColumns;
  readonly flight: Readonly<{ x: number; y: number; vx: number; vy: number; outcome: string }> | null;
  readonly progress: { readonly reached: number; readonly heap: { readonly guards: number } };
  readonly phase: 'playing' | 'won' | 'lost';
  readonly stage: number;
  readonly clock: number;
  readonly misses: number;
  readonly lives: number;
}

const STARTER = `import { draw } from 'orbicade';

export default function bot(level) {
  // ${t('This runs 60 times a second.')}
  return (state) => {
    if (state.flight) return {};

    // ${t('Body i is at x[i], y[i]. Toshi is body 0.')}
    const { x, y } = state.bodies;
    const next = 1 + state.progress.reached;
    const toshi = { x: x[0], y: y[0] };
    const target = { x: x[next], y: y[next] };
    draw.line(toshi, target);

    // ${t('Aim at it, and 5 degrees higher after each miss.')}
    const up = toshi.y - target.y;
    const aim = Math.atan2(up, target.x - toshi.x);
    let degrees = aim * 180 / Math.PI + 5 * state.misses;
    while (degrees > 180) degrees = degrees - 360;
    console.log('Trying', Math.round(degrees), 'degrees');

    const angle = Math.round(degrees * 10);
    return { launch: 1, angle: angle, power: 100 };
  };
}
`;

const LAST_SHOTS: Partial<Record<Outcome, string>> = {
  crashed: t('Toshi crashed, and that was his last life.'),
  strayed: t('Toshi flew off the field, and that was his last life.'),
  tired: t('Toshi flew until he was too tired, and that was his last life.'),
  aborted: t('The bot gave up the flight, and that was Toshi’s last life.'),
};

export const kit: KitFor<BotState, State, Event, Input> = {
  state: {
    bodies: [t('Toshi is body 0. Then come the targets, the planets and the loose things.'), BODY_COLUMNS],
    flight: [
      t('Toshi in the air, or null while he is on his pad.'),
      { ...PLACE, ...VELOCITY, outcome: t('"flying" until the flight ends.') },
    ],
    progress: [
      t('What earlier shots have done.'),
      {
        reached: t('Targets behind Toshi. The next is body 1 + reached.'),
        heap: [t('The loose things.'), { guards: t('Magpies left.') }],
      },
    ],
    phase: t('"playing", "won" or "lost".'),
    stage: t('Which stage this is. The first is 0.'),
    clock: t('Ticks since the stage began. There are 60 in a second.'),
    misses: t('Shots missed so far.'),
    lives: t('Lives left, if the level counts them.'),
    ...SCORED,
  },
  controls: {
    launch: t('1 launches Toshi from his pad.'),
    angle: t('Tenths of a degree, from -1800 to 1800. 0 is right and 900 is up.'),
    power: t('Percent, up to 100.'),
    flap: t('1 flaps once, if the stage allows it.'),
    abort: t('1 gives up a flight.'),
    rebuild: t('1 puts the loose things back, between shots.'),
  },
  telltale: /\b(toshiBird|launch|flight|misses)\b/g,
  starter: { code: STARTER, slug: 'first-flight' },
  whyLost: ({ flight }) => (flight && LAST_SHOTS[flight.outcome]) ?? t('Toshi has no lives left.'),
};
