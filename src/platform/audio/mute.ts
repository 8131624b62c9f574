import { computed, type ReadonlySignal } from '@preact/signals';
import { type Action, remapped, SHELL_SCOPE } from '../input/actions.ts';
import { settings } from '../settings.ts';
import { saves } from '../storage/index.ts';

export const MUTE_ACTION: Action = { id: 'mute', label: 'Sound on or off', keys: ['KeyU'] };

/** Kept apart from the volumes, so that they come back as they were. */
export const muted: ReadonlySignal<boolean> = computed(() => saves.settings.all.value.muted === true);

export function toggleMute(): void {
  void saves.settings.set('muted', !muted.value);
}

export function muteKeys(): readonly string[] {
  return remapped(SHELL_SCOPE, [MUTE_ACTION])[0].keys;
}

/** Whether a key press asks for the sound to go on or off, and for nothing else. */
export function isMutePress(event: KeyboardEvent): boolean {
  const { code, repeat, ctrlKey, metaKey, altKey } = event;
  if (repeat || ctrlKey || metaKey || altKey || !muteKeys().includes(code)) return false;
  if (event.target instanceof Element && event.target.matches(':read-write, select')) return false;
  // A player may have given this key another job before it had this one.
  return Object.entries(settings.value.keys).every(
    ([action, keys]) => action === `${SHELL_SCOPE}/${MUTE_ACTION.id}` || !keys.includes(code),
  );
}
