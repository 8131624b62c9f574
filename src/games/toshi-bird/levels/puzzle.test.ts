import { expect, it } from 'vitest';
import { catalogOf, loadLevel, writtenLevel } from '../../../core/catalog.ts';
import { fingerprint } from '../../../core/fingerprint.ts';
import { solve } from '../../../timeline/solve.ts';
import { hungryBot } from '../bot.ts';
import { model } from '../index.ts';
import { layOut } from '../model/course.ts';
import { straightShotEverLands } from '../solver/route.ts';
import { layOutPuzzle } from './puzzle-layout.ts';

const entry = catalogOf(model).find(({ world }) => world.kind === 'puzzle');
const FIRST_DAY = 20_822;
const days = Array.from({ length: Number(process.env.PUZZLE_DAYS ?? 7) }, (_, i) => FIRST_DAY + i);

it.each(days)('the puzzle of day %i gives three stars to one shot, and none to the straight one', (day) => {
  const level = loadLevel(entry, day);
  const run = solve(model.game, level, hungryBot);
  expect(run.status).toMatchObject({ phase: 'won', stars: 3 });
  expect(run.state.misses).toBe(0);
  expect(straightShotEverLands(layOut(level, level.stages[0]))).toBe(false);
});

it('depends on the day alone', () => {
  const [once, again, next] = [0, 0, 7].map((later) =>
    fingerprint(model.game, layOutPuzzle(writtenLevel(entry), FIRST_DAY + later)),
  );
  expect(again).toBe(once);
  expect(next).not.toBe(once);
});
