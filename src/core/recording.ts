import type { InputBase } from './game.ts';
import type { LevelBase } from './level.ts';
import type { Provenance } from './provenance.ts';

/** `input` holds from `tick` until the next change. Before the first change the input is idle. */
export interface InputChange<Input extends InputBase = InputBase> {
  tick: number;
  input: Input;
}

export interface RunResult {
  outcome: 'won' | 'lost' | 'unfinished';
  score: number;
  ticks: number;
  hash: string;
}

/** A run as data: a level, a seed and inputs, with the result that they are claimed to give. */
export interface Recording<Level extends LevelBase = LevelBase, Input extends InputBase = InputBase>
  extends Provenance {
  rulesVersion: number;
  level: Level;
  seed: number;
  inputs: InputChange<Input>[];
  result: RunResult;
}

/** Begun, and neither won nor lost. */
export function isUnderWay({ outcome, ticks }: { outcome: string; ticks: number }): boolean {
  return outcome === 'unfinished' && ticks > 0;
}
