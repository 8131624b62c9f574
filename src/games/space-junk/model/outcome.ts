import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { withDecimalMark } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import { hasFuel } from './engine.ts';
import { isGoal, Kind } from './kinds.ts';
import type { Level } from './level.ts';
import { SHIP, type State } from './state.ts';

export function owesBeltTime({ belt }: Level, { beltTicks }: State): boolean {
  return beltTicks < belt.seconds * TICKS_PER_SECOND;
}

export function countGoals(level: Level, state: State): number {
  const { count, kind, shields } = state.bodies;
  let goals = owesBeltTime(level, state) ? 1 : 0;
  for (let i = 0; i < count; i++)
    if (kind[i] !== Kind.propellant && isGoal(level, kind[i])) goals += shields[i] || 1;
  return goals;
}

export function shipInBelt({ belt }: Level, { bodies, reference }: State): boolean {
  const x = bodies.x[SHIP] - reference.x;
  const y = bodies.y[SHIP] - reference.y;
  const squared = x * x + y * y;
  return squared >= belt.inner * belt.inner && squared < belt.outer * belt.outer;
}

export function isCountingDown(level: Level, state: State): boolean {
  return level.timeLimit > 0 || !hasFuel(level, state);
}

/** Ticks until the clock or an empty tank ends the run; Infinity if neither is counting. */
export function ticksLeft(level: Level, state: State): number {
  const byClock = level.timeLimit > 0 ? level.timeLimit * TICKS_PER_SECOND : Infinity;
  const byFuel = hasFuel(level, state)
    ? Infinity
    : state.readyTick + level.ship.coastSeconds * TICKS_PER_SECOND;
  return Math.min(byClock, byFuel) - state.tick;
}

interface Feat {
  used: number;
  allowed: number;
}

function feats({ stars }: Level, { tick, burns, damage }: State): Feat[] {
  return [
    { used: tick / TICKS_PER_SECOND, allowed: stars.seconds },
    { used: burns, allowed: stars.burns },
    { used: damage, allowed: stars.damage },
  ];
}

function featLabels({ stars: { seconds, burns, damage }, planner }: Level): string[] {
  return [
    t('Win within {seconds} s', { seconds: withDecimalMark(seconds) }),
    // To a planner, one burn is many kicks.
    planner
      ? t('Use at most {burns} fuel', { burns })
      : t('Burn at most {burns, plural, one {# time} other {# times}}', { burns }),
    damage > 0 ? t('Take at most {damage} damage', { damage: withDecimalMark(damage) }) : t('Take no damage'),
  ];
}

/** A level with no goal cannot be won, so it has no stars. */
export function starFeats(level: Level, state: State): { label: string; earned: boolean }[] {
  if (state.goalsAtStart === 0) return [];
  const labels = featLabels(level);
  return feats(level, state).map(({ used, allowed }, i) => ({
    label: labels[i],
    earned: state.phase === 'won' && used <= allowed,
  }));
}

function win(level: Level, state: State): void {
  state.phase = 'won';
  state.stars = feats(level, state).filter(({ used, allowed }) => used <= allowed).length;
  // Each feat pays its points at exactly the star's threshold, and up to double for using less.
  for (const { used, allowed } of feats(level, state))
    state.score += Math.round((2 * level.stars.points * (allowed + 1)) / (allowed + used + 2));
}

function lose(state: State, cause: State['lostBy']): void {
  state.phase = 'lost';
  state.lostBy = cause;
}

/** Scores the tick that has just run, and ends the run if it is over. */
export function judge(level: Level, state: State): void {
  state.inBelt = shipInBelt(level, state);
  if (state.inBelt) state.beltTicks++;
  state.goalsLeft = countGoals(level, state);
  const { goalsAtStart, goalsLeft } = state;
  state.score =
    goalsAtStart > 0
      ? Math.round((level.stars.points * Math.max(0, goalsAtStart - goalsLeft)) / goalsAtStart)
      : Math.floor((state.beltTicks * level.belt.points) / TICKS_PER_SECOND);
  if (state.health <= 0) lose(state, 'damage');
  else if (goalsAtStart > 0 && goalsLeft === 0) win(level, state);
  else if (isCountingDown(level, state) && ticksLeft(level, state) <= 0)
    lose(state, hasFuel(level, state) ? 'time' : 'fuel');
}
