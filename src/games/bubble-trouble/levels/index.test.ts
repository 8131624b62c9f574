import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { solve } from '../../../timeline/solve.ts';
import { model } from '../index.ts';

const TUTORIALS = 4;
const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const levels = campaign.map((entry) => loadLevel(entry));
const named = levels.map((level) => [level.name, level]);
const outcome = (level, bot) => solve(model.game, level, bot).status.phase;

test('the campaign is five worlds of eight, each with its own backdrop and ending on a boss', () => {
  expect(levels.map(({ bosses }) => bosses.length > 0)).toEqual(
    Array.from({ length: 40 }, (_, i) => i % 8 === 7),
  );
  expect(new Set(levels.map(({ backdrop }) => backdrop)).size).toBe(5);
  expect(new Set(levels.flatMap(({ name, hint }) => [name, hint])).size).toBe(80);
});

test.each(named)('%s is won by the bot, alone and in co-op', (_, level) => {
  expect([level, model.options[0].apply(level)].map((played) => outcome(played, model.bot))).toEqual([
    'won',
    'won',
  ]);
});

test.each(named)('%s is not won by doing nothing, and leaves a second to get ready', (_, level) => {
  const idle = () => () => ({});
  expect(outcome(level, idle)).not.toBe('won');
  expect(solve(model.game, level, idle, { maxTicks: 60 }).state.hitsTaken).toBe(0);
});

test.each(named.slice(TUTORIALS))('%s is not won by holding one input', (_, level) => {
  const inputs = [-1, 0, 1].flatMap((move) => [0, 1].map((fire) => ({ move, fire })));
  expect(inputs.filter((input) => outcome(level, () => () => input) === 'won')).toEqual([]);
});
