import {
  caption,
  disc,
  linear,
  polygon,
  ring,
  stretch,
  strokeWith,
  withAlpha,
} from '../../../render/paint.ts';
import { bakedSprite, type Pen, spriteFamily } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Level } from '../model/schema.ts';
import { bubblesHolding, PLATFORM_HEIGHT } from '../model/solids.ts';
import type { Solid, State } from '../model/state.ts';
import { paintBridge, paintLadder, paintPlatform } from './art/climbing.ts';
import { paintBelt, paintBrick, paintDoor, paintSpikes, paintSteel, SPIKE_HEIGHT } from './art/fixtures.ts';
import { rectangle, roundness } from './art/masonry.ts';
import { MATERIALS } from './art/materials.ts';
import { GOLD, INK } from './art/palette.ts';
import { pickupSprite } from './art/pickups.ts';
import { placed, SCENERY, type Scenery, TILE_WIDTH } from './art/scenery.ts';
import { drawWalls } from './walls.ts';

const PRESS_PX = 22;
const HAZE_PX = 560;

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

/** What is seen through the arena. The walls hide the rest, so only the field is painted. */
function drawScenery(viewport: Viewport, { backdrop, width, height }: Level): void {
  const { haze, landmark, tile } = SCENERY[backdrop];
  const pen = viewport.inWorld();
  pen.save();
  pen.beginPath();
  pen.rect(-2, -2, width + 4, height + 4);
  pen.clip();
  pen.translate(width / 2, height);
  stretch(pen, bakedSprite(hazeSprite(haze)), -width / 2, -HAZE_PX, width, HAZE_PX);
  landmark(pen, viewport.seconds);
  const tilesEachWay = Math.ceil(width / TILE_WIDTH / 2 - 0.5);
  for (let index = -tilesEachWay; index <= tilesEachWay; index++)
    placed(pen, (index - 0.5) * TILE_WIDTH, 0, 1, 0, () => tile(pen, viewport.seconds));
  pen.restore();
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

/** A ceiling that comes down is a press on pistons. */
function drawPress(pen: Pen, { width, backdrop }: Level, underside: number): void {
  const top = underside - PRESS_PX;
  const drop = Math.max(0, top);
  rectangle(pen, 0, 0, width, drop, '#0a0c24d8');
  for (const share of [0.18, 0.5, 0.82]) {
    const x = width * share;
    rectangle(pen, x - 8, 0, 16, drop, roundness(pen, x - 8, 16, '#aab4dc'));
    rectangle(pen, x - 15, 0, 30, 0.45 * drop, roundness(pen, x - 15, 30, '#56526a'));
  }
  rectangle(pen, 0, top, width, PRESS_PX, '#22202e');
  for (let x = 4; x < width - 30; x += 40)
    polygon(pen, [x + 12, top, x + 30, top, x + 18, underside, x, underside], '#f0b830');
  rectangle(pen, 0, top, width, 3, '#8c88a4');
  rectangle(pen, 0, underside - 3, width, 3, MATERIALS[backdrop].edge);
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
    else if (solid.kind === 'platform') paintPlatform(pen, solid);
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
  drawWalls(viewport, level);
  const { pen } = viewport;
  if (state.gravityX !== 0) drawPull(pen, level, state.gravityX, viewport.seconds);
  for (const belt of level.belts)
    paintBelt(pen, belt.x, level.height + 3, belt.width, belt.speed, gameSeconds);
  for (const { x, y, width, bridge } of level.platforms) if (bridge) paintBridge(pen, x, y, width);
  for (const { x, y, height } of level.ladders) paintLadder(pen, x, y, Math.min(height, level.height - y));
}

/** The solid things in the field, which hide the ends of ropes and the glow of bubbles. */
export function drawFixtures(viewport: Viewport, level: Level, state: State): void {
  const { pen } = viewport;
  drawSolids(viewport, level, state);
  // A ladder's top rungs lie in front of the platform that it passes through.
  for (const { x, y } of level.ladders)
    if (state.solids.some((solid) => solid.y === y && x > solid.x && x < solid.x + solid.width))
      paintLadder(pen, x, y, PLATFORM_HEIGHT);
  if (level.ceilingSpeed > 0) drawPress(pen, level, state.ceiling - (level.spikes ? SPIKE_HEIGHT : 0));
  else if (level.spikes) rectangle(pen, 0, -SPIKE_HEIGHT - 2, level.width, SPIKE_HEIGHT + 2, INK);
  if (level.spikes) paintSpikes(pen, level.width, state.ceiling);
}
