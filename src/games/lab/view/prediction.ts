import { distance, type Point } from '../../../core/geometry.ts';
import { shownText } from '../../../core/words.ts';
import { withWorkLimit } from '../../../core/work.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { drawFadingPath } from '../../../render/trail.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Feedback } from '../../editor-contract.ts';
import { nameOfId } from '../model/names.ts';
import { type Scene, startingBodyCount } from '../model/scene.ts';
import { type LabState, start } from '../model/state.ts';
import { step } from '../model/step.ts';
import { bodyColour } from './colours.ts';
import { drawGoalRings } from './goal-rings.ts';
import { drawPointers } from './pointers.ts';
import { scalesOf } from './scales.ts';

const SECONDS_AHEAD = 12;
const MOST_POINTS = 1200;
const MOST_PATHS = 24;
/** A scene with more bodies than this is too slow to run while it is dragged about. */
const MOST_BODIES = 300;
const LINE_PX = 15;
const BUDGET_MS = 5;
/** The paths end at a step that needs more work than this, which is about a frame's worth. */
const MOST_STEP_WORK = 3e6;

/** Where the listed bodies will go. It runs the scene itself, a little more on each frame. */
export class Prediction implements Feedback {
  private readonly scene: Scene;
  private readonly state?: LabState;
  private readonly lastTick: number;
  private readonly stride: number;
  /** By id: x0, y0, x1, y1, … */
  private readonly paths: number[][];

  constructor(whole: Scene) {
    // A swarm without mass changes nothing for the listed bodies; one with mass cannot be left out.
    const scene = whole.recipes.every(({ mass }) => mass === 0) ? { ...whole, recipes: [] } : whole;
    this.scene = scene;
    this.lastTick = Math.ceil((SECONDS_AHEAD * scalesOf(scene).time) / scene.step);
    this.stride = Math.ceil(this.lastTick / MOST_POINTS);
    this.paths = scene.bodies.slice(0, MOST_PATHS).map(({ x, y }) => [x, y]);
    if (startingBodyCount(scene) <= MOST_BODIES) this.state = start(scene, scene.seed);
  }

  draw(viewport: Viewport): void {
    const { scene } = this;
    const { camera } = viewport;
    if (this.state) this.extend(this.state);
    const pen = viewport.inScreen();
    const named: Point[] = [];
    this.paths.forEach((path, id) => {
      const points: number[] = [];
      for (let i = 0; i < path.length; i += 2) {
        const { x, y } = camera.toScreen({ x: path[i], y: path[i + 1] });
        points.push(x, y);
      }
      const colour = bodyColour(scene, id);
      drawFadingPath(pen, points, ink(colour), 1.6, 0.85, 0.15);
      const below = Math.max(8, scene.bodies[id].radius * camera.scale) + 16;
      const at = { x: points[0], y: points[1] + below };
      // Bodies that start from one place get a line each.
      while (named.some((other) => distance(other, at) < LINE_PX - 1)) at.y += LINE_PX;
      named.push(at);
      inkCaption(pen, shownText(nameOfId(scene, id)), at.x, at.y, colour, 13);
    });
    drawGoalRings(viewport, scene, (id) => scene.bodies[id]);
    drawPointers(viewport, scene, (id) => scene.bodies[id]);
  }

  private extend(state: LabState): void {
    const giveUp = (): void => {
      state.stopped = 'Too slow to predict.';
    };
    const deadline = performance.now() + BUDGET_MS;
    while (state.tick < this.lastTick && !state.stopped && performance.now() < deadline) {
      withWorkLimit(MOST_STEP_WORK, () => step(this.scene, state, undefined, []), giveUp);
      if (state.stopped || state.tick % this.stride !== 0) continue;
      const { count, id, x, y } = state.bodies;
      for (let i = 0; i < count && id[i] < this.paths.length; i++) this.paths[id[i]].push(x[i], y[i]);
    }
  }
}
