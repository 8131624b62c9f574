import { expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { readLink, writeLink } from '../../documents/links.ts';
import { findEntry, models } from '../../games/models.ts';
import { solve } from '../../timeline/solve.ts';
import { verify } from '../../timeline/verify.ts';
import { abridged, unabridged } from './abridge.ts';

const entry = findEntry('toshi-bird/endless');
const { model } = entry;
const level = loadLevel(entry, 3);

/** A minute of play by someone who never misses, and takes five seconds to aim. */
function minuteOn(level) {
  const unhurried = (level) => {
    const bot = model.bot(level);
    return (state) => (state.clock < 300 ? {} : bot(state));
  };
  return solve(model.game, level, unhurried, { maxTicks: 3600 });
}

test('a minute of an endless run fits in a short link that verifies, and opens with every stage', () => {
  const run = minuteOn(level);
  expect(run.status.stage).toBeGreaterThanOrEqual(7);
  const recording = abridged(model, run.recording(), run.status.stage);
  const link = writeLink({ kind: 'replay', recording }, 'https://example.org/orbicade/');
  expect(link.length).toBeLessThanOrEqual(2000);
  const opened = readLink(link, models).recording;
  expect(verify(model.game, opened).mismatch).toBeUndefined();
  expect(unabridged(model, opened)).toEqual(run.recording());
});

test('a remix keeps its stages, since no seed would bring them back', () => {
  const recording = minuteOn({ ...level, stages: level.stages.toReversed() }).recording();
  expect(abridged(model, recording, 2)).toEqual(recording);
  expect(unabridged(model, recording)).toEqual(recording);
});

test('a link still opens whole after the level is reworded, and a renamed copy keeps its name', () => {
  const recording = minuteOn(level).recording();
  const short = abridged(model, recording, 9);
  expect(unabridged(model, { ...short, level: { ...short.level, name: 'Old name' } })).toEqual(recording);
  const copy = { ...recording, level: { ...level, name: 'Mine' } };
  expect(unabridged(model, abridged(model, copy, 9))).toEqual(copy);
});
