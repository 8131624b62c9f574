import { everyFrame } from '../ticker.ts';
import type { PadButton } from './actions.ts';
import { device } from './device.ts';
import { readGamepads } from './gamepads.ts';

const DIRECTIONS: Partial<Record<PadButton, readonly [number, number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const FOCUSABLE = 'a[href], button:enabled, input:enabled, select:enabled, summary';
const FIRST_REPEAT_SECONDS = 0.4;
const REPEAT_SECONDS = 0.12;
/** Being off to one side counts this much more than being far ahead. */
const SIDEWAYS_COST = 3;

function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function candidates(): HTMLElement[] {
  const all = (openDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE);
  return [...all].filter((element) => element.getClientRects().length > 0 && !element.closest('[inert]'));
}

/** The free space between two spans on one axis. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(0, otherStart - end, start - otherEnd);
}

function nearestToward(from: Element, [dx, dy]: readonly [number, number]): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let bestCost = Infinity;
  for (const element of candidates()) {
    const there = element.getBoundingClientRect();
    const offsetX = (there.left + there.right - here.left - here.right) / 2;
    const offsetY = (there.top + there.bottom - here.top - here.bottom) / 2;
    const gapX = gap(here.left, here.right, there.left, there.right);
    const gapY = gap(here.top, here.bottom, there.top, there.bottom);
    const ahead = offsetX * dx + offsetY * dy;
    const cost = ahead + SIDEWAYS_COST * (dx ? gapY : gapX);
    const isBeyond = ahead > (dx ? here.width : here.height) / 2;
    if (isBeyond && cost < bestCost) [best, bestCost] = [element, cost];
  }
  return best;
}

/** Left and right change a slider or a list instead of leaving it. */
function adjust(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = Math.min(control.length - 1, Math.max(0, control.selectedIndex + step));
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function act(button: PadButton): void {
  const focused = candidates().find((element) => element === document.activeElement);
  const direction = DIRECTIONS[button];
  if (button === 'b') {
    const dialog = openDialog();
    if (dialog) dialog.close();
    else document.querySelector<HTMLElement>('[data-back] > *')?.click();
  } else if (!direction && button !== 'a') return;
  else if (!focused)
    (candidates().find((element) => element.matches('.primary')) ?? candidates()[0])?.focus();
  else if (!direction) focused.click();
  else if (!(direction[0] && adjust(focused, direction[0]))) nearestToward(focused, direction)?.focus();
}

/** Lets a gamepad work every menu: the stick moves the focus, A presses and B goes back. */
export function navigateMenus(): void {
  const secondsUntilRepeat = new Map<PadButton, number>();
  const poll = (seconds: number): void => {
    const down = new Set(readGamepads().flatMap((pad) => [...pad.buttons]));
    const inMenu = !document.querySelector('[data-phase=playing]') || openDialog();
    for (const button of secondsUntilRepeat.keys()) if (!down.has(button)) secondsUntilRepeat.delete(button);
    for (const button of down) {
      device.value = 'gamepad';
      const waited = secondsUntilRepeat.get(button);
      const left = (waited ?? 0) - seconds;
      const repeats = inMenu && button in DIRECTIONS;
      const pause = waited === undefined ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
      secondsUntilRepeat.set(button, left > 0 ? left : repeats ? pause : Infinity);
      if (left <= 0 && inMenu) act(button);
    }
  };
  addEventListener('gamepadconnected', () => everyFrame(poll), { once: true });
}
