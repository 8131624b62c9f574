import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { saves } from './storage/index.ts';

export const SLOWEST_GAME_SPEED = 0.4;

const share = (lowest: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(lowest), v.maxValue(1));

const bindingsSchema = v.fallback(v.record(v.string(), v.array(v.string())), {});

/** A stored value that makes no sense gives way to its default, and stays stored. */
const settingsSchema = v.object({
  effectsVolume: v.fallback(share(0), 0.8),
  musicVolume: v.fallback(share(0), 0.5),
  /** Kept apart from the volumes, so that they come back as they were. */
  muted: v.fallback(v.boolean(), false),
  /** Changes how many ticks run each second, never what a tick does. */
  gameSpeed: v.fallback(share(SLOWEST_GAME_SPEED), 1),
  motion: v.fallback(v.picklist(['system', 'reduced', 'full']), 'system'),
  shake: v.fallback(v.boolean(), true),
  backdrop: v.fallback(v.boolean(), true),
  /** Physical keys by `<game>/<action>`, where the player has changed them. */
  keys: bindingsSchema,
  /** The same for the buttons of the standard gamepad. */
  buttons: bindingsSchema,
  /** By a gamepad's own name, which of its inputs is each button of the standard one. */
  pads: v.fallback(v.record(v.string(), v.record(v.string(), v.string())), {}),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings: ReadonlySignal<Settings> = computed(() =>
  v.parse(settingsSchema, saves.settings.all.value),
);

export function changeSettings(changes: Partial<Settings>): void {
  for (const [name, value] of Object.entries(changes)) void saves.settings.set(name, value);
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
