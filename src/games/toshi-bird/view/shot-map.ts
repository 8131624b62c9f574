import { type Remote, wrap } from 'comlink';
import { lerp, type Point } from '../../../core/geometry.ts';
import { ring, strokeWith, trace } from '../../../render/paint.ts';
import { createPen, type Pen } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Course } from '../model/course.ts';
import { RADIANS_PER_ANGLE_STEP } from '../model/flight.ts';
import type { Progress, Shot } from '../model/flight-state.ts';
import { type Arc, type MapOutcome, type MapPlan, planMap, type surveyRows } from '../solver/shot-map.ts';
import { AMBER, MINT } from './art/sprites.ts';
import { DIAL } from './dial.ts';

const ROWS_PER_REQUEST = 4;
const REACH = DIAL.outer + 30;
const PIXELS_PER_UNIT = 1.5;
const FILLS: Partial<Record<MapOutcome, string>> = { landed: MINT, scored: AMBER, smashed: '#e0b47c48' };

let surveyor: Remote<typeof surveyRows> | undefined;
/** Maps take turns at the worker, so that one that is no longer wanted never holds up the next. */
let turn: Promise<void> = Promise.resolve();

interface Sheet {
  pen: Pen;
  hatching: CanvasPattern;
}

function createSheet(): Sheet {
  const pen = createPen(2 * REACH * PIXELS_PER_UNIT, 2 * REACH * PIXELS_PER_UNIT);
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.translate(REACH, REACH);
  const tile = createPen(8, 8);
  tile.fillStyle = '#ff5d6c28';
  tile.fillRect(0, 0, 8, 8);
  trace(tile, [0, 8, 8, 0]);
  strokeWith(tile, '#ff8593a0', 1.2);
  return { pen, hatching: pen.createPattern(tile.canvas, 'repeat') as CanvasPattern };
}

/** Every shot from one pad as a dial round it: solid where it lands, hatched where it crashes, bare where it is lost. */
export class ShotMap {
  readonly plan: MapPlan;
  /** The middle of the widest landing arc so far. */
  best?: Shot & { width: number };
  private readonly course: Course;
  /** Made when the first rows arrive: a drag in the editor drops most maps before that. */
  private sheet?: Sheet;
  private wanted = true;

  constructor(course: Course, progress: Progress, last: Pick<Shot, 'power' | 'flapTick'>) {
    this.course = course;
    this.plan = planMap(course, last);
    const survey = (): Promise<void> => this.survey(progress);
    turn = turn.then(survey, survey);
  }

  draw(viewport: Viewport, { x, y }: Point, clock: number): void {
    if (this.sheet) viewport.pen.drawImage(this.sheet.pen.canvas, x - REACH, y - REACH, 2 * REACH, 2 * REACH);
    if (this.plan.axis !== 'time') return;
    const now = lerp(DIAL.inner, DIAL.outer, (clock / this.course.cycleTicks) % 1);
    ring(viewport.pen, x, y, now, '#ffffffc0', 1.5 / viewport.camera.scale);
  }

  dispose(): void {
    this.wanted = false;
  }

  private async survey(progress: Progress): Promise<void> {
    const { level, stage } = this.course;
    const { rows } = this.plan;
    surveyor ??= wrap<typeof surveyRows>(
      new Worker(new URL('./shot-map.worker.ts', import.meta.url), { type: 'module' }),
    );
    const atOnce = stage.loose.length > 0 ? 1 : ROWS_PER_REQUEST;
    for (let first = 0; first < rows.length && this.wanted; first += atOnce) {
      const some = { ...this.plan, rows: rows.slice(first, first + atOnce) };
      for (const [i, arcs] of (await surveyor(level, stage, progress, some)).entries())
        this.paintRow(first + i, arcs);
    }
  }

  private paintRow(row: number, arcs: Arc[]): void {
    if (!this.wanted) return;
    this.sheet ??= createSheet();
    const { pen, hatching } = this.sheet;
    const { rows, angleStep, axis } = this.plan;
    const band = axis === 'none' ? 46 : (DIAL.outer - DIAL.inner) / rows.length;
    const radius = axis === 'none' ? 170 : DIAL.inner + (row + 0.5) * band;
    for (const { from, to, outcome } of arcs) {
      const lands = outcome === 'landed';
      // Past the dial is full power too, so a landing there is drawn on outward.
      const beyond =
        lands && (axis === 'none' || axis === 'power') && row === rows.length - 1
          ? axis === 'none'
            ? 80
            : 26
          : 0;
      const edge = (angle: number): number => -angle * RADIANS_PER_ANGLE_STEP;
      pen.beginPath();
      pen.arc(0, 0, radius + beyond / 2, edge(to + angleStep / 2), edge(from - angleStep / 2));
      pen.strokeStyle = outcome === 'crashed' ? hatching : (FILLS[outcome] ?? '#9db8ff16');
      pen.lineWidth = band + beyond + (lands ? 0.6 : 0);
      // Amber alone would not tell a hit from a landing.
      if (outcome === 'scored') pen.lineWidth *= 0.55;
      pen.stroke();
      if (lands && to - from > (this.best?.width ?? -1)) {
        this.best = { ...rows[row], angle: Math.round((from + to) / 2), width: to - from };
      }
    }
  }
}
