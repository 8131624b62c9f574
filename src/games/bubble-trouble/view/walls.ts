import type { Box } from '../../../core/geometry.ts';
import { glowSprite } from '../../../render/glow.ts';
import { linear, stretch, withAlpha } from '../../../render/paint.ts';
import { bakedSprite, createPen, type Pen, type Sprite, spriteFamily } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Level } from '../model/schema.ts';
import { block, rectangle, rivet, WALL_TILE_PX } from './art/masonry.ts';
import { FLOOR_PX, MATERIALS, type Material, PIECE_PX, POST_PX } from './art/materials.ts';
import { placed } from './art/scenery.ts';

const SHADE = '#04061a';
/** Keeps the scenery behind the bubbles. */
const SCENERY_DIMMING = 0.2;
/** How far a lamp hangs from its post, and from the next lamp. */
const LAMP_PX = { least: 62, most: 112, apart: 330 };
const MOST_LAMPS_EACH_SIDE = 4;
/** The screen shakes by no more than this, in CSS pixels. */
const SHAKE_PX = 16;
/** While someone pans or zooms, the old picture serves for this long, since a new one costs a whole frame. */
const STALE_SECONDS = 0.15;
const LARGEST_SIDE_PX = 4096;

const wallSprite = spriteFamily(
  ({ wall }: Material): Sprite => ({
    extent: WALL_TILE_PX / 2,
    paint(pen) {
      pen.translate(-WALL_TILE_PX / 2, -WALL_TILE_PX / 2);
      wall(pen);
    },
  }),
);

/** Darkens a box from `from` at its near side to `to` at its far side. `way` is the unit step from near to far. */
function shade(pen: Pen, { x, y, width, height }: Box, [dx, dy]: number[], from: number, to: number): void {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const [halfX, halfY] = [(dx * width) / 2, (dy * height) / 2];
  pen.fillStyle = linear(pen, middleX - halfX, middleY - halfY, middleX + halfX, middleY + halfY, [
    [0, withAlpha(SHADE, from)],
    [1, withAlpha(SHADE, to)],
  ]);
  pen.fillRect(x, y, width, height);
}

/** Repeats a piece along +y from 0, and cuts the last one off at `length`. */
function repeat(pen: Pen, length: number, piece: () => void): void {
  pen.beginPath();
  pen.rect(-2, 0, POST_PX + 2, length);
  pen.clip();
  for (let along = 0; along < length; along += PIECE_PX) placed(pen, 0, along, 1, 0, piece);
}

function paintLamp(pen: Pen, { lamp, light }: Material, x: number, y: number): void {
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha = 0.55;
  pen.drawImage(bakedSprite(glowSprite(light)), x - 220, y - 220, 440, 440);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = 'source-over';
  placed(pen, x, y, 1, 0, () => lamp(pen));
}

/** Runs `paint` for the left side as it is, and for the right side in a mirror. */
function onBothSides(pen: Pen, { width }: Level, paint: () => void): void {
  placed(pen, 0, 0, 1, 0, paint);
  placed(pen, width, 0, 1, 0, () => {
    pen.scale(-1, 1);
    paint();
  });
}

function paintSurround(pen: Pen, level: Level, box: Box, scale: number): void {
  const material = MATERIALS[level.backdrop];
  const { width, height } = level;
  const tile = bakedSprite(wallSprite(material), WALL_TILE_PX * scale);
  const pattern = pen.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().translate(width / 2, height).scale(WALL_TILE_PX / tile.width));
  pen.fillStyle = pattern;
  pen.fillRect(box.x, box.y, box.width, box.height);
  const [top, bottom] = [-POST_PX, height + FLOOR_PX];
  const room = Math.max(-box.x, box.x + box.width - width) - POST_PX;
  const reach = Math.max(room + POST_PX, 400);
  // The wall falls into shadow away from the field, which keeps the eye on it and the HUD readable.
  onBothSides(pen, level, () => shade(pen, { ...box, x: -reach, width: reach }, [-1, 0], 0.12, 0.66));
  pen.fillStyle = withAlpha(SHADE, 0.12);
  pen.fillRect(0, box.y, width, box.height);
  shade(pen, { ...box, height: Math.max(1, 150 - box.y) }, [0, -1], 0, 0.72);
  shade(pen, { ...box, y: bottom, height: Math.max(1, box.y + box.height - bottom) }, [0, 1], 0.35, 0.8);
  onBothSides(pen, level, () => {
    shade(pen, { x: -POST_PX - 26, y: top, width: 26, height: bottom - top }, [-1, 0], 0.6, 0);
    for (let i = 0; i < MOST_LAMPS_EACH_SIDE; i++) {
      const x = -POST_PX - Math.min(room / 2, LAMP_PX.most) - i * LAMP_PX.apart;
      // None is cut in half by the screen's edge.
      if (room < 2 * LAMP_PX.least || -x - POST_PX + LAMP_PX.least > room) break;
      paintLamp(pen, material, x, height - 290);
      placed(pen, x, height, 1, 0, () => material.prop(pen));
    }
  });
  const first = Math.floor(Math.max(box.x, -2000) / PIECE_PX) * PIECE_PX;
  for (let x = first; x < Math.min(box.x + box.width, width + 2000); x += PIECE_PX)
    placed(pen, x, height, 1, 0, () => material.floor(pen));
  onBothSides(pen, level, () =>
    shade(pen, { x: -reach, y: height, width: reach, height: FLOOR_PX }, [-1, 0], 0.15, 0.7),
  );
}

function paintFrame(pen: Pen, level: Level): void {
  const { post, edge, light } = MATERIALS[level.backdrop];
  const { width, height } = level;
  pen.clearRect(0, 0, width, height);
  rectangle(pen, 0, 0, width, height, withAlpha(SHADE, SCENERY_DIMMING));
  shade(pen, { x: 0, y: 0, width, height: 60 }, [0, 1], 0.55, 0);
  placed(pen, width, -POST_PX, 1, Math.PI / 2, () => repeat(pen, width, () => post(pen)));
  onBothSides(pen, level, () => {
    shade(pen, { x: 0, y: 0, width: 34, height }, [1, 0], 0.45, 0);
    placed(pen, -POST_PX, 0, 1, 0, () => repeat(pen, height, () => post(pen)));
    for (const y of [-POST_PX - 5, height - POST_PX - 3]) {
      const side = POST_PX + 5;
      block(pen, { x: -side, y, width: side, height: side }, '#3c4470', 4);
      pen.drawImage(bakedSprite(glowSprite(light)), -side, y - 1, side, side);
      rivet(pen, -side / 2, y + side / 2 - 1, light, 6);
    }
  });
  rectangle(pen, 0, -1.5, width, 1.5, edge);
  rectangle(pen, 0, height, width, 2.5, edge);
}

function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

interface Picture {
  key: string;
  box: Box;
  /** Pixels of the canvas to a px of the field, as asked for. */
  scale: number;
  pen: Pen;
  /** For how long the camera has wanted another picture. */
  staleSeconds: number;
}

/** By viewport, so that a retry, which opens a new view, does not paint it again. */
const pictures = new WeakMap<Viewport, Picture>();

function paintPicture({ camera, pixelRatio }: Viewport, level: Level, key: string): Picture {
  const seen = camera.visible();
  const margin = SHAKE_PX / camera.scale;
  // A camera that follows the player slides along the whole field.
  const left = Math.min(seen.x, -POST_PX) - margin;
  const right = Math.max(seen.x + seen.width, level.width + POST_PX) + margin;
  const box = { x: left, y: seen.y - margin, width: right - left, height: seen.height + 2 * margin };
  const scale = camera.scale * pixelRatio;
  const sharpness = Math.min(scale, LARGEST_SIDE_PX / Math.max(box.width, box.height));
  const pen = createPen(Math.ceil(box.width * sharpness), Math.ceil(box.height * sharpness));
  pen.scale(sharpness, sharpness);
  pen.translate(-box.x, -box.y);
  pen.lineJoin = pen.lineCap = 'round';
  paintSurround(pen, level, box, sharpness);
  paintFrame(pen, level);
  return {
    key,
    scale,
    staleSeconds: 0,
    pen,
    box: { ...box, width: pen.canvas.width / sharpness, height: pen.canvas.height / sharpness },
  };
}

/** The walls, floor and ceiling, out to the screen's edges. They are painted once, and each frame is a plain copy. */
export function drawWalls(viewport: Viewport, level: Level): void {
  const { camera, pixelRatio } = viewport;
  const key = `${level.backdrop} ${level.width} ${level.height}`;
  const seen = camera.visible();
  let picture = pictures.get(viewport);
  const isStale = picture && (picture.scale !== camera.scale * pixelRatio || !contains(picture.box, seen));
  if (picture) picture.staleSeconds = isStale ? picture.staleSeconds + viewport.deltaSeconds : 0;
  if (picture?.key !== key || picture.staleSeconds > STALE_SECONDS || (isStale && viewport.resized)) {
    picture = paintPicture(viewport, level, key);
    pictures.set(viewport, picture);
    picture.pen.canvas.addEventListener('contextrestored', () => pictures.delete(viewport));
  }
  const { x, y, width, height } = picture.box;
  stretch(viewport.inWorld(), picture.pen.canvas, x, y, width, height);
}
