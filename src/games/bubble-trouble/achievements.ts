import { type Achievement, counting, type Goals } from '../../core/achievement.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { distance } from '../../core/geometry.ts';
import { t } from '../../core/words.ts';
import type { Level } from './model/schema.ts';
import { type GameEvent, SHOOTER_HEIGHT, type State } from './model/state.ts';

type Pop = Extract<GameEvent, { type: 'pop' }>;
type Trick = Achievement<Level, State, GameEvent>;

function onPop(holds: (pop: Pop, state: State, level: Level) => boolean): Trick['watch'] {
  return (level) => (state, events) =>
    events.some((event) => event.type === 'pop' && holds(event, state, level));
}

function winWithout(slip: (state: State, events: readonly GameEvent[]) => boolean): Trick['watch'] {
  return () => {
    let slipped = false;
    return (state, events) => {
      slipped ||= slip(state, events);
      return state.outcome === 'won' && !slipped;
    };
  };
}

const achievements: Trick[] = [
  {
    id: 'top-of-the-bounce',
    name: t('Top of the Bounce'),
    task: t('Hit a bubble just as it stops rising.'),
    emblem: 'M12 3a3 3 0 1 0 .01 0M3 21Q4 10 7 7M21 21Q20 10 17 7M12 21v-8',
    tryOn: 'first-pop',
    watch: onPop(({ bubble, cause }) => cause === 'shot' && !bubble.floats && Math.abs(bubble.vy) < 10),
  },
  {
    id: 'point-blank',
    name: t('Point Blank'),
    task: t('Hit a falling bubble just above your head.'),
    emblem: 'M12 3a4 4 0 1 0 .01 0M7 21v-2a5 5 0 0 1 10 0v2zM4 13l2-1M20 13l-2-1',
    tryOn: 'first-pop',
    watch: onPop(({ bubble, cause }, { shooters: [pip] }) => {
      const gap = distance(pip, bubble) - bubble.radius;
      return cause === 'shot' && bubble.vy > 0 && gap < SHOOTER_HEIGHT && !pip.touched;
    }),
  },
  {
    id: 'dancer',
    name: t('Bubble Dancer'),
    task: t('Dodge for 20 seconds without firing or being hit.'),
    emblem: 'M9 18V5l11-2v13M6 15a3 3 0 1 0 .01 0M17 13a3 3 0 1 0 .01 0',
    tryOn: 'first-pop',
    watch() {
      let since = 0;
      return ({ tick, shooters: [pip] }, events) => {
        if (pip.touched || events.some(({ type }) => type === 'fire')) since = tick;
        return tick - since >= 20 * TICKS_PER_SECOND;
      };
    },
  },
  {
    id: 'sharpshooter',
    name: t('Sharpshooter'),
    task: t('Win without wasting a shot.'),
    emblem: 'M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6',
    tryOn: 'first-pop',
    watch: winWithout((_, events) => events.some(({ type }) => type === 'miss' || type === 'stick')),
  },
  {
    id: 'statue',
    name: t('Statue'),
    task: t('Win without taking a step. Let them come to you.'),
    emblem: 'M8 16V8a4 4 0 0 1 8 0v8M5 16h14v5H5zM10.5 9h3',
    tryOn: 'first-pop',
    watch: winWithout(({ shooters }) => shooters.some(({ move }) => move !== 0)),
  },
  {
    id: 'combo',
    name: t('On a Roll'),
    task: t('Make a combo of ten hits.'),
    emblem: 'M13 2L5 14h6l-1 8l9-13h-6z',
    tryOn: 'classic',
    watch: onPop(({ combo }) => combo >= 10),
  },
  {
    id: 'bubble-bath',
    name: t('Bubble Bath'),
    task: t('Split your way up to twelve bubbles at once.'),
    emblem: 'M8 11a5 5 0 1 0 .01 0M16 3a4 4 0 1 0 .01 0M19 15a2.5 2.5 0 1 0 .01 0M6 4a1.5 1.5 0 1 0 .01 0',
    tryOn: 'classic',
    watch: onPop(({ split }, { bubbles }) => split && bubbles.length >= 12),
  },
  {
    id: 'slam',
    name: t('Slam Dunk'),
    task: t('Knock a bubble up into the spikes.'),
    emblem: 'M3 3l3 5l3-5l3 5l3-5l3 5l3-5zM12 11a4 4 0 1 0 .01 0M6 17v4M18 17v4',
    tryOn: 'pincushion',
    watch: onPop(({ cause }, _, { bosses }) => cause === 'slam' && bosses.length === 0),
  },
  {
    id: 'demolition',
    name: t('Demolition'),
    task: t('Let dynamite split a bubble for you.'),
    emblem: 'M4 17L14 7l4 4L8 21zM16 9q3-2 2-5M21 3l1-1M21 6h1.5M15 2.5L14.5 2',
    tryOn: 'beach-ball',
    watch: onPop(({ cause }) => cause === 'blast'),
  },
  {
    id: 'moonshot',
    name: t('Moonshot'),
    task: t('Hit a bubble while gravity pulls sideways.'),
    emblem: 'M15 3a9 9 0 1 0 6 13A8 8 0 0 1 15 3M16 9h6M20 7l2 2l-2 2',
    tryOn: 'sidefall',
    watch: onPop(({ cause }, { gravityX }) => cause === 'shot' && gravityX !== 0),
  },
  {
    id: 'last-life',
    name: t('Never Say Pop'),
    task: t('Get hit twice, and still win.'),
    emblem: 'M12 20C1 13 3 5 8 5q2.5 0 4 3q1.5-3 4-3c5 0 7 8-4 15zM12 8l-2 4l3 1l-1 3',
    tryOn: 'first-pop',
    watch: () => (state) => state.outcome === 'won' && state.hitsTaken >= 2,
  },
  {
    id: 'giant-slayer',
    name: t('Giant Slayer'),
    task: t('Beat a boss without being hit.'),
    emblem: 'M4 19L2.5 7l5.5 4l4-7l4 7l5.5-4L20 19zM8 15.5h8',
    tryOn: 'king-fizz',
    watch: (level) => (state) => level.bosses.length > 0 && state.outcome === 'won' && state.hitsTaken === 0,
  },
  {
    id: 'head-for-heights',
    name: t('Head for Heights'),
    task: t('Hit a bubble while you hang on a ladder.'),
    emblem: 'M4 3v19M11 3v19M4 8h7M4 13h7M4 18h7M18 2a3.5 3.5 0 1 0 .01 0M18 12v5',
    tryOn: 'treehouse',
    watch: onPop(({ cause }, { shooters: [pip] }) => cause === 'shot' && pip.climbing),
  },
  {
    id: 'forty-winks',
    name: t('Forty Winks'),
    task: t('Send a creature to sleep with a shot.'),
    emblem: 'M2 20a7 7.5 0 0 1 14 0zM16 18q4-3 4 0t-4 2M11 6h3l-3 4h3M17 2h5l-5 6h5',
    tryOn: 'toucan-play',
    watch: () => (_, events) => events.some(({ type }) => type === 'daze'),
  },
];

export const goals: Goals<Level, State, GameEvent> = {
  // In versus a bot's shots would count as the player's.
  achievements: achievements.map((trick) => ({
    ...trick,
    watch: (level, start) => (level.versus ? () => false : trick.watch(level, start)),
  })),
  tallies: [
    { id: 'pops', label: t('Bubbles burst'), watch: counting<GameEvent>('pop') },
    { id: 'shots', label: t('Shots fired'), watch: counting<GameEvent>('fire') },
    { id: 'pickups', label: t('Power-ups'), watch: counting<GameEvent>('collect') },
  ],
};
