import { Playback } from '../field/playback.ts';
import type { Playfield } from '../field/playfield.ts';

const HURRY_MS = 12;

/** Time controls for a scene, which has no end and can be sent to any time. */
export class ScenePlayback extends Playback {
  /** The tick that the scene is hurrying to. */
  protected goal?: number;

  constructor(playfield: Playfield) {
    super(playfield, { endless: true });
  }

  /** Pauses at this tick, running up to it as fast as possible if it lies ahead. */
  goTo(tick: number): void {
    const isAhead = tick > this.playfield.run.length;
    this.playfield.seek(tick);
    this.playing.value = isAhead;
    this.goal = isAhead ? tick : undefined;
  }

  override frame(seconds: number): void {
    const { playfield, playing } = this;
    if (!playing.value) this.goal = undefined;
    if (this.goal === undefined) {
      super.frame(seconds);
      return;
    }
    const deadline = performance.now() + HURRY_MS;
    while (playfield.run.tick < this.goal && this.tick() && performance.now() < deadline);
    if (playfield.run.tick >= this.goal) playing.value = false;
    playfield.refresh();
    playfield.paint('watch', seconds);
  }
}
