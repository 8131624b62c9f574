import { clamp, lerp } from '../../../core/geometry.ts';
import { pow } from '../../../core/maths.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { spend } from '../../../core/work.ts';
import { BOSS_HUES } from './bosses.ts';
import { creaturesOf } from './creatures.ts';
import type { Level } from './schema.ts';
import { startingPlace } from './shooters.ts';
import { solidsOf } from './solids.ts';
import { addBubble, type State, ticksOf } from './state.ts';

type Rounds = NonNullable<Level['rounds']>;

const LAYING_WORK = 50;

/** The number that players see: "Level 3!". */
export function roundOf(level: Level, state: State): number {
  return (level.rounds?.first ?? 1) + state.stage;
}

/** Drawn from the seed, at least a quarter turn from the round before, so that no two in a row look alike. */
export function hueOfRound({ seed }: State, round: number): number {
  const random = createRandom(seed);
  let hue = randomBetween(random, 0, 360);
  for (let each = 1; each < round; each++) hue += randomBetween(random, 90, 270);
  return Math.floor(hue) % 360;
}

export function clockRate(level: Level, state: State): number {
  return 1 + (level.rounds?.clockGain ?? 0) * (roundOf(level, state) - 1);
}

export function startingClock(level: Level, state: State): number {
  const round = roundOf(level, state);
  return (
    level.seconds + (level.rounds && level.seconds > 0 && round > 1 ? level.rounds.extraSeconds * round : 0)
  );
}

function addRoundBubbles(level: Level, state: State, rounds: Rounds): void {
  const round = roundOf(level, state);
  const count = Math.min(round + 1, rounds.maxCount);
  const radius = Math.min(rounds.radiusStep * round, rounds.maxRadius);
  const speed = lerp(rounds.topSpeed, rounds.firstSpeed, pow(1 - rounds.speedGain, round - 1));
  for (let i = 0; i < count; i++) {
    const apex = radius + randomBetween(state.random, 0.06, 0.3) * level.height;
    // Each is somewhere on its way up, so they land one by one and none lands at once.
    const rise = randomBetween(state.random, 0, 0.25) * level.height;
    addBubble(state, {
      x: lerp(radius, level.width - radius, (i + 0.5) / count),
      y: apex + rise,
      vx: (i % 2 ? 1 : -1) * speed * (1 + randomBetween(state.random, -1, 1) * rounds.speedSpread),
      vy: -Math.sqrt(2 * level.gravity * rise),
      radius,
      hue: hueOfRound(state, round),
    });
  }
}

/** Sets out the field afresh: at the start, and for each new round. */
export function layOut(level: Level, state: State): void {
  state.clock = startingClock(level, state);
  state.gravityX = level.gravityX;
  state.ceiling = state.freezeTicks = state.slowTicks = state.fuseTicks = 0;
  state.solids = solidsOf(level);
  for (const shooter of state.shooters) Object.assign(shooter, startingPlace(level, shooter.id));
  spend(LAYING_WORK * (state.solids.length + level.bubbles.length + level.pickups.length));
  for (const [boss, spec] of level.bosses.entries()) {
    addBubble(state, { ...spec, boss, armour: spec.health - 1, hue: BOSS_HUES[spec.look] });
  }
  for (const spec of level.bubbles) addBubble(state, { ...spec, waitTicks: ticksOf(spec.atSeconds) });
  if (level.rounds) addRoundBubbles(level, state, level.rounds);
  for (const bubble of state.bubbles) {
    bubble.x = bubble.fromX = clamp(bubble.x, bubble.radius, level.width - bubble.radius);
    bubble.y = bubble.fromY = clamp(bubble.y, bubble.radius, level.height - bubble.radius);
  }
  state.pickups = level.pickups.map(({ kind, x, y, atSeconds }) => {
    return {
      id: state.nextId++,
      x: Math.min(x, level.width),
      y,
      kind,
      waitTicks: ticksOf(atSeconds),
      lifeTicks: -1,
    };
  });
  state.creatures = creaturesOf(level, state);
}
