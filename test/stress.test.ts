// A quick sample of `npm run stress`.
import { expect, it } from 'vitest';
import { loadLevel } from '../src/core/catalog.ts';
import { createRandom } from '../src/core/random.ts';
import { openJson } from '../src/documents/document.ts';
import { catalog, models } from '../src/games/models.ts';
import { levelJsonSchema } from '../tools/json-schema.ts';
import { extremeLevel } from '../tools/stress/extreme-levels.ts';
import { stressLevel } from '../tools/stress/levels.ts';
import { trialsOf } from '../tools/stress/trials.ts';

const EXTREME_LEVELS = 15;
/** Larger starts take seconds each, and are left to `npm run stress`. */
const MAX_BODIES = 3000;
const games = models.map((model) => [model.game.id, model]);
const isSmall = ({ game }, level) => game.bodies(game.start(level, 1)).count <= MAX_BODIES;

it.each(catalog.map((entry) => [entry.id, entry]))(
  '%s keeps the invariants under random input',
  (_id, entry) => {
    const trials = [...trialsOf(entry.model, loadLevel(entry), 1, { ticks: 240, bodyTicks: 4000 })];
    expect(Math.max(...trials.map(([, trial]) => trial()))).toBeGreaterThan(0);
  },
);

it.each(games)('extreme %s levels keep the invariants', (_id, model) => {
  const random = createRandom(1);
  const levels = Array.from({ length: EXTREME_LEVELS }, () => extremeLevel(model, random)).filter((level) =>
    isSmall(model, level),
  );
  const ticks = levels.map((level) => stressLevel(model, level, 1, { ticks: 60, bodyTicks: 2000 }));
  expect(ticks.filter(Boolean).length).toBeGreaterThan(EXTREME_LEVELS / 3);
});

/** Every field of a level's JSON that is given, with its schema. */
function* fieldsOf(json, schema, path = '') {
  for (const key of Array.isArray(json) ? json.slice(0, 1).keys() : Object.keys(json)) {
    const option = (schema.oneOf ?? schema.anyOf)?.find(
      ({ properties }) => properties.kind.const === json.kind,
    );
    const part = schema.items ?? (option ?? schema).properties[key];
    const name = Array.isArray(json) ? `${path}[${key}]` : `${path}${path && '.'}${key}`;
    yield { parent: json, key, schema: part, name };
    if (typeof json[key] === 'object') yield* fieldsOf(json[key], part, name);
  }
}

/** For each limit in a field's schema, a value on it and one just past it. */
function limitsOf({ type, minimum, maximum, maxLength, maxItems, pattern }, value) {
  const beyond = (limit) => (type === 'integer' ? 1 : Math.abs(limit) * 1e-9 || 1e-300);
  if (minimum !== undefined)
    return [
      [minimum, minimum - beyond(minimum)],
      [maximum, maximum + beyond(maximum)],
    ];
  if (maxLength && !pattern) return [['x'.repeat(maxLength), 'x'.repeat(maxLength + 1)]];
  return maxItems && value.length > 0
    ? [[maxItems, maxItems + 1].map((count) => Array(count).fill(value[0]))]
    : [];
}

it.each(games)('every limit of %s holds its own value and names the field just past it', (_id, model) => {
  const seen = new Set();
  for (const entry of catalog.filter((candidate) => candidate.model === model)) {
    const json = JSON.parse(JSON.stringify(loadLevel(entry)));
    for (const { parent, key, schema, name } of fieldsOf(json, levelJsonSchema(model))) {
      const original = parent[key];
      const messageWith = (value) => {
        parent[key] = value;
        try {
          return openJson(json, models) && '';
        } catch (error) {
          return error.message;
        } finally {
          parent[key] = original;
        }
      };
      for (const [on, past] of seen.has(name) ? [] : limitsOf(schema, original)) {
        seen.add(name);
        const refusal = messageWith(past);
        expect(refusal).toContain(`${name} must `);
        // On the limit only a rule between fields may object, and it has other words.
        expect(messageWith(on)).not.toContain(refusal.split(', not ')[0]);
      }
    }
  }
  const { properties } = levelJsonSchema(model);
  const numbers = Object.keys(properties).filter(
    (name) => 'minimum' in properties[name] && 'default' in properties[name],
  );
  expect([...seen]).toEqual(expect.arrayContaining(['name', ...numbers]));
});
