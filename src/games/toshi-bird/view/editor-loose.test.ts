import { expect, test } from 'vitest';
import { levelWith } from '../model/test-levels.ts';
import { looseCommands, sizeHandle } from './editor-loose.ts';

const level = levelWith({
  bodies: [{ x: 600, y: 400, radius: 100 }],
  loose: [{ x: 800, y: 400, height: 60 }],
});
const changesOf = (command) =>
  Object.fromEntries(command.edits().map(({ path, value }) => [path.at(-1), value]));

test('a crate stands upright on the nearest planet, or orbits it with Kepler’s period', () => {
  const [stand, orbit] = looseCommands(level, [['stages', 0, 'loose', 0]]).map(changesOf);
  expect(stand).toMatchObject({ x: 730, y: expect.closeTo(400), turnDegrees: -90 });
  expect(orbit).toMatchObject({ pathX: 600, pathY: 400, periodSeconds: expect.closeTo(4.837) });
});

test('the size handle of a turned box, left where it is, changes nothing', () => {
  const handle = sizeHandle({ ...level.stages[0].loose[0], turnDegrees: 35 });
  expect(handle.dragTo(handle)).toEqual({ width: expect.closeTo(48), height: expect.closeTo(60) });
});
