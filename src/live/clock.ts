import { clamp } from '../core/geometry.ts';

const SAMPLES = 12;
const DOUBT_PER_SAMPLE_MS = 2;
/** The clock runs at most this much fast or slow while it is steered, which nobody notices. */
const STEERING = 0.03;
/** Farther off than this, as after a laptop has slept, it is set at once. */
const JUMP_MS = 200;

/** The server's time, as a page knows it from pings. */
export class SteeredClock {
  private samples: { tripMs: number; offsetMs: number }[] = [];
  private wantedMs = 0;
  private offsetMs = 0;
  private readMs = 0;

  get isSet(): boolean {
    return this.samples.length > 0;
  }

  /** The middle of the latest round trips. */
  get pingMs(): number {
    const trips = this.samples.map(({ tripMs }) => tripMs).sort((a, b) => a - b);
    return Math.round(trips[trips.length >> 1] ?? 0);
  }

  /** A ping sent and answered at these local times found the server's clock at `serverMs`. */
  learn(sentMs: number, serverMs: number, receivedMs: number): void {
    const sample = { tripMs: receivedMs - sentMs, offsetMs: serverMs - (sentMs + receivedMs) / 2 };
    // A sample is wrong by at most half its trip, so one that disagrees by more shows that the rest are stale.
    const agreeing = this.samples.filter(
      ({ tripMs, offsetMs }) => Math.abs(offsetMs - sample.offsetMs) < (tripMs + sample.tripMs) / 2 + JUMP_MS,
    );
    this.samples = [...agreeing, sample].slice(-SAMPLES);
    // The quickest trip was held up least, so its two halves are the most alike. But clocks drift, so age counts too.
    const doubts = this.samples.map(({ tripMs }, index) => tripMs - index * DOUBT_PER_SAMPLE_MS);
    this.wantedMs = this.samples[doubts.indexOf(Math.min(...doubts))].offsetMs;
    if (agreeing.length === 0 || Math.abs(this.wantedMs - this.offsetMs) > JUMP_MS)
      this.offsetMs = this.wantedMs;
  }

  at(localMs: number): number {
    const reach = STEERING * Math.max(0, localMs - this.readMs);
    this.readMs = localMs;
    this.offsetMs += clamp(this.wantedMs - this.offsetMs, -reach, reach);
    return localMs + this.offsetMs;
  }
}
