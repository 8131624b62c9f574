import { t, tIn } from '../../../core/words.ts';

/** What the briefing, the editor's palette and its forms call each kind of thing. */

export const PICKUP_NAMES = {
  bullets: t('Bullets'),
  harpoon: t('Harpoon'),
  double: t('Double harpoon'),
  hook: t('Sticky hook'),
  shield: t('Shield'),
  freeze: tIn('pickup', 'Freeze'),
  slow: tIn('pickup', 'Slow'),
  dynamite: t('Dynamite'),
  time: t('Extra time'),
  life: t('Extra life'),
};

export const CREATURE_NAMES = { beetle: t('Beetle'), toucan: t('Toucan'), tortoise: t('Tortoise') };

export const BOSS_NAMES = {
  king: t('King'),
  golem: t('Golem'),
  warden: t('Warden'),
  ember: t('Ember'),
  luna: t('Luna'),
  owl: t('Owl'),
};

export const BACKDROP_NAMES = {
  lagoon: t('Lagoon'),
  quarry: t('Quarry'),
  clockwork: t('Clockwork'),
  forge: t('Forge'),
  moon: t('Moon'),
  tanglewood: t('Tanglewood'),
  arcade: tIn('backdrop', 'Arcade'),
};
