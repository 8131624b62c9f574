import { describe, expect, it } from 'vitest';
import { catalogOf } from '../src/core/catalog.ts';
import { models } from '../src/games/models.ts';
import { keptDifficulty } from '../tools/measured-difficulty.ts';

/** The most that a level may be harder than the one before. Toshi's figure is exact; the others' are of a few dozen tries. */
const STEEPEST = { 'toshi-bird': 0.1, 'space-junk': 0.16, 'bubble-trouble': 0.16 };
const AS_HARD = 0.02;

describe.each(models.filter(({ difficulty }) => difficulty))('$game.id', (model) => {
  const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
  const curve = campaign.map((entry) => ({ ...entry, value: keptDifficulty(entry)?.value }));

  it('has each level measured as it is shipped', () => {
    const changed = curve.filter(({ value }) => value === undefined).map(({ id }) => id);
    expect(changed, `Run: npm run difficulty -- ${model.game.id}`).toEqual([]);
  });

  it('has no cliff', () => {
    const cliffs = curve.filter(
      ({ value }, i) => i > 0 && value - curve[i - 1].value > STEEPEST[model.game.id],
    );
    expect(cliffs.map(({ id }) => id)).toEqual([]);
  });

  it('ends each world on its hardest level', () => {
    const isTooHard = ({ world, value }) =>
      value > curve.findLast((last) => last.world === world).value + AS_HARD;
    expect(curve.filter(isTooHard).map(({ id }) => id)).toEqual([]);
  });
});
