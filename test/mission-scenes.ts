import { noChange } from '../src/games/lab/model/change.ts';
import { judgeAttempt, newAttempt, verdictWords } from '../src/games/missions.ts';
import { createLevel, games } from '../src/index.ts';

/** A mission in scaled units, where G is 1 and students may burn `Ship`. */
export const missionWith = (fields, mission) =>
  createLevel(games.lab, {
    gravity: 1,
    step: 0.01,
    units: 'scaled',
    ...fields,
    mission: { limits: { time: 10 }, unlocked: [{ body: 'Ship' }], ...mission },
  });

export const changeOf = ({ time = 0, body = 'Ship', ...fields }) => ({ ...noChange(time, body), ...fields });

export function judged(scene, changes = [], fields = {}) {
  const verdict = judgeAttempt(scene, { ...newAttempt(1), changes: changes.map(changeOf), ...fields });
  return { ...verdict, words: verdictWords(scene, verdict).join(' ').replaceAll('\u00a0', ' ') };
}
