import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../core/catalog.ts';
import { noteAt } from '../platform/audio/tune.ts';
import { model as bubbleTrouble } from './bubble-trouble/index.ts';
import { music as bubbleMusic } from './bubble-trouble/view/music.ts';
import { model as spaceJunk } from './space-junk/index.ts';
import { music as junkMusic } from './space-junk/view/music.ts';
import { model as toshiBird } from './toshi-bird/index.ts';
import { music as toshiMusic } from './toshi-bird/view/music.ts';

const GAMES = {
  'bubble-trouble': [bubbleTrouble, bubbleMusic],
  'space-junk': [spaceJunk, junkMusic],
  'toshi-bird': [toshiBird, toshiMusic],
};

describe.each(Object.entries(GAMES))('%s', (id, [model, music]) => {
  // A generated level keeps its source's backdrop, and generating it is slow.
  const tunesOf = ({ levels }) =>
    levels.map(({ source }) => music.tuneOf(v.parse(model.game.levelSchema, source)));

  test('each world has a tune, which no campaign shares, and only Space Junk’s classics have none', () => {
    for (const world of model.worlds) {
      const isSilent = id === 'space-junk' && world.kind === 'classic';
      expect([...new Set(tunesOf(world).map(Boolean))], world.name).toEqual([!isSilent]);
      if (world.kind !== 'campaign') continue;
      for (const other of model.worlds.filter((each) => each !== world))
        expect(tunesOf(other)).not.toContain(tunesOf(world)[0]);
    }
  });

  test('every line fills its bar, and every bar of melody opens on a note of its chord or its seventh', () => {
    for (const { melody, chords, parts, drums } of new Set(model.worlds.flatMap(tunesOf).filter(Boolean))) {
      const bars = melody.split('|');
      expect(bars).toHaveLength(chords.length);
      for (const [i, bar] of bars.entries()) {
        expect(bar).toMatch(new RegExp(`^[-.xyz1-9ABC]{${bars[0].length}}$`));
        expect([0, 2, 4, 6], melody).toContain((noteAt(bar, 0).degree - (chords[i] - 1) + 14) % 7);
      }
      for (const line of [...parts.map(({ notes }) => notes), ...drums.map(([, strokes]) => strokes)])
        expect(line).toHaveLength(2 * bars[0].length);
    }
  });
});

test.each([
  ['bubble-trouble/family-tree', 'play', () => {}],
  ['bubble-trouble/king-fizz', 'boss', () => {}],
  ['bubble-trouble/family-tree', 'danger', (state) => Object.assign(state, { lives: 1 })],
  ['bubble-trouble/classic', 'danger', (state) => Object.assign(state, { clock: 9 })],
  [
    'bubble-trouble/classic',
    'finale',
    (state) => Object.assign(state, { score: 1, bubbles: state.bubbles.slice(1) }),
  ],
  ['space-junk/moons', 'play', () => {}],
  ['space-junk/moons', 'danger', (state) => Object.assign(state, { health: 20 })],
  ['space-junk/moons', 'finale', (state) => Object.assign(state, { goalsLeft: 1 })],
  ['toshi-bird/endless', 'danger', (state) => Object.assign(state, { lives: 1 })],
  ['toshi-bird/first-flight', 'rush', (state) => Object.assign(state, { flight: { outcome: 'flying' } })],
])('the music of %s follows the action into %s', (id, mood, change) => {
  const [game, slug] = id.split('/');
  const [model, music] = GAMES[game];
  const level = loadLevel(catalogOf(model).find(({ shipped }) => shipped.slug === slug));
  const state = model.game.start(level, 1);
  change(state);
  expect(music.moodOf(level, state)).toBe(mood);
});
