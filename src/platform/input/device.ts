import { signal } from '@preact/signals';
import { t, tIn } from '../../core/words.ts';
import type { Action, PadButton } from './actions.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player used last. A mouse counts with the keyboard. */
export const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** What the player's own layout prints on each physical key, as far as it is known. */
const keycaps = signal<Record<string, string>>({});

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Space: tIn('key', 'Space'),
  Enter: tIn('key', 'Enter'),
  Backspace: tIn('key', 'Backspace'),
  Delete: tIn('key', 'Delete'),
  Insert: tIn('key', 'Insert'),
  Home: tIn('key', 'Home'),
  End: tIn('key', 'End'),
  PageUp: tIn('key', 'Page Up'),
  PageDown: tIn('key', 'Page Down'),
  ShiftLeft: tIn('key', 'Shift Left'),
  ShiftRight: tIn('key', 'Shift Right'),
  ContextMenu: tIn('key', 'Menu'),
  Equal: '=',
  Minus: '−',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
};
const BUTTON_NAMES: Partial<Record<PadButton, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  back: tIn('gamepad button', 'Select'),
  start: tIn('gamepad button', 'Start'),
};

export function keyLabel(code: string): string {
  if (code.startsWith('Numpad')) return t('Numpad {key}', { key: keyLabel(code.replace('Numpad', '')) });
  const printed = keycaps.value[code]?.toUpperCase();
  return (
    printed ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z0-9])/g, '$1 $2')
  );
}

export function buttonLabel(button: string): string {
  return BUTTON_NAMES[button as PadButton] ?? button.toUpperCase();
}

/** What to press for an action on the device in use. `all` holds any actions that it stands for. */
export function promptLabel(action: Action, all: readonly Action[] = []): string {
  if (device.value === 'touch') return action.touch ?? action.label;
  const parts = action.standsFor?.flatMap((id) => all.filter((other) => other.id === id));
  if (parts) return parts.map((part) => promptLabel(part)).join(' ');
  const button = action.buttons?.[0];
  if (device.value === 'gamepad' && button) return buttonLabel(button);
  return action.keys.length > 0 ? keyLabel(action.keys[0]) : action.label;
}

function learnKeycap({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const printable = key.trim().length === 1 && !shiftKey && !altKey && !code.startsWith('Numpad');
  if (printable && keycaps.value[code] !== key) keycaps.value = { ...keycaps.value, [code]: key };
}

export function watchDevices(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!event.isTrusted) return;
    device.value = 'keyboard';
    learnKeycap(event);
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    device.value = pointerType === 'mouse' ? 'keyboard' : 'touch';
  };
  addEventListener('keydown', onKey, true);
  addEventListener('pointerdown', onPointer, true);
  // Only Chromium tells the layout ahead; elsewhere it is learnt as keys are pressed.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => {
      keycaps.value = { ...Object.fromEntries(layout), ...keycaps.value };
    },
    () => {}, // Refused inside an iframe.
  );
}
