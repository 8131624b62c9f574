import { type CatalogEntry, loadLevel } from '../../src/core/catalog.ts';
import { createRandom } from '../../src/core/random.ts';
import { writeDocument } from '../../src/documents/files.ts';
import { noChange } from '../../src/games/lab/model/change.ts';
import { type MissionScene, makeHandIn, newAttempt, writeHandIn } from '../../src/games/missions.ts';
import { findEntry } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { playAtRandom } from '../../tools/random-play.ts';
import type { TestServer } from '../../tools/test-server.ts';
import { atMost, type Row } from '../measure.ts';
import { ask } from './http.ts';

const STUDENTS = 300;
const MISSION = 'lab/mars';
const LEVEL = 'bubble-trouble/classic';

/** All at the same instant, from one address, under the default limits. Any refusal throws. */
export async function school(name: string, server: TestServer, seed: number): Promise<Row> {
  const call = async (path: string, token?: string, body?: object) =>
    JSON.parse(await ask(`${server.url}api/${path}`, token, body));
  const scene = loadLevel(findEntry(MISSION) as CatalogEntry) as MissionScene;
  const entry = findEntry(LEVEL) as CatalogEntry;
  const replays = Array.from({ length: STUDENTS }, (_, index) => {
    const run = new Run(entry.model.game, loadLevel(entry));
    for (const _tick of playAtRandom(run, createRandom(seed + index), 1800));
    return JSON.parse(writeDocument({ kind: 'replay', recording: run.recording() }));
  });
  const { token: teacher } = await call('players', undefined, {});
  const { id, code } = await call('groups', teacher, { name: 'Year 9', kind: 'class' });
  for (const level of [MISSION, LEVEL]) await call(`groups/${id}/assignments`, teacher, { level });

  const started = performance.now();
  await Promise.all(
    replays.map(async (replay, index) => {
      const { token } = await call('players', undefined, { listed: false });
      await call('codes/look-up', undefined, { code });
      await call('groups/join', token, { code, name: `Student ${index}` });
      const { assignments } = await call(`groups/${id}/assignments`, token);
      // A miss is the costliest to mark, since it runs to the time limit.
      const burn = {
        ...noChange(0, scene.mission.unlocked[0].body),
        vx: scene.mission.limits.deltaV / (index + 4),
      };
      const handIn = makeHandIn(
        scene,
        'Student',
        { ...newAttempt(assignments[0].seed), changes: [burn] },
        false,
      );
      for (const [at, document] of [JSON.parse(writeHandIn(handIn)), replay].entries())
        await call(`groups/${id}/assignments/${assignments[at].id}/hand-ins`, token, { document });
    }),
  );
  const { table } = await call(`groups/${id}/table`, teacher);
  const seconds = (performance.now() - started) / 1000;
  await server.stop();
  return {
    measure: `${STUDENTS} students behind one address join and hand in a mission and a level, ${name}`,
    ...atMost(seconds, 60, ' s'),
    detail: `${table.handIns.length} rows in the teacher's table, and no refusal`,
  };
}
