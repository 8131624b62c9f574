import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../../core/game.ts';
import { distance, length } from '../../../../core/geometry.ts';
import { spend } from '../../../../core/work.ts';
import { type Course, isBeyondBounds, type Part } from '../course.ts';
import type { EventSink, Flight } from '../flight-state.ts';
import { kickAt } from '../gravity.ts';
import { trackX, trackY } from '../track.ts';
import { type Contact, canMeet, findContacts, resolveContacts } from './contacts.ts';
import { clearBroken, strike, wake } from './damage.ts';
import { carry, copyOf, type Heap, isCarried, putOnTrack, solidAt } from './heap.ts';
import type { Piece } from './kinds.ts';
import { Reaches } from './reaches.ts';
import { type Solid, solidOf } from './solid.ts';

const CALM_PX_PER_S = 22;
const CALM_TICKS = 12;
/** Toshi gives up once he has lain this long on loose things. */
const STUCK = { speedPxPerS: 60, ticks: 20 };
/** Drag, as a share of speed lost in a second, by the end of the time that things have to settle. */
const FINAL_DRAG = 9;
/** The ground takes this share of a thing's spin in a second, so that nothing rolls or rocks for ever. */
const ROLLING_DRAG = 3;
const TOSHI_BOUNCE = 0.35;

const toshi = solidOf({ bounce: TOSHI_BOUNCE, mode: 'moving' });
const reaches = new Reaches();
const obstacles = new WeakMap<Course, { part: Part; solid: Solid }[]>();

/** The parts that loose things cannot pass. To them a trampoline has square ends. */
function obstaclesOf(course: Course): { part: Part; solid: Solid }[] {
  let found = obstacles.get(course);
  if (!found) {
    found = course.parts
      .filter(({ effect }) => effect === 'crash' || effect === 'bounce')
      .map((part) => {
        const { halfX, halfY, radius } = part;
        const half = length(halfX, halfY);
        const bar = { cos: halfX / half, sin: halfY / half, halfWidth: half + radius, halfHeight: radius };
        const shape = half > 0 ? { ...bar, radius: length(half + radius, radius) } : { radius };
        const solid = solidOf({ ...shape, bounce: part.effect === 'bounce' ? part.bounce : 0 });
        return { part, solid: putOnTrack(solid, part.track, 0) };
      });
    obstacles.set(course, found);
  }
  return found;
}

/** Most shots touch nothing, and this is all that they cost. */
function touchesAny({ pieces, longestPieceStride }: Course, { heap, clock }: Flight): boolean {
  const reach =
    toshi.radius + (Math.abs(toshi.vx) + Math.abs(toshi.vy)) * SECONDS_PER_TICK + longestPieceStride;
  for (let i = 0; i < pieces.length; i++) {
    const solid = heap.solids[i];
    if (solid.mode === 'gone') continue;
    const carried = isCarried(solid, pieces[i]);
    const dx = (carried ? trackX(pieces[i].track, clock) : solid.x) - toshi.x;
    const dy = (carried ? trackY(pieces[i].track, clock) : solid.y) - toshi.y;
    const far = reach + solid.radius;
    if (dx * dx + dy * dy < far * far && canMeet(solidAt(solid, pieces[i], clock), toshi)) return true;
  }
  return false;
}

function accelerate(course: Course, { heap, clock, settlingTicks }: Flight): void {
  const settled = settlingTicks / (course.level.settleSeconds * TICKS_PER_SECOND);
  const kept = 1 - FINAL_DRAG * settled * SECONDS_PER_TICK;
  for (let i = 0; i < heap.solids.length; i++) {
    const solid = heap.solids[i];
    if (isCarried(solid, course.pieces[i])) carry(solid, course.pieces[i], clock);
    if (solid.mode !== 'moving') continue;
    const kick = kickAt(course, solid.x, solid.y, clock, 0);
    // The drag spares a fall, or what is thrown high would hang there.
    const toward = solid.vx * kick.x + solid.vy * kick.y;
    const spared = toward > 0 ? ((1 - kept) * toward) / (kick.x * kick.x + kick.y * kick.y) : 0;
    solid.vx = solid.vx * kept + kick.x * (1 + spared);
    solid.vy = solid.vy * kept + kick.y * (1 + spared);
    solid.spin *= kept;
  }
}

/** A magpie that is knocked off its perch is out once it comes down, so none ends up where no shot reaches. */
function oustIfUnseated(solid: Solid, { thing, track }: Piece): void {
  if (thing.kind !== 'magpie' || solid.mode !== 'moving') return;
  if (track.periodTicks > 1 || distance(solid, thing) > solid.radius) solid.health = 0;
}

/** Whatever a moving thing touches starts to move too. */
function gatherContacts(course: Course, flight: Flight): Contact[] {
  const { solids } = flight.heap;
  const fixed = obstaclesOf(course);
  const end = solids.length + fixed.length;
  const stride = end + 1;
  spend(solids.length * stride);
  const contacts: Contact[] = [];
  for (let i = 0; i < solids.length; i++) reaches.set(i, solids[i]);
  for (let k = 0; k < fixed.length; k++) {
    const { part, solid } = fixed[k];
    if (part.track.periodTicks > 1) putOnTrack(solid, part.track, flight.clock);
    reaches.set(solids.length + k, solid);
  }
  for (let i = 0; i < solids.length; i++) {
    const a = solids[i];
    if (a.mode === 'gone') continue;
    if (flight.outcome === 'flying' && findContacts(a, toshi, i * stride, contacts)) {
      wake(solids, a);
      if (length(toshi.vx - a.vx, toshi.vy - a.vy) < STUCK.speedPxPerS) flight.stuckTicks++;
    }
    for (let k = reaches.nextNear(i, i + 1, end); k < end; k = reaches.nextNear(i, k + 1, end)) {
      if (k < solids.length) {
        const b = solids[k];
        if (b.mode === 'gone' || (a.mode !== 'moving' && b.mode !== 'moving')) continue;
        if (!findContacts(a, b, i * stride + k, contacts)) continue;
        // While a collapse still spreads, as along dominoes, nothing hurries it to rest.
        if (wake(solids, a) || wake(solids, b)) flight.settlingTicks = 0;
      } else if (a.mode === 'moving') {
        const { part, solid } = fixed[k - solids.length];
        if (!findContacts(a, solid, i * stride + k, contacts)) continue;
        if (part.kind === 'black-hole') a.health = 0;
        oustIfUnseated(a, course.pieces[i]);
        a.spin *= 1 - ROLLING_DRAG * SECONDS_PER_TICK;
      }
    }
  }
  return contacts;
}

function isDoomed({ mode, fuseTicks, health }: Solid): boolean {
  return mode !== 'gone' && (fuseTicks > 0 || health <= 0);
}

/** Returns whether all is calm. What leaves the field is lost, and counts as broken. */
function move({ level }: Course, { solids }: Heap): boolean {
  let calm = true;
  for (const solid of solids) {
    if (solid.mode !== 'moving') continue;
    solid.x += solid.vx * SECONDS_PER_TICK;
    solid.y += solid.vy * SECONDS_PER_TICK;
    const turn = solid.spin * SECONDS_PER_TICK;
    const cos = solid.cos - turn * solid.sin;
    const sin = solid.sin + turn * solid.cos;
    const size = length(cos, sin);
    solid.cos = cos / size;
    solid.sin = sin / size;
    if (isBeyondBounds(level, solid)) solid.health = 0;
    if (length(solid.vx, solid.vy) + Math.abs(solid.spin) * solid.radius > CALM_PX_PER_S) calm = false;
  }
  return calm;
}

function comeToRest(heap: Heap): void {
  heap.moving = false;
  heap.loads = [];
  for (const solid of heap.solids) {
    if (solid.mode !== 'moving') continue;
    solid.mode = 'resting';
    solid.vx = solid.vy = solid.spin = 0;
  }
}

/**
 * Runs the loose things for one tick, with Toshi among them while he flies. It changes his velocity and
 * leaves moving him to the caller. A flight shares its heap with the pad until it first touches something.
 */
export function tumble(course: Course, flight: Flight, events?: EventSink): void {
  const { level } = course;
  const flying = flight.outcome === 'flying';
  toshi.x = flight.x;
  toshi.y = flight.y;
  toshi.vx = flight.vx;
  toshi.vy = flight.vy;
  toshi.radius = level.toshiRadius;
  toshi.inverseMass = 1 / level.toshiMass;
  if (!flight.heap.moving) {
    if (!touchesAny(course, flight)) return;
    if (!flight.stirred) flight.heap = copyOf(flight.heap);
    flight.stirred = flight.heap.moving = true;
    flight.heap.calmTicks = 0;
  }
  const { heap } = flight;
  accelerate(course, flight);
  heap.loads = resolveContacts(strike(gatherContacts(course, flight), heap, events), heap.loads);
  heap.calmTicks = move(course, heap) ? heap.calmTicks + 1 : 0;
  clearBroken(course, heap, events);
  if (flying) {
    flight.vx = toshi.vx;
    flight.vy = toshi.vy;
    if (flight.stuckTicks >= STUCK.ticks) flight.outcome = 'tired';
  } else flight.settlingTicks++;
  const isLate = flight.settlingTicks >= level.settleSeconds * TICKS_PER_SECOND;
  if (heap.calmTicks < CALM_TICKS && !isLate) return;
  for (const [i, solid] of heap.solids.entries()) oustIfUnseated(solid, course.pieces[i]);
  if (!heap.solids.some(isDoomed)) comeToRest(heap);
}
