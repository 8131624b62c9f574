import { expect, it } from 'vitest';
import { loadLevel } from '../src/core/catalog.ts';
import { createRandom, randomIndex } from '../src/core/random.ts';
import { readDocument, writeDocument } from '../src/documents/files.ts';
import { writeLink } from '../src/documents/links.ts';
import { catalog, models } from '../src/games/models.ts';
import { Run } from '../src/timeline/run.ts';
import { hasGoal } from '../tools/choose-levels.ts';
import { faultsOfReplays } from '../tools/shipped-replays.ts';

const named = (entries) => entries.map((entry) => [entry.id, entry]);

it('gives every level an id of its own', () => {
  const ids = catalog.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z-]+\/[a-z0-9-]+$/.test(id))).toEqual([]);
});

it.each(named(catalog))('%s passes through a file unchanged', (_id, entry) => {
  const level = loadLevel(entry);
  const opened = readDocument(writeDocument({ kind: 'level', level }), models);
  expect(opened.level).toEqual(JSON.parse(JSON.stringify(level)));
});

it.each(named(catalog.filter(hasGoal)))(
  '%s is won, and each star earned, by replays that verify',
  (id, entry) => {
    expect(faultsOfReplays(entry), `Run: npm run replays -- ${id}`).toEqual([]);
  },
);

/** A minute of busy play, with nothing for deflate to find but what the controls allow. */
const BUSY_PLAYERS = {
  'space-junk': { changes: 360, input: (draw) => ({ burn: draw(121) }) },
  'toshi-bird': {
    changes: 60,
    input: (draw, i) => (i % 2 ? {} : { launch: 1, angle: draw(1800) - 900, power: draw(101) }),
  },
  'bubble-trouble': { changes: 360, input: (draw) => ({ move: draw(3) - 1, fire: draw(2) }) },
};

const busyClassics = catalog.filter(
  ({ model, world }) => world.kind === 'classic' && model.game.id in BUSY_PLAYERS,
);

it.each(named(busyClassics))('a busy minute of %s fits a link of 2,000 characters', (_id, entry) => {
  const random = createRandom(1);
  const draw = (count) => randomIndex(random, count);
  const { changes, input } = BUSY_PLAYERS[entry.model.game.id];
  const gap = 3600 / changes;
  const inputs = Array.from({ length: changes }, (_, i) => ({
    tick: i * gap + draw(gap),
    input: input(draw, i),
  }));
  const recording = { ...new Run(entry.model.game, loadLevel(entry)).recording(), inputs };
  expect(
    writeLink({ kind: 'replay', recording }, 'https://example.org/orbicade/').length,
  ).toBeLessThanOrEqual(2000);
});
