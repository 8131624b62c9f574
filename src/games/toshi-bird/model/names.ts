import { t, tIn } from '../../../core/words.ts';

/** What the briefing, the editor's palette and its forms call each kind of thing. */

export const BODY_NAMES = {
  planet: t('Planet'),
  'black-hole': t('Black hole'),
  'white-hole': t('White hole'),
  jelly: t('Jelly'),
};

export const LOOSE_NAMES = {
  crate: t('Crate'),
  ice: t('Ice'),
  stone: t('Stone'),
  keg: t('Keg'),
  boulder: t('Boulder'),
  magpie: t('Magpie'),
  boss: t('Magpie King'),
};

export const PRIZE_NAMES = {
  coxinha: t('Coxinha'),
  'giant-coxinha': t('Giant coxinha'),
  'star-gate': t('Star gate'),
};

export const MOTION_NAMES = {
  still: tIn('motion', 'Still'),
  sweep: tIn('motion', 'Sweep'),
  clockwise: t('Clockwise'),
  anticlockwise: t('Anticlockwise'),
};

export const BACKDROP_NAMES = {
  dawn: t('Dawn'),
  abyss: t('Abyss'),
  candy: t('Candy'),
  clockwork: t('Clockwork'),
  aurora: t('Aurora'),
  canyon: t('Canyon'),
  storm: t('Storm'),
  ember: t('Ember'),
  ink: t('Ink'),
};
