import { storedText } from '../../../core/words.ts';
import { courseOf } from './course.ts';
import { pieceOfBody } from './game.ts';
import type { Level } from './level.ts';
import type { State } from './state.ts';

const KIND_NAMES = {
  planet: storedText('planet'),
  'black-hole': storedText('black hole'),
  'white-hole': storedText('white hole'),
  jelly: storedText('jelly'),
  rock: storedText('rock'),
  trampoline: storedText('trampoline'),
  wormhole: storedText('wormhole'),
  ring: storedText('ring'),
  perch: storedText('perch'),
  prize: storedText('prize'),
  snack: storedText('snack'),
  crate: storedText('crate'),
  ice: storedText('ice'),
  stone: storedText('stone'),
  keg: storedText('keg'),
  boulder: storedText('boulder'),
  magpie: storedText('magpie'),
  boss: storedText('boss'),
};

export function bodyName(level: Level, state: State, index: number): string {
  if (index === 0) return storedText('Toshi');
  const course = courseOf(level, state.stage);
  const { kind } = pieceOfBody(course, state, index)?.thing ?? course.parts[index - 1];
  return `${KIND_NAMES[kind]} ${state.bodies.id[index]}`;
}
