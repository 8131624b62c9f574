import { catalogOf, loadLevel } from '../../src/core/catalog.ts';
import type { GameModel } from '../../src/core/model.ts';
import { model } from '../../src/games/toshi-bird/index.ts';
import { layOut } from '../../src/games/toshi-bird/model/course.ts';
import { noProgress } from '../../src/games/toshi-bird/model/flight.ts';
import { FULL_POWER, HALF_TURN } from '../../src/games/toshi-bird/model/flight-state.ts';
import type { Level, Stage } from '../../src/games/toshi-bird/model/level.ts';
import { countsShots } from '../../src/games/toshi-bird/model/scoring.ts';
import { planMap, surveyRows } from '../../src/games/toshi-bird/solver/shot-map.ts';
import { atLeast, cpuMilliseconds, figure, median, type Section } from '../measure.ts';

const TARGET = 25_000;

function shotsPerSecond(level: Level, stage: Stage): number {
  const course = layOut(level, stage);
  const plan = planMap(course, { power: FULL_POWER });
  const shots = (plan.rows.length * 2 * HALF_TURN) / plan.angleStep;
  return (1000 * shots) / cpuMilliseconds(() => surveyRows(level, stage, noProgress(course), plan));
}

export const measure: Section = (seed) => {
  const entries = catalogOf(model as GameModel<Level>);
  const levels = entries.filter(({ world }) => world.kind === 'campaign').map((entry) => loadLevel(entry));
  const knockDownRates = levels.filter(countsShots).map((level) => shotsPerSecond(level, level.stages[0]));
  const rates = levels
    .filter((level) => !countsShots(level))
    .map((level) => ({ name: level.name, rate: shotsPerSecond(level, level.stages[0]) }))
    .sort((a, b) => a.rate - b.rate);
  const [endless] = entries.filter(({ world }) => world.kind === 'endless');
  const layoutMs = Array.from({ length: 5 }, (_, i) => cpuMilliseconds(() => loadLevel(endless, seed + i)));
  const drawn = loadLevel(endless, seed);
  const slowestDrawn = Math.min(...drawn.stages.map((stage) => shotsPerSecond(drawn, stage)));
  return [
    {
      measure: 'Shot map, median level without loose things',
      ...atLeast(median(rates.map(({ rate }) => rate)), TARGET, ' shots/s'),
    },
    {
      measure: 'Shot map, slowest level without loose things',
      ...atLeast(rates[0].rate, TARGET, ' shots/s'),
      detail: rates[0].name,
    },
    {
      measure: 'Shot map, median level with loose things',
      result: `${figure(median(knockDownRates))} shots/s`,
      detail: `slowest ${figure(Math.min(...knockDownRates))}`,
    },
    { measure: 'Shot map, slowest endless stage', ...atLeast(slowestDrawn, TARGET, ' shots/s') },
    {
      measure: 'Laying out and checking an endless run',
      result: `${figure(median(layoutMs))} ms`,
      detail: `${drawn.stages.length} stages`,
    },
  ];
};
