import { clamp } from '../../../core/geometry.ts';
import type { Layer, Patch } from '../../../platform/audio/synth.ts';
import type { ViewHost } from '../../view-contract.ts';
import { type KindTraits, TRAITS } from '../model/kinds.ts';
import type { JunkEvent } from '../model/state.ts';

/** A struck plate rings at these multiples of its lowest note; that they are not whole makes it sound like metal. */
const PLATE_MODES = [1, 2.32, 3.87, 5.41, 8.13];

function plate(hz: number, gain: number, seconds: number): Layer[] {
  return PLATE_MODES.map((mode, i) => ({
    wave: 'sine',
    hz: hz * mode,
    gain: gain / (1 + 0.7 * i),
    seconds: seconds / (1 + 0.5 * i),
    attackSeconds: 0.001,
  }));
}

function chime(notesHz: number[]): Layer[] {
  return notesHz.map((hz, i) => ({
    wave: 'triangle',
    hz,
    gain: 0.28,
    seconds: 0.5,
    delaySeconds: 0.04 + 0.06 * i,
  }));
}

const KNOCK: Layer = { wave: 'noise', hz: 2600, gain: 0.35, seconds: 0.03, attackSeconds: 0.001 };
const THUD: Layer = { wave: 'sine', hz: 120, endHz: 42, gain: 0.7, seconds: 0.35 };
const PING: Patch = [KNOCK, ...plate(410, 0.3, 0.4)];
const CRASH: Patch = [
  KNOCK,
  THUD,
  { wave: 'noise', hz: 900, endHz: 120, gain: 0.7, seconds: 0.7 },
  ...plate(150, 0.3, 1.1),
];
const MENDING: Patch = [KNOCK, ...plate(260, 0.12, 0.2), ...chime([392, 523, 659, 784])];

const PATCHES: Record<KindTraits['section'], Patch> = {
  ship: PING,
  propellant: PING,
  planet: [KNOCK, THUD, ...plate(96, 0.4, 1.3)],
  sun: [
    { wave: 'noise', hz: 260, endHz: 1900, gain: 0.6, seconds: 0.9, attackSeconds: 0.05 },
    { wave: 'sawtooth', hz: 62, endHz: 44, gain: 0.4, seconds: 1, lowpassHz: 260 },
  ],
  pickup: [KNOCK, ...plate(620, 0.12, 0.25), ...chime([880, 1319, 1760])],
  junk: CRASH,
  spawner: CRASH,
  shooter: CRASH,
  missile: CRASH,
  station: [KNOCK, ...plate(190, 0.15, 0.5)],
  pirate: CRASH,
};

export const SOUNDS: readonly Patch[] = [...Object.values(PATCHES), MENDING];

/** An impact at this speed, in px/s, is about two thirds as loud as the hardest. */
const HARD_HIT = 160;

/** Space carries no sound, so only what touches the hull is heard: louder and brighter the harder it hits. */
export function playHullSounds(events: readonly JunkEvent[], play: ViewHost['playSound']): void {
  for (const { type, kind, strength, dirX } of events) {
    if (type !== 'hull') continue;
    const { section, heals } = TRAITS[kind];
    const force = 1 - Math.exp(-strength / HARD_HIT);
    // A pickup's chime stays in tune, and is heard however gently it docks.
    const voicing =
      section === 'pickup'
        ? { gain: 0.7 + 0.3 * force }
        : { gain: 0.25 + 0.75 * force, pitch: 0.8 + 0.5 * force };
    play(heals ? MENDING : PATCHES[section], { ...voicing, pan: clamp(dirX, -0.7, 0.7) });
  }
}
