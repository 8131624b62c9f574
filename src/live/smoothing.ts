import { clamp, lerp, type Point } from '../core/geometry.ts';
import { GUESS_BEATS } from './timing.ts';

const KEPT_BEATS = 2 * GUESS_BEATS;
/** A friend is drawn at most this far in the past. What is later than that is guessed, and corrected. */
const MOST_DELAY_BEATS = 12;
/** The delay changes by this much a beat, so a friend's walk is at most that much fast or slow. */
const DELAY_CHANGE = 0.1;
/** How much of a correction is still left one beat later. */
const EASING = 0.8;
/** How much each input counts toward how late a seat's inputs usually are. */
const LATENESS_WEIGHT = 0.2;

/**
 * Where to draw one seat's player. Drawn at the present, a friend would run past each stop and slide back,
 * since news of it is late. So they are drawn as far in the past as their inputs are late, on a path that is
 * already known, and only what is later still has to be corrected, which is eased out.
 */
export class SmoothedPlayer {
  /** How far the last rollback moved the place that is drawn. */
  correction = 0;
  private readonly path: Point[] = [];
  private firstBeat = 0;
  private lateBeats?: number;
  private delayBeats = 0;
  private drawn?: { beat: number; place: Point };
  private left = { x: 0, y: 0 };

  noteLateness(beats: number): void {
    const late = clamp(beats, 0, MOST_DELAY_BEATS);
    // The first input ends a stillness, in which a change of delay cannot be seen.
    if (this.lateBeats === undefined) {
      this.delayBeats = late;
      if (this.drawn) this.drawn.beat = Math.max(this.firstBeat, this.drawn.beat - late);
    }
    this.lateBeats = lerp(this.lateBeats ?? late, late, LATENESS_WEIGHT);
  }

  notePlace(beat: number, { x, y }: Point): void {
    this.path[beat % KEPT_BEATS] = { x, y };
  }

  /** The player was put here, as at the start of a stage, and must not be seen sliding. */
  restart(beat: number, place: Point): void {
    this.notePlace(beat, place);
    this.firstBeat = beat;
    this.drawn = undefined;
    this.left = { x: 0, y: 0 };
  }

  /** Call once a frame. `beat` has a fraction. */
  placeAt(beat: number, elapsedBeats: number): Point {
    const { drawn, left } = this;
    const kept = EASING ** elapsedBeats;
    const revised = drawn && this.onPath(clamp(beat, this.firstBeat, drawn.beat));
    const [jumpX, jumpY] = revised ? [drawn.place.x - revised.x, drawn.place.y - revised.y] : [0, 0];
    this.correction = Math.hypot(jumpX, jumpY);
    left.x = (left.x + jumpX) * kept;
    left.y = (left.y + jumpY) * kept;
    const reach = DELAY_CHANGE * elapsedBeats;
    this.delayBeats += clamp((this.lateBeats ?? 0) - this.delayBeats, -reach, reach);
    const past = Math.max(this.firstBeat, beat - this.delayBeats);
    const place = this.onPath(past);
    this.drawn = { beat: past, place };
    return { x: place.x + left.x, y: place.y + left.y };
  }

  private onPath(beat: number): Point {
    const [before, after] = [
      this.path[Math.floor(beat) % KEPT_BEATS],
      this.path[Math.ceil(beat) % KEPT_BEATS],
    ];
    return { x: lerp(before.x, after.x, beat % 1), y: lerp(before.y, after.y, beat % 1) };
  }
}
