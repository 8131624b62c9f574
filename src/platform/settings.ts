import { computed, type ReadonlySignal, signal } from '@preact/signals';

export interface Settings {
  effectsVolume: number;
  musicVolume: number;
  /** From 0.4 to 1. It changes how many ticks run each second, never what a tick does. */
  gameSpeed: number;
  motion: 'system' | 'reduced' | 'full';
  shake: boolean;
  backdrop: boolean;
  /** Physical keys by `<game>/<action>`, where the player has changed them. */
  keys: Record<string, string[]>;
}

const DEFAULTS: Settings = {
  effectsVolume: 0.8,
  musicVolume: 0.5,
  gameSpeed: 1,
  motion: 'system',
  shake: true,
  backdrop: true,
  keys: {},
};

const current = signal(DEFAULTS);

export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.value, ...changes };
}

const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemWantsCalm = signal(calmQuery.matches);
calmQuery.addEventListener('change', () => {
  systemWantsCalm.value = calmQuery.matches;
});

export const reducedMotion: ReadonlySignal<boolean> = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? systemWantsCalm.value : motion === 'reduced';
});
