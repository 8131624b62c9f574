import { expect, it } from 'vitest';
import { models } from '../../games/models.ts';
import { examples } from './examples.ts';

it('has a shipped level to remix for every game that can be won', () => {
  const games = new Set(examples.map(({ entry }) => entry.model));
  expect(games).toEqual(new Set(models.filter(({ bot }) => bot)));
});
