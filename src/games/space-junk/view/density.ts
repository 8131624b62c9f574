import { type Box, clamp, length, type Point } from '../../../core/geometry.ts';
import { disc, ring, stretch, withAlpha } from '../../../render/paint.ts';
import { createPen, type Pen } from '../../../render/sprite.ts';
import { Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { type State, shipMotion } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { playRadius } from './orbit.ts';
import type { Scene } from './scene.ts';

const SIDE = 128;
const FAINT_SIDE = 512;
const FAINT_ALPHA_STEP = 0.02;
const TICKS_FRESH = 6;
/** The count in one cell at which its light is half as bright as it gets. */
const HALF_BRIGHT = { junk: 0.9, debris: 2.4 };

/** Fades the picture to nothing at the rim of a disc, so that its edge never shows. */
const VIGNETTE = Float32Array.from({ length: SIDE * SIDE }, (_, cell) => {
  const out = length((cell % SIDE) - SIDE / 2, Math.floor(cell / SIDE) - SIDE / 2) / (SIDE / 2);
  return clamp((0.98 - out) * 5, 0, 1);
});

/** Spreads each cell over its neighbours along one axis. */
function soften(cells: Float32Array, stride: number): void {
  for (let i = stride; i < cells.length; i++) cells[i - stride] += cells[i];
  for (let i = cells.length - 1; i >= stride; i--) cells[i] = (cells[i] + cells[i - stride]) / 4;
}

/**
 * A crowded level as a small picture of light: blue where junk is whole, and from crimson to orange as debris
 * thickens. It is both the glow under the field and the map, at a cost that no zoom changes.
 */
export class Density {
  /** Half the width of the world that the picture covers. */
  readonly reach: number;
  private readonly pen = createPen(SIDE, SIDE);
  private readonly faint = createPen(FAINT_SIDE, FAINT_SIDE);
  private readonly image = this.pen.createImageData(SIDE, SIDE);
  private readonly junk = new Float32Array(SIDE * SIDE);
  private readonly debris = new Float32Array(SIDE * SIDE);
  private tick = -Infinity;
  private faintTick = -Infinity;

  constructor(level: Level) {
    this.reach = 1.4 * Math.max(playRadius(level), ...level.groups.map(({ outer }) => outer));
  }

  /** Paints the picture around (x, y), `half` wide on each side. */
  paint(pen: Pen, state: State, x: number, y: number, half: number): void {
    this.refresh(state);
    pen.drawImage(this.pen.canvas, x - half, y - half, 2 * half, 2 * half);
  }

  /** Paints it at its true size and faintly. Smoothing and fading it once spares each frame both. */
  paintFaint(pen: Pen, state: State, { x, y }: Point, alpha: number): void {
    const { faint, reach } = this;
    this.refresh(state);
    if (this.faintTick !== this.tick || Math.abs(faint.globalAlpha - alpha) > FAINT_ALPHA_STEP) {
      this.faintTick = this.tick;
      faint.globalAlpha = alpha;
      faint.clearRect(0, 0, FAINT_SIDE, FAINT_SIDE);
      faint.drawImage(this.pen.canvas, 0, 0, FAINT_SIDE, FAINT_SIDE);
    }
    stretch(pen, faint.canvas, x - reach, y - reach, 2 * reach, 2 * reach);
  }

  private refresh(state: State): void {
    if (Math.abs(state.tick - this.tick) < TICKS_FRESH) return;
    const { junk, debris } = this;
    const { data } = this.image;
    this.tick = state.tick;
    this.count(state);
    for (const cells of [junk, debris]) for (const stride of [1, SIDE, 1, SIDE]) soften(cells, stride);
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const cold = junk[cell] / (junk[cell] + HALF_BRIGHT.junk);
      const heat = debris[cell] / (debris[cell] + HALF_BRIGHT.debris);
      const warmth = heat / (heat + cold + 1e-6);
      data[4 * cell] = 50 + 205 * warmth;
      data[4 * cell + 1] = 120 + warmth * (150 * heat * heat - 80);
      data[4 * cell + 2] = 255 - warmth * (135 + 110 * heat);
      data[4 * cell + 3] = 330 * (heat + cold) * VIGNETTE[cell];
    }
    this.pen.putImageData(this.image, 0, 0);
  }

  /** Shares each body among the four cells around it, so that the light glides as it moves. */
  private count({ bodies: { count, kind, x, y }, reference }: State): void {
    const cellsPerPx = SIDE / (2 * this.reach);
    this.junk.fill(0);
    this.debris.fill(0);
    for (let i = 0; i < count; i++) {
      const across = (x[i] - reference.x) * cellsPerPx + (SIDE - 1) / 2;
      const down = (y[i] - reference.y) * cellsPerPx + (SIDE - 1) / 2;
      if (across < 2 || down < 2 || across >= SIDE - 3 || down >= SIDE - 3) continue;
      const cells = kind[i] === Kind.propellant ? this.debris : this.junk;
      const cell = (down | 0) * SIDE + (across | 0);
      const right = across - (across | 0);
      const below = down - (down | 0);
      cells[cell] += (1 - right) * (1 - below);
      cells[cell + 1] += right * (1 - below);
      cells[cell + SIDE] += (1 - right) * below;
      cells[cell + SIDE + 1] += right * below;
    }
  }
}

/** The glow is fainter close up, where single bodies must stand out from it. */
export function drawGlow({ viewport: { pen }, state, centre, px }: Scene, density: Density): void {
  density.paintFaint(pen, state, centre, Math.min(0.65, 0.06 + 0.14 * px));
}

/** The whole level in a disc of this radius around (x, y), with the ship and the health packs marked. */
function paintMap(pen: Pen, state: State, density: Density, x: number, y: number, radius: number): void {
  const { bodies, reference } = state;
  const scale = radius / density.reach;
  disc(pen, x, y, radius, '#060a1e');
  density.paint(pen, state, x, y, radius);
  ring(pen, x, y, radius, withAlpha(COLOURS.planet, 0.35), radius / 60);
  const mark = (dx: number, dy: number, size: number, colour: string): void => {
    const held = Math.min(scale, radius / Math.hypot(dx, dy));
    disc(pen, x + dx * held, y + dy * held, size * radius, colour);
  };
  for (let i = 0; i < bodies.count; i++) {
    const isSun = bodies.kind[i] === Kind.sun;
    if (!isSun && !TRAITS[bodies.kind[i]].heals) continue;
    mark(
      bodies.x[i] - reference.x,
      bodies.y[i] - reference.y,
      isSun ? 0.07 : 0.03,
      isSun ? COLOURS.sun : COLOURS.health,
    );
  }
  const ship = shipMotion(state);
  mark(ship.x, ship.y, 0.085, COLOURS.ink);
  mark(ship.x, ship.y, 0.055, COLOURS.ship);
}

/** The map in the top right corner, unless most of the level is in view already. Returns where it stands. */
export function drawMap({ viewport, state }: Scene, density: Density): Box | undefined {
  const { camera, insets } = viewport;
  const shorter = Math.min(camera.width, camera.height);
  if (shorter / camera.scale > density.reach) return undefined;
  const radius = shorter * 0.13;
  // On a narrow screen the mute button stands in the corner itself.
  const x = camera.width - insets.right - radius - (camera.width < 480 ? 58 : 10);
  const y = insets.top + radius + 6;
  paintMap(viewport.inScreen(), state, density, x, y, radius);
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}
