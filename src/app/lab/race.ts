import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { indexOfBody } from '../../core/body-index.ts';
import { distance, type Point } from '../../core/geometry.ts';
import { unitLabel } from '../../core/unit-names.ts';
import { unitFor } from '../../core/units.ts';
import { shownText, t } from '../../core/words.ts';
import type { SceneKit, SceneLevel } from '../../games/scene-contract.ts';
import { ink, inkCaption } from '../../render/daylight.ts';
import { ring } from '../../render/paint.ts';
import { drawFadingPath } from '../../render/trail.ts';
import type { ChartSpec } from '../inspector/chart.ts';
import { strokeOf, tracksOf } from '../inspector/draw/paths.ts';
import type { Picture } from '../inspector/draw/picture.ts';
import type { Inspection } from '../inspector/inspection.ts';
import { startWorker } from '../worker/index.ts';
import { Ghost } from './ghost.ts';

const MOST_GHOSTED_BODIES = 6;
const PLOT_POINTS = 300;
/** Errors below the last bit of a number are plotted at it. */
export const LEAST_ERROR_POWER = -16;
const LABEL_ROOM_PX = 26;

/** The same scene under each integrator, as ghosts. */
export class Race {
  readonly possible: boolean;
  /** None while the race is off. */
  readonly ghosts = signal<Ghost[]>([]);
  /** Ends the race for good. */
  readonly dispose: () => void;
  private readonly inspection: Inspection;
  /** The ghosts' names in the language of the moment, which for a saved plot is English. */
  private readonly labels: () => string[];

  constructor(inspection: Inspection, kit: SceneKit, level: ReadonlySignal<SceneLevel>) {
    const { model } = inspection.playfield;
    const isOn = computed(() => inspection.overlays.value.has('race'));
    const { sampleTime } = inspection.history;
    this.inspection = inspection;
    this.labels = () => kit.contenders(level.peek(), 1).map(({ label }) => label);
    this.possible = this.labels().length > 0;
    this.dispose = effect(() => {
      const contenders = isOn.value ? kit.contenders(level.value, inspection.raceStepFactor.value) : [];
      // A worker each, so that a slow integrator holds up no other.
      const workers = contenders.map(startWorker);
      this.ghosts.value = contenders.map(
        (each, i) => new Ghost(model.game, each, sampleTime, workers[i].service),
      );
      return () => {
        for (const { stop } of workers) stop();
      };
    });
  }

  draw(picture: Picture): void {
    const { pen, size, inspection } = picture;
    const named: Point[] = [];
    const labels: (() => void)[] = [];
    for (const [rank, ghost] of this.ghosts.peek().entries()) {
      void ghost.catchUp(picture.bodies.time).then((isNew) => {
        inspection.staleReadings ||= isNew;
      });
      const bodies = ghost.at(picture.bodies.time);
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
    const unit = unitFor(units, 'time', time);
    const xs = Array.from({ length: time > 0 ? PLOT_POINTS + 1 : 1 }, (_, i) => (time * i) / PLOT_POINTS);
    const labels = this.labels();
    const series = this.ghosts.value.map(({ colour, errorLog: { errors, stride }, stepTime }, rank) => ({
      label: labels[rank],
      colour,
      values: xs.map((x) => {
        const index = Math.floor(x / (stepTime * stride) + 1e-9);
        const error = errors[index === errors.length ? index - 1 : index];
        return index > 0 && error !== undefined ? Math.max(LEAST_ERROR_POWER, Math.log10(error)) : null;
      }),
    }));
    return {
      title: t('{scene}: energy error of each integrator', { scene: shownText(playfield.run.level.name) }),
      x: { label: t('Time'), unit: unitLabel(unit.name) },
      y: { label: t('Relative energy error'), unit: '' },
      xs: xs.map((x) => x / unit.size),
      series,
      logarithmic: true,
    };
  }
}
