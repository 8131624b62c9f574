import { computed, type ReadonlySignal } from '@preact/signals';
import { shellKeys } from '../input/actions.ts';
import { changeSettings, settings } from '../settings.ts';

export const muted: ReadonlySignal<boolean> = computed(() => settings.value.muted);

export function toggleMute(): void {
  changeSettings({ muted: !muted.value });
}

export function muteKeys(): readonly string[] {
  return shellKeys('mute');
}

/** Whether a key press asks for the sound to go on or off, and for nothing else. */
export function isMutePress(event: KeyboardEvent): boolean {
  const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
  if (repeat || ctrlKey || metaKey || altKey || !muteKeys().includes(code)) return false;
  return !(target instanceof Element && target.matches(':read-write, select, [data-listening]'));
}
