import { expect, it } from 'vitest';
import { shapeOf, tagsOf } from '../../core/shape.ts';
import { models } from '../../games/models.ts';

/** The places that a form would have to call by their names in a file, which no language translates. */
function untitled(shape, place) {
  if (shape.type === 'choice')
    return shape.options.filter((option) => !shape.labels?.[option]).map((option) => `${place} = ${option}`);
  if (shape.type === 'list') return untitled(shape.item, `${place}[]`);
  if (shape.type === 'variant')
    return shape.options.flatMap((option) => {
      const tags = tagsOf(option, shape.key);
      return [
        ...(option.title && tags.length === 1 ? [] : [`${place} = ${tags}`]),
        ...untitled(option, place),
      ];
    });
  return Object.entries(shape.fields ?? {})
    .filter(([, field]) => field.type !== 'fixed' && !field.shorthand)
    .flatMap(([name, field]) => [
      ...(field.title ? [] : [`${place}.${name}`]),
      ...untitled(field, `${place}.${name}`),
    ]);
}

it.each(models.map(({ game }) => [game.id, game]))('every field and option of %s has a title', (id, game) => {
  expect(untitled(shapeOf(game.levelSchema), id)).toEqual([]);
});
