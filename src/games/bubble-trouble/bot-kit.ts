import { type KitFor, PLACE, SCORED, type Scored, VELOCITY } from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';
import type { Input } from './model/input.ts';
import type { GameEvent, Loss, State } from './model/state.ts';

type Things<Fields = unknown> = readonly Readonly<{ x: number; y: number } & Fields>[];

export interface BotState extends Scored {
  readonly shooters: Things<{ feet: number; weapon: string; lives: number; score: number; down: boolean }>;
  readonly bubbles: Things<{ vx: number; vy: number; radius: number; waitTicks: number }>;
  readonly shots: Things;
  readonly pickups: Things<{ kind: string }>;
  readonly solids: Things<{ kind: string; width: number; height: number }>;
  readonly creatures: Things<{ kind: string }>;
  readonly lives: number;
  readonly clock: number;
  readonly stage: number;
}

const STARTER = `import { draw } from 'orbicade';

export default function bot(level) {
  let ticks = 0;

  // ${t('This picks the keys to hold, 60 times a second.')}
  return (state) => {
    ticks = ticks + 1;
    const me = state.shooters[0];
    const bubble = state.bubbles[0];
    if (!bubble) return {};

    // ${t('Where the bubble will be in one second.')}
    const aim = bubble.x + bubble.vx;
    draw.line(me, { x: aim, y: bubble.y });

    let move = 0;
    if (aim > me.x + 10) move = 1;
    if (aim < me.x - 10) move = -1;

    // ${t('A harpoon needs 0, then 1, then 0 again.')}
    return { move: move, fire: ticks % 2 };
  };
}
`;

const LOSSES: Record<Loss, (bubbles: number) => string> = {
  lives: (bubbles) => t('A bubble took the last life. Bubbles left: {bubbles}.', { bubbles }),
  time: (bubbles) => t('The time ran out. Bubbles left: {bubbles}.', { bubbles }),
  crushed: (bubbles) => t('The ceiling came all the way down. Bubbles left: {bubbles}.', { bubbles }),
  beaten: () => t('A rival won the match.'),
};

export const kit: KitFor<BotState, State, GameEvent, Input> = {
  state: {
    shooters: [
      t('The players. You are shooters[0].'),
      {
        ...PLACE,
        feet: t('The y of its feet.'),
        weapon: t('"bullets", "harpoon", "double" or "hook".'),
        lives: t('Lives left.'),
        score: t('Its own points.'),
        down: t('True while it is out of lives and others play on.'),
      },
    ],
    bubbles: [
      t('The bubbles. Pop them all to win.'),
      { ...PLACE, ...VELOCITY, radius: t('In pixels.'), waitTicks: t('Above 0 if it has not arrived yet.') },
    ],
    shots: [t('Bullets and harpoon tips in the air.'), PLACE],
    pickups: [t('Things to collect.'), { ...PLACE, kind: t('Such as "shield" or "freeze".') }],
    solids: [
      t('Blocks, doors and platforms.'),
      {
        ...PLACE,
        kind: t('"steel", "brick", "door" or "platform".'),
        width: t('In pixels.'),
        height: t('In pixels.'),
      },
    ],
    creatures: [
      t('Animals that get in the way.'),
      { ...PLACE, kind: t('"beetle", "toucan" or "tortoise".') },
    ],
    lives: t('Lives left to all players together.'),
    clock: t('Seconds left.'),
    stage: t('Rounds played.'),
    ...SCORED,
  },
  controls: {
    move: t('-1 walks left, and 1 walks right.'),
    fire: t('1 fires straight up. A harpoon needs a 0 before the next 1.'),
    climb: t('-1 climbs up a ladder, and 1 climbs down.'),
  },
  telltale: /\b(bubbleTrouble|shooters|bubbles|move|fire)\b/g,
  starter: { code: STARTER, slug: 'first-pop' },
  whyLost: ({ outcome, bubbles }) => LOSSES[outcome as Loss](bubbles.length),
};
