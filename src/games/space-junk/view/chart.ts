import { placeAt } from '../../../core/flight-plan.ts';
import { clamp, length, lerp, type Point } from '../../../core/geometry.ts';
import type { Planner } from '../../../planner/planner.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import type { Shot } from '../../../render/camera.ts';
import { freeArea } from '../../../render/viewport.ts';
import { isGoal, Kind } from '../model/kinds.ts';
import { SHIP } from '../model/state.ts';
import { orbitOf } from './orbit.ts';
import type { Scene } from './scene.ts';

const ZOOM = { least: 0.5, most: 6 };
/** Room round the widest orbit, as a share of it. */
const MARGIN = 1.14;

/** How far from the suns the ship, its goals and the planets go. A moon goes no farther than its planet. */
function widestOrbit({ level, state }: Scene): number {
  const { count, kind, x, y, radius } = state.bodies;
  const { reference } = state;
  const hasPlanets = kind.subarray(0, count).includes(Kind.planet);
  let reach = Math.max(100, Math.min(level.belt.outer, 1.1 * level.belt.inner + 60));
  for (let i = SHIP; i < count; i++) {
    if (i !== SHIP && kind[i] !== Kind.planet && !isGoal(level, kind[i])) continue;
    const height = length(x[i] - reference.x, y[i] - reference.y);
    const { highest } = orbitOf(level, state, i);
    reach = Math.max(reach, radius[i] + (hasPlanets || highest > level.rim ? height : highest));
  }
  return reach;
}

/** The view of a whole voyage. It stands still, so that nothing slides away under a finger. */
export class Chart {
  /** The planner's panel, which the view keeps clear of. */
  readonly panel: { current: HTMLElement | null } = { current: null };
  private zoom = 1;
  private readonly pan: Point = { x: 0, y: 0 };
  private readonly planner: Planner;
  private readonly controls: Controls;

  constructor(planner: Planner, controls: Controls) {
    this.planner = planner;
    this.controls = controls;
  }

  get isShown(): boolean {
    return this.planner.isOpen || this.planner.isWarping;
  }

  /** From the reference point, for the middle of the free screen. `factor` is how much the player has just zoomed. */
  shot(scene: Scene, factor: number): Shot {
    const { width, height } = freeArea(scene.viewport);
    const panel = this.planner.isOpen ? this.panel.current : null;
    const isBelow = panel && panel.offsetWidth > 0.8 * width;
    const covered = { x: panel && !isBelow ? panel.offsetWidth : 0, y: isBelow ? panel.offsetHeight : 0 };
    if (factor !== 1) this.zoomAbout(this.focus(scene), factor);
    const room = Math.max(40, Math.min(width - covered.x, height - covered.y));
    const zoom = panel ? this.zoom : 1;
    const scale = (zoom * room) / (2 * MARGIN * widestOrbit(scene));
    const { x, y } = zoom > 1 ? this.pan : { x: 0, y: 0 };
    return { x: x + covered.x / 2 / scale, y: y + covered.y / 2 / scale, scale };
  }

  /** The pointer for a wheel or a pinch, and the selected burn for keys. */
  private focus({ viewport, centre }: Scene): Point {
    const { controls, planner } = this;
    const { projection, draft } = planner;
    if (controls.axis('zoom-out', 'zoom-in') !== 0 && projection && draft.selected)
      return placeAt(projection, draft.selected.tick);
    const { x, y } = viewport.camera.toWorld(controls.pointer);
    return { x: x - centre.x, y: y - centre.y };
  }

  private zoomAbout(focus: Point, factor: number): void {
    const { pan, zoom } = this;
    this.zoom = clamp(zoom * factor, ZOOM.least, ZOOM.most);
    // Backing out heads for the sun, and gets there as the whole comes into view.
    const [toward, share] =
      this.zoom >= zoom
        ? [focus, this.zoom > 1 ? 1 - zoom / this.zoom : 0]
        : [{ x: 0, y: 0 }, this.zoom > 1 ? (zoom - this.zoom) / (zoom - 1) : 1];
    pan.x = lerp(pan.x, toward.x, share);
    pan.y = lerp(pan.y, toward.y, share);
  }
}
