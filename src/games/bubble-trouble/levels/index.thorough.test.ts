import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { solve } from '../../../timeline/solve.ts';
import { model } from '../index.ts';
import { withPeople } from '../model/seats.ts';
import { PLAIN_PLAYERS } from './plain-players.ts';

const TUTORIALS_IN_A_WORLD = 2;
const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const levels = campaign.map((entry) => loadLevel(entry));
const named = levels.map((level) => [level.name, level]);
const pastTutorials = named.filter(
  (_, i) => campaign[i].world.levels.indexOf(campaign[i].shipped) >= TUTORIALS_IN_A_WORLD,
);
const outcome = (level, bot) => solve(model.game, level, bot).status.phase;

test.each(named)('%s is won by the bot in co-op', (_, level) => {
  expect(outcome(withPeople(level, 2), model.bot)).toBe('won');
});

test.each(pastTutorials)('%s is not won without aiming', (_, level) => {
  expect(Object.keys(PLAIN_PLAYERS).filter((name) => outcome(level, PLAIN_PLAYERS[name]) === 'won')).toEqual(
    [],
  );
});
