import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { solve } from '../../../timeline/solve.ts';
import { fillSeats } from '../bot/team.ts';
import { model } from '../index.ts';
import { IDLE, joinInputs } from '../model/input.ts';
import { withPeople } from '../model/seats.ts';

const TUTORIALS_IN_A_WORLD = 2;
const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const levels = campaign.map((entry) => loadLevel(entry));
const named = levels.map((level) => [level.name, level]);
const pastTutorials = campaign.filter(
  ({ world, shipped }) => world.levels.indexOf(shipped) >= TUTORIALS_IN_A_WORLD,
);
const outcome = (level, bot) => solve(model.game, level, bot).status.phase;

test('the campaign is six worlds, each with its own backdrop and ending on a boss', () => {
  expect(levels.flatMap(({ bosses }, i) => (bosses.length > 0 ? i + 1 : []))).toEqual([
    8, 16, 24, 32, 40, 50,
  ]);
  expect(new Set(levels.map(({ backdrop }) => backdrop)).size).toBe(6);
  expect(new Set(levels.flatMap(({ name, hint }) => [name, hint])).size).toBe(100);
});

test.each(named)(
  '%s is not won by doing nothing, and leaves one to four players a second to get ready',
  (_, level) => {
    const idle = () => () => ({});
    expect(outcome(level, idle)).not.toBe('won');
    for (const people of [1, 2, 3, 4])
      expect(solve(model.game, withPeople(level, people), idle, { maxTicks: 60 }).state.hitsTaken).toBe(0);
  },
);

test.each(pastTutorials)('the bot’s win of $id lasts 20 to 90 seconds', ({ shipped }) => {
  const replay = readFileSync(`${import.meta.dirname}/replays/${shipped.slug}.json`, 'utf8');
  const seconds = JSON.parse(replay).result.ticks / 60;
  expect(seconds).toBeGreaterThanOrEqual(20);
  expect(seconds).toBeLessThanOrEqual(90);
});

test('a bot brings its fallen partner back', () => {
  const level = { ...withPeople(levels[40], 2), bots: 1 };
  const state = model.game.start(level, 1);
  Object.assign(state.shooters[0], { lives: 0, x: 500, feet: 320 });
  const partner = fillSeats(level, 1);
  const events = [];
  while (state.tick < 900 && !events.some(({ type }) => type === 'revive'))
    model.game.step(level, state, joinInputs([IDLE, ...partner(state)]), events);
  expect(state).toMatchObject({ outcome: 'playing', shooters: [{ down: false, lives: 1 }, { feet: 320 }] });
});

test('a bot beats a rival who does nothing', () => {
  const level = loadLevel(catalogOf(model).find(({ world }) => world.kind === 'versus'));
  const rivals = fillSeats(level, 1);
  const run = solve(model.game, level, () => (state) => joinInputs([IDLE, ...rivals(state)]));
  expect(run.state).toMatchObject({ outcome: 'beaten', shooters: [{ wins: 0 }, { wins: 2 }] });
});
