import { RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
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

/** Those that float free, and those that loose things hold. */
export function snackCount({ stages }: Level): number {
  return stages.reduce(
    (sum, { snacks, loose }) => sum + snacks.length + loose.filter(({ snack }) => snack).length,
    0,
  );
}

/** Where there are things to knock over, a shot need not land to be good, so it is shots that are counted. */
export function countsShots({ stages }: Level): boolean {
  return stages.some(({ loose }) => loose.length > 0);
}

/** The misses allowed, and one shot for each landing. */
export function parShots({ stages, parMisses }: Level): number {
  const landings = stages.map(({ targets }) => 1 + targets.slice(0, -1).filter(({ perch }) => perch).length);
  return landings.reduce((sum, count) => sum + count, parMisses);
}

function parLabel(level: Level): string {
  if (countsShots(level) && parShots(level) > 1)
    return t('Use at most {count, plural, one {# shot} other {# shots}}', { count: parShots(level) });
  const labels = [t('Win on the first try'), t('Miss at most once'), t('Miss at most twice')];
  return (
    labels[level.parMisses] ??
    t('Miss at most {count, plural, one {# time} other {# times}}', { count: level.parMisses })
  );
}

export function starFeats(level: Level, state: State): { label: string; earned: boolean }[] {
  if (level.endless) {
    return [1, 2, 3]
      .map((star) => star * level.stagesPerStar)
      .map((stages) => ({
        label: t('Clear {stages, plural, one {# stage} other {# stages}}', { stages }),
        earned: state.stage >= stages,
      }));
  }
  const won = state.phase === 'won';
  const snacks = snackCount(level);
  const flawless = {
    label: level.lives > 0 ? t('Keep every life') : t('Never miss'),
    earned: won && state.misses === 0,
  };
  const wellFed = { label: t('Eat every snack'), earned: won && state.snacks === snacks };
  return [
    { label: t('Reach the coxinha'), earned: won },
    { label: parLabel(level), earned: won && state.misses <= level.parMisses },
    snacks > 0 ? wellFed : flawless,
  ];
}
