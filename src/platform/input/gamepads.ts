import type { Point } from '../../core/geometry.ts';
import { PAD, type PadButton } from './actions.ts';

export interface PadReading {
  buttons: Set<PadButton>;
  /** The left stick, or zero while it rests. */
  stick: Point;
}

const DEAD_ZONE = 0.25;
const STICK_AS_BUTTON = 0.5;

function read(pad: Gamepad): PadReading {
  const [x = 0, y = 0] = pad.axes;
  const leaning: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  const down = (name: PadButton): boolean =>
    pad.buttons[PAD[name]]?.pressed || (leaning[name] ?? 0) > STICK_AS_BUTTON;
  return {
    buttons: new Set((Object.keys(PAD) as PadButton[]).filter(down)),
    stick: Math.hypot(x, y) > DEAD_ZONE ? { x, y } : { x: 0, y: 0 },
  };
}

let everConnected = false;
addEventListener('gamepadconnected', () => {
  everConnected = true;
});

/** The gamepads that are plugged in just now, in order. */
export function readGamepads(): PadReading[] {
  if (!everConnected) return [];
  return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [read(pad)] : []));
}
