import {
  caption,
  disc,
  linear,
  mix,
  polygon,
  ring,
  stretch,
  strokeWith,
  trace,
  withAlpha,
} from '../../../render/paint.ts';
import { bakedSprite, type Pen, spriteFamily } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Level } from '../model/schema.ts';
import { bubblesHolding } from '../model/solids.ts';
import type { Solid, State } from '../model/state.ts';
import { paintBelt, paintBrick, paintDoor, paintSpikes, paintSteel, SPIKE_HEIGHT } from './art/fixtures.ts';
import { BOUNDARY, GOLD, INK } from './art/palette.ts';
import { pickupSprite } from './art/pickups.ts';
import { SCENERY, type Scenery, TILE_WIDTH } from './art/scenery.ts';

export const WALL_PX = 10;
export const ROOF_PX = 22;
const HAZE_PX = 560;
const FRAME_COLOUR = '#27305e';
/** Zoomed far out in the editor, the scenery ends rather than cost a frame. */
const MOST_TILES_EACH_WAY = 4;

const hazeSprite = spriteFamily(([high, low]: Scenery['haze']) => ({
  extent: 1,
  onlyPx: 256,
  paint(pen) {
    pen.fillStyle = linear(pen, 0, -1, 0, 1, [
      [0, withAlpha(high, 0)],
      [0.55, withAlpha(high, 0.34)],
      [0.95, withAlpha(low, 0.75)],
    ]);
    pen.fillRect(-1, -1, 2, 2);
  },
}));

function drawScenery(viewport: Viewport, level: Level): void {
  const { haze, landmark, tile } = SCENERY[level.backdrop];
  const seen = viewport.camera.visible();
  const pen = viewport.inWorld();
  pen.translate(level.width / 2, level.height);
  const left = seen.x - level.width / 2;
  const light = bakedSprite(hazeSprite(haze));
  stretch(pen, light, left - WALL_PX, -HAZE_PX, seen.width + 2 * WALL_PX, HAZE_PX);
  landmark(pen, viewport.seconds);
  for (let index = -MOST_TILES_EACH_WAY; index <= MOST_TILES_EACH_WAY; index++) {
    const x = (index - 0.5) * TILE_WIDTH;
    if (x > left + seen.width || x + TILE_WIDTH < left) continue;
    pen.translate(x, 0);
    tile(pen, viewport.seconds);
    pen.translate(-x, 0);
  }
}

function drawGround(viewport: Viewport, level: Level): void {
  const { ground } = SCENERY[level.backdrop];
  const seen = viewport.camera.visible();
  const pen = viewport.inWorld();
  const floor = level.height;
  pen.fillStyle = linear(pen, 0, floor, 0, floor + 240, [
    [0, ground],
    [1, mix(ground, '#04061a', 0.8)],
  ]);
  pen.fillRect(seen.x - 40, floor, seen.width + 80, Math.max(0, seen.y + seen.height + 40 - floor));
  // Paving that runs toward the viewer.
  pen.beginPath();
  for (let slab = -16; slab <= 16; slab++) {
    pen.moveTo(level.width / 2 + slab * 80, floor);
    pen.lineTo(level.width / 2 + slab * 240, floor + 420);
  }
  for (const depth of [18, 50, 104, 190, 320]) {
    pen.moveTo(seen.x, floor + depth);
    pen.lineTo(seen.x + seen.width, floor + depth);
  }
  strokeWith(pen, '#04061a40', 2);
}

/** Chevrons that slide the way that sideways gravity pulls. */
function drawPull(pen: Pen, { width, height }: Level, gravityX: number, seconds: number): void {
  const way = Math.sign(gravityX);
  pen.beginPath();
  for (let i = 0; i < 12; i++) {
    const along = ((i * 0.382 + seconds * 0.1) % 1) ** 2 * (width - 40) + 20;
    const x = way > 0 ? along : width - along;
    const y = ((i + 0.5) / 13) * height;
    pen.moveTo(x - 8 * way, y - 11);
    pen.lineTo(x + 4 * way, y);
    pen.lineTo(x - 8 * way, y + 11);
  }
  strokeWith(pen, '#b8c4ff38', 4);
}

function drawCeiling(pen: Pen, level: Level, ceiling: number): void {
  const { width } = level;
  const underside = ceiling - (level.spikes ? SPIKE_HEIGHT : 0);
  if (level.ceilingSpeed > 0) {
    pen.fillStyle = '#0a0c24d0';
    pen.fillRect(0, 0, width, Math.max(0, underside));
    for (const share of [0.18, 0.5, 0.82]) {
      pen.fillStyle = '#56639a';
      pen.fillRect(width * share - 8, 0, 16, Math.max(0, underside));
      pen.fillStyle = FRAME_COLOUR;
      pen.fillRect(width * share - 15, 0, 30, Math.max(0, underside * 0.45));
    }
  }
  const top = Math.max(-ROOF_PX, underside - ROOF_PX);
  pen.fillStyle = FRAME_COLOUR;
  pen.fillRect(0, top, width, underside - top);
  if (level.ceilingSpeed > 0) {
    for (let x = 4; x < width - 30; x += 40) {
      polygon(pen, [x + 12, top, x + 30, top, x + 18, underside, x, underside], '#d9a832');
    }
  }
  pen.fillStyle = BOUNDARY;
  pen.fillRect(0, underside - 3, width, 3);
  if (level.spikes) paintSpikes(pen, width, ceiling);
}

/** Shows how many bubbles keep a door shut, and on which side. */
function drawLock(pen: Pen, level: Level, state: State, door: Solid): void {
  const x = door.x + door.width / 2;
  const y = level.height - 90;
  const side = level.doors[door.index].clear === 'left' ? -1 : 1;
  polygon(pen, [x + side * 25, y, x + side * 12, y - 9, x + side * 12, y + 9], GOLD);
  disc(pen, x, y, 15, INK);
  ring(pen, x, y, 15, GOLD, 2.5);
  caption(pen, String(bubblesHolding(level, state, door)), x, y + 1, GOLD, 17);
}

function drawSolids(viewport: Viewport, level: Level, state: State): void {
  const { pen } = viewport;
  for (const solid of state.solids) {
    if (solid.kind === 'door') paintDoor(pen, solid, solid.open);
    else (solid.kind === 'brick' ? paintBrick : paintSteel)(pen, solid);
    if (solid.kind === 'door' && !solid.open) drawLock(pen, level, state, solid);
    const holds = solid.kind === 'brick' ? level.blocks[solid.index].holds : 'nothing';
    if (holds === 'nothing') continue;
    const [x, y] = [solid.x + solid.width / 2, solid.y + solid.height / 2];
    disc(pen, x, y, 11.5, INK);
    viewport.sprite(pickupSprite(holds), x, y, 8.5);
  }
}

/** Everything behind the bubbles. */
export function drawBackground(viewport: Viewport, level: Level, state: State, gameSeconds: number): void {
  viewport.sky(SCENERY[level.backdrop].sky, viewport.camera.x + viewport.seconds * 30, 0);
  if (viewport.showBackdrop) drawScenery(viewport, level);
  drawGround(viewport, level);
  const { pen } = viewport;
  pen.fillStyle = '#05072066';
  pen.fillRect(0, 0, level.width, level.height);
  if (state.gravityX !== 0) drawPull(pen, level, state.gravityX, viewport.seconds);
  for (const belt of level.belts)
    paintBelt(pen, belt.x, level.height + 3, belt.width, belt.speed, gameSeconds);
}

/** The solid things, which hide the ends of ropes and the glow of bubbles. */
export function drawFrame(viewport: Viewport, level: Level, state: State): void {
  const { pen } = viewport;
  const { width, height } = level;
  drawSolids(viewport, level, state);
  pen.fillStyle = FRAME_COLOUR;
  pen.fillRect(0, -ROOF_PX, width, ROOF_PX - SPIKE_HEIGHT);
  drawCeiling(pen, level, state.ceiling);
  pen.fillStyle = FRAME_COLOUR;
  for (const x of [-WALL_PX, width]) pen.fillRect(x, -ROOF_PX, WALL_PX, height + ROOF_PX + 3);
  trace(pen, [-1, -ROOF_PX + 2, -1, height]);
  pen.moveTo(width + 1, -ROOF_PX + 2);
  pen.lineTo(width + 1, height);
  strokeWith(pen, '#8e9fe0', 2);
  trace(pen, [0, height + 1.5, width, height + 1.5]);
  strokeWith(pen, withAlpha(BOUNDARY, 0.2), 9);
  strokeWith(pen, BOUNDARY, 3);
}
