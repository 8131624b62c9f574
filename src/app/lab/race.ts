import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { indexOfBody } from '../../core/body-index.ts';
import { distance, type Point } from '../../core/geometry.ts';
import type { SceneKit, SceneLevel } from '../../games/scene-contract.ts';
import { ink, inkCaption } from '../../render/daylight.ts';
import { ring } from '../../render/paint.ts';
import { drawFadingPath } from '../../render/trail.ts';
import type { ChartSpec } from '../inspector/chart.ts';
import { strokeOf, tracksOf } from '../inspector/draw/paths.ts';
import type { Picture } from '../inspector/draw/picture.ts';
import type { Inspection } from '../inspector/inspection.ts';
import { Ghost } from './ghost.ts';

const BUDGET_MS = 2;
const MOST_GHOSTED_BODIES = 6;
const PLOT_POINTS = 300;
/** Errors below the last bit of a number are plotted at it. */
export const LEAST_ERROR_POWER = -16;
const LABEL_ROOM_PX = 26;

/** The same scene under each integrator, as ghosts. */
export class Race {
  readonly possible: boolean;
  /** The ghosts take steps this many times as long as the scene's. */
  readonly stepFactor = signal(1);
  /** None while the race is off. */
  readonly ghosts: ReadonlySignal<Ghost[]>;
  private readonly inspection: Inspection;

  constructor(inspection: Inspection, kit: SceneKit) {
    const { model, run } = inspection.playfield;
    const level = run.level as SceneLevel;
    const isOn = computed(() => inspection.overlays.value.has('race'));
    const { sampleTime } = inspection.history;
    this.inspection = inspection;
    this.possible = kit.contenders(level, 1).length > 0;
    this.ghosts = computed(() =>
      isOn.value
        ? kit
            .contenders(level, this.stepFactor.value)
            .map((contender) => new Ghost(model, contender, sampleTime))
        : [],
    );
  }

  draw(picture: Picture): void {
    const { pen, size, inspection } = picture;
    const named: Point[] = [];
    const labels: (() => void)[] = [];
    for (const [rank, ghost] of this.ghosts.peek().entries()) {
      const known = ghost.errors.length;
      const bodies = ghost.at(picture.bodies.time, performance.now() + BUDGET_MS);
      inspection.staleReadings ||= ghost.errors.length !== known;
      if (!bodies) continue;
      const selected = indexOfBody(bodies, inspection.selected.peek() ?? -1);
      const indices =
        selected >= 0
          ? [selected]
          : Array.from({ length: Math.min(bodies.count, MOST_GHOSTED_BODIES) }, (_, i) => i);
      const tracks = tracksOf(picture, indices, inspection.trailTime.peek(), 0, {
        bodies,
        history: ghost.history,
      });
      tracks.forEach(([, track], k) => {
        if (track.length === 0) return;
        drawFadingPath(pen, strokeOf(picture, track), ink(ghost.colour), 1.4 * size, 0.9, 0.15);
        const at = picture.project(track[0]);
        // Rings of different sizes stay apart while the ghosts still agree.
        ring(pen, at.x, at.y, (6 + 2.2 * rank) * size, ink(ghost.colour), 1.6 * size);
        if (k > 0 || named.some((other) => distance(other, at) < LABEL_ROOM_PX * size)) return;
        named.push(at);
        labels.push(() => inkCaption(pen, ghost.label, at.x, at.y - 25 * size, ghost.colour, 13 * size));
      });
    }
    for (const label of labels) label();
  }

  /** The largest error in energy up to each time, as its logarithm. */
  errorSpec(): ChartSpec {
    const { time, units, playfield } = this.inspection;
    const xs = Array.from({ length: time > 0 ? PLOT_POINTS + 1 : 1 }, (_, i) => (time * i) / PLOT_POINTS);
    const series = this.ghosts.value.map(({ label, colour, errors, errorStride, stepTime }) => ({
      label,
      colour,
      values: xs.map((x) => {
        const index = Math.floor(x / (stepTime * errorStride) + 1e-9);
        const error = errors[index === errors.length ? index - 1 : index];
        return index > 0 && error !== undefined ? Math.max(LEAST_ERROR_POWER, Math.log10(error)) : null;
      }),
    }));
    return {
      title: `${playfield.run.level.name}: energy error of each integrator`,
      x: { label: 'Time', unit: units.time },
      y: { label: 'Relative energy error', unit: '' },
      xs,
      series,
      logarithmic: true,
    };
  }
}
