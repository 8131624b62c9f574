import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { layOutTrail } from '../src/app/map/trail.ts';
import { Logbook } from '../src/app/rewards/logbook.ts';
import { review } from '../src/app/rewards/review.ts';
import { lookWorn, wearLook } from '../src/app/rewards/wardrobe.ts';
import { catalogOf, loadLevel } from '../src/core/catalog.ts';
import { UNAIDED } from '../src/core/provenance.ts';
import { readDocument } from '../src/documents/files.ts';
import { readLink, writeFragment } from '../src/documents/links.ts';
import { goalsOf } from '../src/games/achievements.ts';
import { findEntry, findModel, models } from '../src/games/models.ts';
import { exportBackup, importBackup } from '../src/platform/storage/backup.ts';
import { Saves } from '../src/platform/storage/saves.ts';
import { lookIn } from '../src/render/looks.ts';
import { Run } from '../src/timeline/run.ts';
import { solve } from '../src/timeline/solve.ts';
import { verify } from '../src/timeline/verify.ts';

const GAME = 'bubble-trouble';
const model = findModel(GAME);
const sample = readFileSync(new URL('fixtures/bubble-trouble.classic.replay.json', import.meta.url));
const release1Run = { ...readDocument(sample, models).recording, ...UNAIDED };

let profiles = 0;
async function newPlayer() {
  const saves = new Saves(`rewards ${profiles++}`);
  await saves.ready;
  const reviewed = [];
  const logbook = new Logbook(saves, async (recording) => {
    reviewed.push(recording);
    return review(model.game, goalsOf(GAME), recording);
  });
  return { saves, logbook, reviewed };
}

function firstWin() {
  const level = loadLevel(findEntry(`${GAME}/first-pop`));
  return { ...solve(model.game, level, model.bot).recording(), ...UNAIDED };
}

describe('the logbook', () => {
  it('gives a best run from release 1 what it earned, once, and passes over a damaged one', async () => {
    const { saves, logbook, reviewed } = await newPlayer();
    const { maker, slowestSpeed, ...asStored } = release1Run;
    await saves.records.runs.update(`${GAME}/broken`, () => ({ result: { ...asStored.result, hash: 'x' } }));
    await saves.records.runs.update(`${GAME}/classic`, () => asStored);
    expect(await logbook.catchUp(model)).toContain(`${GAME}/combo`);
    expect(await logbook.catchUp(model)).toEqual([]);
    expect(reviewed).toHaveLength(1);
    expect(await logbook.statistics(GAME)).toMatchObject({
      runs: 1,
      seconds: asStored.result.ticks * (1 / 60),
    });
  });

  it('counts each play of a run, announces it once, and does not count it again as a best', async () => {
    const { saves, logbook } = await newPlayer();
    const win = firstWin();
    await saves.records.add(`${GAME}/first-pop`, win, { stars: 3, version: 'v' });
    const [first, caughtUp, second] = await Promise.all([
      logbook.add(win),
      logbook.catchUp(model),
      logbook.add(win),
    ]);
    expect([first.length > 0, caughtUp, second]).toEqual([true, [], []]);
    const { pops } = review(model.game, goalsOf(GAME), win).tallies;
    expect(await logbook.statistics(GAME)).toMatchObject({ runs: 2, wins: 2, tallies: { pops: 2 * pops } });
  });

  it('goes into a backup with the look, and a second import adds nothing', async () => {
    const [here, there] = [await newPlayer(), await newPlayer()];
    const earned = await here.logbook.add(release1Run);
    await wearLook(here.saves, GAME, 'panda');
    await there.logbook.add(firstWin());
    const file = new Blob([await exportBackup(here.saves)]);
    for (const _ of [1, 2]) expect((await importBackup(there.saves, file, models)).setAside).toBe(0);
    expect((await there.logbook.statistics(GAME)).runs).toBe(2);
    await there.saves.trophies.earned.load();
    expect([...there.saves.trophies.earned.values.value.keys()]).toEqual(expect.arrayContaining(earned));
    expect(lookWorn(there.saves, GAME)).toBe('panda');
  });
});

it.each(['space-junk', 'toshi-bird', 'bubble-trouble'])(
  '%s has six looks that its stars reach, and a finale for each world',
  async (id) => {
    const { looks, world, ending } = (await import(`../src/games/${id}/view/rewards/index.ts`)).rewards;
    const campaign = catalogOf(findModel(id)).filter((entry) => entry.world.kind === 'campaign');
    const prices = looks.map(({ stars }) => stars);
    expect(prices).toEqual([0, ...new Set(prices.slice(1).toSorted((a, b) => a - b))]);
    expect(prices.filter((stars) => stars > 0).length).toBeGreaterThanOrEqual(6);
    expect(prices.at(-1)).toBeLessThanOrEqual(
      3 * catalogOf(findModel(id)).filter((entry) => entry.world.kind !== 'endless').length,
    );
    const lasts = campaign.filter((entry) => entry.world.levels.at(-1) === entry.shipped);
    for (const [index, last] of lasts.entries())
      expect(world(loadLevel(last), index).moment.caption).toMatch(/\w/);
    expect(ending.length).toBeGreaterThan(0);
  },
);

describe('a look', () => {
  it('travels in a link and changes no result', () => {
    const run = Run.from(model.game, release1Run);
    run.wear('ninja');
    run.seek(run.length);
    const { recording } = readLink(writeFragment({ kind: 'replay', recording: run.recording() }), models);
    expect(Run.from(model.game, recording).provenance.look).toBe('ninja');
    expect(verify(model.game, recording)).toEqual({ result: release1Run.result });
    run.wear(undefined);
    expect(run.recording()).not.toHaveProperty('look');
  });

  it.each([undefined, '', 'from-a-later-version', 'constructor'])('is the usual one for the id %j', (id) => {
    expect(lookIn({ usual: 1, other: 2 }, id)).toBe(1);
  });
});

it('lays out any list of worlds with every stop on the map and clear of the others', () => {
  const counts = [1, 2, 4, 5, 9, 11, 13, 30];
  for (let columns = 3; columns <= 10; columns++)
    for (const [world, { spots, heightRem }] of layOutTrail(counts, columns).entries()) {
      const width = 100 / columns - 1e-9;
      expect(spots).toHaveLength(counts[world]);
      for (const [i, { x, y }] of spots.entries()) {
        expect([x > width / 2, x < 100 - width / 2, y < heightRem - 6]).toEqual([true, true, true]);
        expect(
          spots.slice(0, i).filter((other) => Math.abs(other.x - x) < width && Math.abs(other.y - y) < 7.9),
        ).toEqual([]);
      }
    }
});
