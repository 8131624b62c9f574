import { clamp, type Point, TAU } from '../../core/geometry.ts';
import type { EditorObject, Handle } from '../../games/editor-contract.ts';
import { ink, inkCaption } from '../../render/daylight.ts';
import { arrow, disc, polygon, ring, strokeWith, trace } from '../../render/paint.ts';
import type { Pen } from '../../render/sprite.ts';
import type { Board } from './board.ts';
import { handleUnder, objectUnder } from './gestures.ts';
import { halfSize, handleSpot } from './picking.ts';

const INK = '#070b1e';
const WHITE = '#ffffff';
const OUTLINE_GAP_PX = 4;
const GHOST_RADIUS_PX = 26;
const CAPTION_MARGIN_PX = 60;
/** Past this many, outlines are plain boxes: a thousand stroked circles cost a frame. */
const MOST_FINE_OUTLINES = 150;

const HANDLE_COLOURS: Record<Handle['kind'], string> = {
  size: WHITE,
  velocity: '#7dffa8',
  orbit: '#ffd257',
  point: '#9fd4ff',
};

/** Each kind has a shape of its own, so colour is never the only cue. */
const HANDLE_SHAPES: Record<Handle['kind'], (pen: Pen, at: Point, size: number, fill: string) => void> = {
  size: (pen, { x, y }, size, fill) => {
    pen.fillStyle = fill;
    pen.fillRect(x - size * 0.85, y - size * 0.85, size * 1.7, size * 1.7);
  },
  velocity: (pen, { x, y }, size, fill) => disc(pen, x, y, size, fill),
  orbit: (pen, { x, y }, size, fill) => {
    const tip = size * 1.3;
    polygon(pen, [x - tip, y, x, y - tip, x + tip, y, x, y + tip], fill);
  },
  point: (pen, { x, y }, size, fill) => {
    disc(pen, x, y, size, fill);
    disc(pen, x, y, size * 0.45, INK);
  },
};

function drawGrid({ camera, step }: Board, pen: Pen): void {
  const seen = camera.visible();
  const first = camera.toScreen({ x: Math.ceil(seen.x / step) * step, y: Math.ceil(seen.y / step) * step });
  const spacing = step * camera.scale;
  pen.fillStyle = '#8fa3e02e';
  for (let x = first.x % spacing; x < camera.width; x += spacing)
    pen.fillRect(Math.round(x), 0, 1, camera.height);
  for (let y = first.y % spacing; y < camera.height; y += spacing)
    pen.fillRect(0, Math.round(y), camera.width, 1);
}

function traceBar(pen: Pen, middle: Point, end: Point, radius: number): void {
  const across = Math.atan2(end.y - middle.y, end.x - middle.x) + TAU / 4;
  pen.arc(end.x, end.y, radius, across - TAU / 2, across);
  pen.arc(2 * middle.x - end.x, 2 * middle.y - end.y, radius, across, across + TAU / 2);
  pen.closePath();
}

function drawOutlines({ camera }: Board, pen: Pen, objects: readonly EditorObject[], colour: string): void {
  const isFine = objects.length <= MOST_FINE_OUTLINES;
  pen.fillStyle = `${ink(WHITE)}59`;
  for (const object of objects) {
    const { x, y } = camera.toScreen(object);
    const half = halfSize(object);
    const [halfX, halfY] = (camera.rotation ? [half.y, half.x] : [half.x, half.y]).map(
      (size) => size * camera.scale + OUTLINE_GAP_PX,
    );
    if (x + halfX < 0 || y + halfY < 0 || x - halfX > camera.width || y - halfY > camera.height) continue;
    const round = 'radius' in object.shape ? object.shape : undefined;
    const inner = (round?.innerRadius ?? 0) * camera.scale - OUTLINE_GAP_PX;
    if (!isFine && inner <= 0 && !round?.toEnd) {
      pen.fillRect(x - halfX + 2, y - halfY + 2, 2 * halfX - 4, 2 * halfY - 4);
      continue;
    }
    pen.beginPath();
    if (round?.toEnd) {
      const end = camera.toScreen({ x: object.x + round.toEnd.x, y: object.y + round.toEnd.y });
      traceBar(pen, { x, y }, end, round.radius * camera.scale + OUTLINE_GAP_PX);
    } else if (round) pen.arc(x, y, halfX, 0, TAU);
    else pen.roundRect(x - halfX, y - halfY, 2 * halfX, 2 * halfY, OUTLINE_GAP_PX);
    strokeWith(pen, `${INK}99`, 4);
    strokeWith(pen, colour, 1.5);
    if (inner > 0) ring(pen, x, y, inner, colour, 1.5);
  }
}

function label({ camera }: Board, pen: Pen, text: string, at: Point): void {
  const x = clamp(at.x, CAPTION_MARGIN_PX, camera.width - CAPTION_MARGIN_PX);
  inkCaption(pen, text, x, at.y + (at.y < 44 ? 28 : -28), WHITE, 14);
}

function drawHandles(board: Board, pen: Pen, lit: number | undefined): void {
  const { camera } = board;
  board.handles.forEach(({ object, handle }, index) => {
    const from = camera.toScreen(object);
    const spot = handleSpot(object, handle, camera.scale);
    const at = camera.toScreen(spot);
    const colour = ink(HANDLE_COLOURS[handle.kind]);
    if (handle.kind === 'velocity' && spot === handle) {
      const reach = 1 - 8 / Math.hypot(at.x - from.x, at.y - from.y);
      arrow(pen, from.x, from.y, (at.x - from.x) * reach, (at.y - from.y) * reach, colour, 2);
    } else if (handle.kind !== 'size') {
      trace(pen, [from.x, from.y, at.x, at.y]);
      strokeWith(pen, `${colour}66`, 1);
    }
    const size = index === lit ? 9 : 7;
    HANDLE_SHAPES[handle.kind](pen, at, size + 2, INK);
    HANDLE_SHAPES[handle.kind](pen, at, size, colour);
    if (index === lit) label(board, pen, handle.label, at);
  });
}

/** Paints the editor's own marks over the level, and sets the cursor to match. */
export function drawMarks(board: Board): void {
  const { camera, pointer, marquee, surface } = board;
  const { viewport } = surface;
  const tool = board.tool.value;
  const pen = viewport.inWorld();
  pen.save();
  board.feedback?.draw(viewport);
  pen.restore();
  viewport.inScreen();
  if (board.snapping.value) drawGrid(board, pen);
  const handle = pointer && !tool ? handleUnder(board, pointer) : undefined;
  const object = pointer && !tool && handle === undefined ? objectUnder(board, pointer) : undefined;
  if (object) drawOutlines(board, pen, [object], '#ffffff80');
  drawOutlines(board, pen, board.selected, WHITE);
  drawHandles(board, pen, handle ?? board.activeHandle.value);
  if (marquee) {
    const { x, y } = camera.toScreen(marquee);
    const far = camera.toScreen({ x: marquee.x + marquee.width, y: marquee.y + marquee.height });
    pen.beginPath();
    pen.rect(x, y, far.x - x, far.y - y);
    pen.fillStyle = '#9fd4ff1f';
    pen.fill();
    strokeWith(pen, HANDLE_COLOURS.point, 1);
  }
  if (tool && pointer) {
    const { x, y } = camera.toScreen(board.snap(pointer));
    pen.globalAlpha = 0.7;
    viewport.icon(tool.icon, x, y, GHOST_RADIUS_PX / tool.icon.extent);
    pen.globalAlpha = 1;
  }
  const overObject = object?.moveTo ? 'move' : 'pointer';
  viewport.canvas.style.cursor = tool
    ? 'crosshair'
    : handle !== undefined
      ? 'pointer'
      : object
        ? overObject
        : 'grab';
}
