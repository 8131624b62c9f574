import { signal } from '@preact/signals';
import { t } from '../../core/words.ts';
import { settings } from '../settings.ts';
import { EVERY_GAME, withBindings } from './bindings.ts';

/** Buttons of the standard gamepad. The left stick also presses the four directions. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  back: 8,
  start: 9,
  ls: 10,
  rs: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;
export type PadButton = keyof typeof PAD;

/** Something that a player can do, and what does it by default. */
export interface Action {
  id: string;
  label: string;
  /** Physical keys, as `KeyboardEvent.code`, so that they sit in the same place on every layout. */
  keys: readonly string[];
  buttons?: readonly PadButton[];
  /** With two players, whose gamepad does this: 0 or 1. Anyone's by default. */
  player?: number;
  /** What a prompt says on a touch screen, such as "Drag". The label by default. */
  touch?: string;
  /** Makes it only a prompt, which names the keys of these actions together. */
  standsFor?: readonly string[];
}

/** The same in every game. */
export const SHELL_ACTIONS = [
  { id: 'pause', label: t('Pause'), keys: ['Escape'], buttons: ['start'] },
  { id: 'retry', label: t('Retry'), keys: ['KeyR'], buttons: ['back'] },
  { id: 'rewind', label: t('Rewind'), keys: ['KeyZ', 'Backspace'], buttons: ['lt'] },
  { id: 'next', label: t('Next level'), keys: ['KeyN'] },
  { id: 'previous', label: t('Previous level'), keys: ['KeyP'] },
  { id: 'inspect', label: t('Inspect the physics'), keys: ['KeyI'] },
  { id: 'backdrop', label: t('Backdrop on or off'), keys: ['KeyB'] },
  { id: 'fullscreen', label: t('Fullscreen'), keys: ['KeyF'] },
  { id: 'mute', label: t('Sound on or off'), keys: ['KeyU'] },
] as const satisfies readonly Action[];

/** Every action of a game, as the player has set them. */
export function boundActions(gameId: string, actions: readonly Action[]): Action[] {
  return withBindings({ id: gameId, actions }, SHELL_ACTIONS, settings.value);
}

const scopeInUse = signal(EVERY_GAME);

/** Says whose keys apply, until `lifetime` ends. */
export function enterGame(gameId: string, actions: readonly Action[], lifetime: AbortSignal): void {
  const scope = { id: gameId, actions };
  scopeInUse.value = scope;
  lifetime.addEventListener('abort', () => {
    if (scopeInUse.peek() === scope) scopeInUse.value = EVERY_GAME;
  });
}

/** For an action that works on every screen: its keys here and now. */
export function shellKeys(actionId: (typeof SHELL_ACTIONS)[number]['id']): readonly string[] {
  const { id, actions } = scopeInUse.value;
  return boundActions(id, actions).find((action) => action.id === actionId)?.keys ?? [];
}
