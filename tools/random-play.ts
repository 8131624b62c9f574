import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { InputBase } from '../src/core/game.ts';
import { nextRandom, type Random, randomIndex } from '../src/core/random.ts';
import type { Run } from '../src/timeline/run.ts';

/** Chances of a new input on each tick: from holding keys for seconds to mashing them. */
const RESTLESSNESS = [0.01, 0.1, 0.5];

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, items.length)];
}

/** Plays on with any inputs that the game's schema allows, and yields after each tick. */
export function* playAtRandom(run: Run, random: Random, ticks: number): Generator<number> {
  const controls = Object.entries(toJsonSchema(run.game.inputSchema).properties ?? {}) as [
    string,
    JsonSchema,
  ][];
  const valueFor = ({ minimum = 0, maximum = 0 }: JsonSchema): number =>
    pick(random, [
      0,
      0,
      minimum,
      maximum,
      ...[1, 2].map(() => minimum + randomIndex(random, maximum - minimum + 1)),
    ]);
  const restlessness = pick(random, RESTLESSNESS);
  let input: InputBase = {};
  for (let played = 0; played < ticks && run.status.phase === 'playing'; played++) {
    if (played === 0 || nextRandom(random) < restlessness)
      input = Object.fromEntries(controls.map(([name, range]) => [name, valueFor(range)]));
    run.advance(input);
    yield run.tick;
  }
}
