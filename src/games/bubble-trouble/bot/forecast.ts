import * as v from 'valibot';
import { createRandom } from '../../../core/random.ts';
import { cloneState } from '../../../core/state.ts';
import { isGuarded } from '../model/bosses.ts';
import { game } from '../model/game.ts';
import { inputSchema } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import { type Bubble, type Creature, type GameEvent, SHOOTER_HEIGHT, type State } from '../model/state.ts';

export const TICKS_PER_SAMPLE = 2;
const SAMPLES = 52;
/** Bubbles higher than this above a shooter's head are no threat. */
const THREAT_HEADROOM_PX = 30;
const IDLE = v.parse(inputSchema, {});
/** Stands in for the game's generator, whose next numbers a player cannot know. */
const GUESS = createRandom(0);

/** Where one bubble will be, at each sample from `first` on. */
export interface Track {
  first: number;
  x: number[];
  y: number[];
  radius: number;
  /** The first sample at which a hit would count. */
  openFrom: number;
  isBoss: boolean;
  /** A shot already in flight will hit it. */
  doomed: boolean;
}

export interface Forecast {
  tracks: Track[];
  /** For each sample, the x, y and radius of each bubble low enough to hurt. */
  threats: number[][];
  /** For each sample, the creatures that are awake. */
  creatures: Creature[][];
}

function startTrack(level: Level, state: State, bubble: Bubble, first: number): Track {
  const isBoss = bubble.boss >= 0;
  const guarded = isBoss && isGuarded({ level, state }, bubble);
  const openFrom = guarded ? Infinity : first + bubble.safeTicks / TICKS_PER_SAMPLE;
  return { first, x: [], y: [], radius: bubble.radius, openFrom, isBoss, doomed: false };
}

/** Runs the game's own rules ahead on a copy with nobody in it. `misjudge` may first disturb the copy. */
export function forecast(played: Level, present: State, misjudge?: (bubble: Bubble) => void): Forecast {
  // With nobody in it, a match would end at once.
  const level = played.versus ? { ...played, versus: undefined } : played;
  const state = cloneState({ ...present, random: GUESS, shooters: [], pickups: [], arrivalTicks: Infinity });
  if (misjudge) state.bubbles.forEach(misjudge);
  const tracks = new Map<number, Track>();
  const threats: number[][] = [];
  const creatures: Creature[][] = [];
  const events: GameEvent[] = [];
  const highestFeet = Math.min(level.height, ...level.ladders.map(({ y }) => y));
  const headroom = highestFeet - SHOOTER_HEIGHT - THREAT_HEADROOM_PX;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const low: number[] = [];
    threats.push(low);
    creatures.push(state.creatures.filter(({ dazeTicks }) => dazeTicks === 0).map((each) => ({ ...each })));
    if (state.stage !== present.stage) continue;
    for (const bubble of state.bubbles) {
      if (bubble.waitTicks > 0) continue;
      let track = tracks.get(bubble.id);
      if (!track) {
        track = startTrack(level, state, bubble, sample);
        tracks.set(bubble.id, track);
      }
      track.x.push(bubble.x);
      track.y.push(bubble.y);
      if (bubble.y + bubble.radius > headroom && state.freezeTicks === 0)
        low.push(bubble.x, bubble.y, bubble.radius);
    }
    for (let tick = 0; tick < TICKS_PER_SAMPLE; tick++) game.step(level, state, IDLE, events);
  }
  for (const event of events) {
    const track = event.type === 'pop' && event.cause === 'shot' && tracks.get(event.bubble.id);
    if (track) track.doomed = true;
  }
  return { tracks: [...tracks.values()], threats, creatures };
}
