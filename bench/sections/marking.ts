import { missionWorlds } from '../../src/games/lab/levels/missions/index.ts';
import { start } from '../../src/games/lab/model/state.ts';
import { step } from '../../src/games/lab/model/step.ts';
import {
  judgeAttempt,
  type MissionScene,
  makeHandIn,
  markHandIn,
  newAttempt,
  rowsOf,
  seedFor,
} from '../../src/games/missions.ts';
import { games, loadLevel } from '../../src/index.ts';
import { cpuMilliseconds, figure, interleave, median, type Row, type Section, timed } from '../measure.ts';

const CLASS_SIZE = 30;

const missionOf = (slug: string): MissionScene => loadLevel(games.lab, slug) as MissionScene;

/** Doing nothing is the slowest to mark, since the run lasts until its time is up. */
function wholeClass(): Row {
  const costs = missionWorlds
    .flatMap(({ levels }) => levels)
    .map(({ slug }) => {
      const scene = missionOf(slug);
      const handIns = Array.from({ length: CLASS_SIZE }, (_, seat) =>
        makeHandIn(scene, `Student ${seat}`, newAttempt(seedFor(scene, `Student ${seat}`)), false),
      );
      return {
        slug,
        ms: cpuMilliseconds(() =>
          rowsOf(
            scene,
            handIns.map((handIn) => markHandIn(scene, handIn)),
          ),
        ),
      };
    })
    .sort((a, b) => b.ms - a.ms);
  return {
    measure: `Marking ${CLASS_SIZE} hand-ins that run to the time limit, median mission`,
    result: `${figure(median(costs.map(({ ms }) => ms)) / 1000)} s`,
    detail: `the slowest is ${costs[0].slug}, ${figure(costs[0].ms / 1000)} s`,
  };
}

function overhead(): Row {
  const scene = missionOf('mars');
  const [judged, bare] = interleave(
    9,
    timed(1, () => judgeAttempt(scene, newAttempt(1))),
    timed(1, () => {
      const state = start(scene, 1);
      while (state.tick * scene.step < scene.mission.limits.time) step(scene, state, {}, []);
    }),
  );
  return {
    measure: 'Judging a flight to Mars, against only running it',
    result: `${figure(judged / bare)} times`,
    detail: `${figure(judged)} ms and ${figure(bare)} ms`,
  };
}

export const measure: Section = () => [overhead(), wholeClass()];
