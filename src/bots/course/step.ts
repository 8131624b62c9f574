import * as v from 'valibot';
import { FORMAT, type LevelBase } from '../../core/level.ts';
import { createRandom, randomBetween } from '../../core/random.ts';
import { modelOf } from '../referee.ts';

export interface Dice {
  between(low: number, high: number): number;
  /** −1 or 1, by turns from one seed to the next, so that a check always holds both. */
  side: number;
}

/** One step of the course. In its texts, backticks enclose code. */
export interface Step {
  /** Stored with the student's work, so it never changes. */
  id: string;
  /** A `storedText`, since it names the step's level and its bot. */
  title: string;
  /** The piece of programming that it teaches. */
  idea: string;
  game: string;
  explanation: string[];
  task: string;
  hints: string[];
  /** It runs, and does not pass. */
  start: string;
  answer: string;
  fields(dice: Dice): object;
}

/** The layout that the student sees while working. */
export const PRACTICE_SEED = 1;
const CHECK_RUNS = 5;

export function levelOfStep({ game, title, fields }: Step, seed: number): LevelBase {
  const random = createRandom(seed);
  const dice = {
    between: (low: number, high: number) => Math.round(randomBetween(random, low, high)),
    side: seed % 2 === 0 ? 1 : -1,
  };
  return v.parse(modelOf(game).game.levelSchema, {
    format: FORMAT,
    game,
    name: title,
    seed,
    ...fields(dice),
  });
}

/** New ones for each check, so that no answer can be learnt by heart. A step is passed by winning them all. */
export function unseenSeeds(): number[] {
  const first = 1000 + Math.floor(Math.random() * 900_000);
  return Array.from({ length: CHECK_RUNS }, (_, i) => first + i);
}
