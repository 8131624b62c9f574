import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';
import type { Layer, Patch } from '../../../platform/audio/synth.ts';
import type { ViewHost } from '../../view-contract.ts';
import { hasFuel } from '../model/engine.ts';
import { Kind } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { nearest } from '../model/nearest.ts';
import { ticksLeft } from '../model/outcome.ts';
import { type JunkEvent, SHIP, type State } from '../model/state.ts';

/** The share of its health below which the hull is failing. */
export const FAILING_HEALTH = 0.25;
export const HURRY_SECONDS = 10;
const MISSILE_RANGE_PX = 420;
const RUMBLE_TICKS = 8;

function beeps(wave: Layer['wave'], notesHz: number[], apartSeconds: number, gain: number): Layer[] {
  return notesHz.map((hz, i) => ({
    wave,
    hz,
    gain,
    seconds: 2 * apartSeconds,
    delaySeconds: i * apartSeconds,
    lowpassHz: 2600,
  }));
}

export const COCKPIT_SOUNDS = {
  // Longer than the time between two burns, so that a held engine is one rumble.
  engine: [
    { wave: 'noise', hz: 190, endHz: 90, gain: 1, seconds: 0.8, attackSeconds: 0.03 },
    { wave: 'noise', hz: 750, endHz: 300, gain: 0.22, seconds: 0.45, attackSeconds: 0.02 },
    { wave: 'sawtooth', hz: 58, endHz: 44, gain: 0.2, seconds: 0.7, attackSeconds: 0.03, lowpassHz: 320 },
  ],
  tankEmpty: [
    ...[0.2, 0.33, 0.52].map(
      (delaySeconds): Layer => ({ wave: 'noise', hz: 420, gain: 0.6, seconds: 0.1, delaySeconds }),
    ),
    { wave: 'triangle', hz: 330, endHz: 110, gain: 0.2, seconds: 0.7, delaySeconds: 0.6 },
  ],
  hull: [
    ...[0, 0.32].map(
      (delaySeconds): Layer => ({
        wave: 'sawtooth',
        hz: 330,
        endHz: 520,
        gain: 0.13,
        seconds: 0.2,
        attackSeconds: 0.12,
        delaySeconds,
        lowpassHz: 1500,
      }),
    ),
    // The plates groan.
    {
      wave: 'sawtooth',
      hz: 83,
      endHz: 71,
      gain: 0.12,
      seconds: 0.8,
      attackSeconds: 0.3,
      delaySeconds: 0.6,
      lowpassHz: 500,
    },
  ],
  docked: beeps('triangle', [659, 880, 1319], 0.08, 0.22),
  missile: beeps('square', [1175, 1175], 0.07, 0.07),
  time: beeps('square', [784], 0.1, 0.1),
  won: beeps('triangle', [523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.25),
  lost: [{ wave: 'sawtooth', hz: 440, endHz: 40, gain: 0.2, seconds: 1.6, lowpassHz: 1100 }],
} satisfies Record<string, Patch>;

type Alarm = 'hull' | 'missile' | 'time';

const TICKS_BETWEEN_ALARMS: Record<Alarm, number> = { hull: 240, missile: 40, time: 60 };

/** The most urgent thing that the cockpit warns of. */
export function alarmOf(level: Level, state: State): Alarm | undefined {
  const { x, y, fuel } = state.bodies;
  if (ticksLeft(level, state) <= HURRY_SECONDS * TICKS_PER_SECOND) return 'time';
  const isHunted = nearest(state, 3, (kind) => kind === Kind.missile).some(
    (i) => fuel[i] > 0 && length(x[i] - x[SHIP], y[i] - y[SHIP]) < MISSILE_RANGE_PX,
  );
  if (isHunted) return 'missile';
  return state.health <= FAILING_HEALTH * level.ship.health ? 'hull' : undefined;
}

/** Every alarm's interval is a multiple of this, so a crowd is not searched for missiles on every tick. */
const TICKS_PER_CHECK = 20;

/** What is heard from inside the ship: its engine and its instruments. With a radio, that plays the ending. */
export function playCockpitSounds(
  level: Level,
  state: State,
  events: readonly JunkEvent[],
  hasRadio: boolean,
  play: ViewHost['playSound'],
): void {
  if (events.some(({ type, id }) => type === 'burn' && id === SHIP)) {
    // A fine engine fires too often for each kick to be heard.
    if ((state.burns - 1) % Math.ceil(RUMBLE_TICKS / level.ship.burnTicks) === 0) play(COCKPIT_SOUNDS.engine);
    if (!hasFuel(level, state)) play(COCKPIT_SOUNDS.tankEmpty);
  }
  if (state.phase !== 'playing') {
    if (!hasRadio) play(COCKPIT_SOUNDS[state.phase]);
    return;
  }
  if (events.some(({ type, kind }) => type === 'collect' && kind === Kind.station))
    play(COCKPIT_SOUNDS.docked);
  const alarm = state.tick % TICKS_PER_CHECK === 0 && alarmOf(level, state);
  if (alarm && state.tick % TICKS_BETWEEN_ALARMS[alarm] === 0) play(COCKPIT_SOUNDS[alarm]);
}
