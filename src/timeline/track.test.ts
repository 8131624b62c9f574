import { expect, test } from 'vitest';
import { toy, toyLevel } from '../../test/toy-game.ts';
import { Run } from './run.ts';
import { Track, trackPieces } from './track.ts';

const model = {
  ...toy,
  poseOf: (state) => ({ x: toy.game.bodies(state).x[0], y: 1, vx: 2, vy: 3 }),
};

test.each([0, 59, 60, 130])('a track holds every tick of a run of %i, and nothing after it', (ticks) => {
  const run = new Run(model.game, toyLevel({ finish: 1000 }));
  const places = [model.poseOf(run.state).x];
  while (run.tick < ticks) {
    run.advance({ push: run.tick % 3 === 0 ? 0 : 1 });
    places.push(model.poseOf(run.state).x);
  }
  const track = new Track();
  expect(track.at(0)).toBeUndefined();
  track.pieces.push(...trackPieces(model, run.recording()));
  expect(new Set(places).size).toBeGreaterThan(ticks / 2);
  for (const [tick, x] of places.entries()) {
    expect(track.at(tick)).toEqual({ x: Math.fround(x), y: 1, vx: 2, vy: 3 });
    if (tick > 0) expect(track.at(tick - 0.5).x).toBeCloseTo((places[tick - 1] + x) / 2, 3);
  }
  expect(track.at(ticks + 0.5)).toBeUndefined();
});
