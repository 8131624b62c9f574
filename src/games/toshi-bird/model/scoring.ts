import { RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import type { Flight } from './flight-state.ts';
import type { Level } from './level.ts';
import type { State } from './state.ts';

/** What a flight has earned so far. It is paid only on landing. */
export function stylePoints(level: Level, flight: Flight): number {
  return (
    flight.snacks * level.snackPoints +
    flight.nearMisses * level.nearMissPoints +
    flight.stunts * level.stuntPoints +
    Math.floor((flight.curveRadians / RADIANS_PER_DEGREE) * level.curvePoints)
  );
}

export function stagePoints(level: Level, misses: number): number {
  return level.stagePoints + Math.floor(level.firstTryPoints / (misses + 1));
}

export function starFeats(level: Level, state: State): { label: string; earned: boolean }[] {
  if (level.endless) {
    return [1, 2, 3]
      .map((star) => star * level.stagesPerStar)
      .map((stages) => ({ label: `Clear ${stages} stages`, earned: state.stage >= stages }));
  }
  const won = state.phase === 'won';
  const snacks = level.stages.reduce((sum, stage) => sum + stage.snacks.length, 0);
  const flawless = {
    label: level.lives > 0 ? 'Keep every life' : 'Never miss',
    earned: won && state.misses === 0,
  };
  const wellFed = { label: 'Eat every snack', earned: won && state.snacks === snacks };
  const par =
    ['Win on the first try', 'Miss at most once', 'Miss at most twice'][level.parMisses] ??
    `Miss at most ${level.parMisses} times`;
  return [
    { label: 'Reach the coxinha', earned: won },
    { label: par, earned: won && state.misses <= level.parMisses },
    snacks > 0 ? wellFed : flawless,
  ];
}
