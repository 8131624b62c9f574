import { SECONDS_PER_TICK } from '../../../../core/game.ts';
import { length } from '../../../../core/geometry.ts';
import type { Course } from '../course.ts';
import { type Track, trackX, trackY } from '../track.ts';
import { KINDS, type Piece } from './kinds.ts';
import { type Solid, solidOf } from './solid.ts';

/** A stage's loose things at one moment. Between shots nothing in it moves, except along a set path. */
export interface Heap {
  /** In the order of the stage's list. */
  solids: Solid[];
  /** How many guards are left, how many things have broken, and how many snacks those held. */
  guards: number;
  broken: number;
  snacks: number;
  /** What each contact bore in the last tick. */
  loads: number[];
  moving: boolean;
  calmTicks: number;
}

export function heapOf(pieces: Piece[]): Heap {
  return {
    solids: pieces.map(({ whole }) => solidOf(whole)),
    guards: pieces.filter(({ thing }) => KINDS[thing.kind].guards).length,
    broken: 0,
    snacks: 0,
    loads: [],
    moving: false,
    calmTicks: 0,
  };
}

export function copyOf(heap: Heap): Heap {
  return { ...heap, solids: heap.solids.map(solidOf) };
}

/** Whether a boss still has the prize in his claws. */
export function isPrizeHeld({ pieces }: Course, heap: Heap): boolean {
  return pieces.some(({ thing }, i) => thing.kind === 'boss' && heap.solids[i].mode !== 'gone');
}

export function putOnTrack(solid: Solid, track: Track, clock: number): Solid {
  solid.x = trackX(track, clock);
  solid.y = trackY(track, clock);
  solid.vx = (trackX(track, clock + 1) - solid.x) / SECONDS_PER_TICK;
  solid.vy = (trackY(track, clock + 1) - solid.y) / SECONDS_PER_TICK;
  return solid;
}

/** Puts a thing that nothing has touched where its path has it. In orbit it keeps one side to the centre. */
export function carry(solid: Solid, { track, whole, thing }: Piece, clock: number): Solid {
  putOnTrack(solid, track, clock);
  const arm = length(track.armX, track.armY);
  if (thing.motion === 'sweep' || arm === 0) return solid;
  const [outX, outY] = [solid.x - track.originX, solid.y - track.originY];
  const cos = (outX * track.armX + outY * track.armY) / (arm * arm);
  const sin = (outY * track.armX - outX * track.armY) / (arm * arm);
  solid.cos = whole.cos * cos - whole.sin * sin;
  solid.sin = whole.sin * cos + whole.cos * sin;
  solid.spin = (outX * solid.vy - outY * solid.vx) / (arm * arm);
  return solid;
}

export function isCarried(solid: Solid, { track }: Piece): boolean {
  return solid.mode === 'placed' && track.periodTicks > 1;
}

/** A thing as it is at this tick, without changing the heap. */
export function solidAt(solid: Solid, piece: Piece, clock: number): Solid {
  return isCarried(solid, piece) ? carry(solidOf(solid), piece, clock) : solid;
}
