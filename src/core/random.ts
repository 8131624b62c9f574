import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded generator as plain data, so that it is cloned along with the state that holds it. */
export interface Random {
  words: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Small seeds give nearly the same first number until the state is stirred.
  generator.jump();
  return { words: generator.getState() };
}

/** Uniform from 0 up to, but not including, 1. */
export function nextRandom(random: Random): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformFloat64(generator);
  random.words = generator.getState();
  return value;
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * nextRandom(random);
}

/** Uniform over 0 … count − 1. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(nextRandom(random) * count);
}
