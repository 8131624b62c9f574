import type { Field } from '../field/field.ts';
import { Playback } from '../field/playback.ts';

const HURRY_MS = 12;

/** Time controls for a scene, which has no end and can be sent to any time. */
export class ScenePlayback extends Playback {
  /** The tick that the scene is hurrying to. */
  protected goal?: number;

  constructor(field: Field) {
    super(field, { endless: true });
  }

  /** Pauses at this tick, running up to it as fast as possible if it lies ahead. */
  goTo(tick: number): void {
    const isAhead = tick > this.field.run.length;
    this.field.seek(tick);
    this.playing.value = isAhead;
    this.goal = isAhead ? tick : undefined;
  }

  override frame(seconds: number): void {
    const { field, playing } = this;
    if (!playing.value) this.goal = undefined;
    if (this.goal === undefined) {
      super.frame(seconds);
      return;
    }
    const deadline = performance.now() + HURRY_MS;
    while (field.run.tick < this.goal && this.tick() && performance.now() < deadline);
    if (field.run.tick >= this.goal) playing.value = false;
    field.refresh();
    field.paint('watch', seconds);
  }
}
