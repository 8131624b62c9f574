import { signal } from '@preact/signals';
import type { Point } from '../../core/geometry.ts';
import { settings } from '../settings.ts';
import { everyFrame } from '../ticker.ts';
import { PAD, type PadButton } from './actions.ts';
import { inputsDown, type PadLayout, tapFinder } from './pad-inputs.ts';

export interface PadReading {
  buttons: Set<PadButton>;
  /** The left stick, or zero while it rests. */
  stick: Point;
}

const DEAD_ZONE = 0.25;
const AT_REST: Point = { x: 0, y: 0 };

const STANDARD: PadLayout = Object.fromEntries(Object.entries(PAD).map(([name, i]) => [name, `button ${i}`]));
/** Enough for the menus. A guess at the rest could put Retry on a trigger. */
const UNKNOWN: PadLayout = { a: STANDARD.a, b: STANDARD.b };
const STICK: PadLayout = { left: 'axis 0 -', right: 'axis 0 +', up: 'axis 1 -', down: 'axis 1 +' };

/** The gamepads that are plugged in, as of the last one that came or went. */
export const connectedPads = signal<readonly Gamepad[]>([]);
let listeners = 0;

function plugged(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
}

for (const change of ['gamepadconnected', 'gamepaddisconnected'])
  addEventListener(change, () => {
    connectedPads.value = plugged();
  });

/** Undefined for a gamepad that the browser does not know and the player has not set up. */
export function layoutOf({ id, mapping }: Gamepad): PadLayout | undefined {
  return settings.value.pads[id] ?? (mapping === 'standard' ? STANDARD : undefined);
}

/** The standard buttons that these inputs of a gamepad press. */
export function buttonsFor(pad: Gamepad, inputs: readonly string[]): PadButton[] {
  const layout = layoutOf(pad) ?? UNKNOWN;
  return (Object.keys(PAD) as PadButton[]).filter((name) =>
    inputs.some((input) => input === layout[name] || input === STICK[name]),
  );
}

function read(pad: Gamepad): PadReading {
  if (listeners > 0) return { buttons: new Set(), stick: AT_REST };
  const [x = 0, y = 0] = pad.axes;
  return {
    buttons: new Set(buttonsFor(pad, inputsDown(pad))),
    stick: Math.hypot(x, y) > DEAD_ZONE ? { x, y } : AT_REST,
  };
}

/** The gamepads that are plugged in just now, in order. */
export function readGamepads(): PadReading[] {
  return connectedPads.peek().length > 0 ? plugged().map(read) : [];
}

/** Takes the gamepads from the menus and the game, and reports each tap. Returns a function that ends that. */
export function listenToPads(onTap: (pad: Gamepad, input: string) => void): () => void {
  const finders: ReturnType<typeof tapFinder>[] = [];
  listeners++;
  const stop = everyFrame(() => {
    for (const pad of plugged()) {
      finders[pad.index] ??= tapFinder();
      const input = finders[pad.index](inputsDown(pad));
      if (input) onTap(pad, input);
    }
  });
  return () => {
    listeners--;
    stop();
  };
}
