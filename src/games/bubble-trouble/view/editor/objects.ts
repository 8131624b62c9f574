import { clamp, distance, type Point } from '../../../../core/geometry.ts';
import type { EditorObject, Handle } from '../../../editor-contract.ts';
import type { BossSpec, BubbleSpec, Level } from '../../model/schema.ts';
import { DOOR_WIDTH } from '../../model/solids.ts';
import { PICKUP_RADIUS, SHOOTER_HEIGHT, SHOOTER_RADIUS } from '../../model/state.ts';
import { PICKUP_LOOKS } from '../art/pickups.ts';

/** A velocity handle stands where the body would be after this long. */
const HANDLE_SECONDS = 0.7;
const BELT_BAND_PX = 20;

/** The top left corner that centres a box on `at`, inside the field. */
export function inside(level: Level, at: Point, width = 0, height = 0): { x: number; y: number } {
  return {
    x: clamp(at.x - width / 2, 0, Math.max(0, level.width - width)),
    y: clamp(at.y - height / 2, 0, Math.max(0, level.height - height)),
  };
}

type Described = Omit<EditorObject, 'path'>;

function flyer(level: Level, label: string, { x, y, vx, vy, radius }: BubbleSpec | BossSpec): Described {
  const size: Handle = {
    kind: 'size',
    label: 'Radius',
    x: x - radius * Math.SQRT1_2,
    y: y - radius * Math.SQRT1_2,
    dragTo: (to) => ({ radius: distance(to, { x, y }) }),
  };
  const velocity: Handle = {
    kind: 'velocity',
    label: 'Velocity',
    x: x + vx * HANDLE_SECONDS,
    y: y + vy * HANDLE_SECONDS,
    dragTo: (to) => ({ vx: (to.x - x) / HANDLE_SECONDS, vy: (to.y - y) / HANDLE_SECONDS }),
  };
  const moveTo = (to: Point): { x: number; y: number } => ({
    x: clamp(to.x, radius, level.width - radius),
    y: clamp(to.y, radius, level.height - radius),
  });
  return { label, x, y, shape: { radius }, moveTo, handles: [size, velocity] };
}

function bubbleLabel({ armour, floats }: BubbleSpec): string {
  if (armour > 0) return 'Shell';
  return floats ? 'Drifter' : 'Bubble';
}

function block(level: Level, { x, y, width, height, breakable }: Level['blocks'][number]): Described {
  const corner = { x: x + width, y: y + height };
  return {
    label: breakable ? 'Brick' : 'Steel',
    x: x + width / 2,
    y: y + height / 2,
    shape: { width, height },
    moveTo: (to) => inside(level, to, width, height),
    handles: [
      { kind: 'size', label: 'Size', ...corner, dragTo: (to) => ({ width: to.x - x, height: to.y - y }) },
    ],
  };
}

function door(level: Level, { x, opening }: Level['doors'][number]): Described {
  const floor = level.height;
  const lintel = { x, y: Math.max(0, floor - opening) };
  return {
    label: 'Door',
    x,
    y: floor / 2,
    shape: { width: DOOR_WIDTH, height: floor },
    moveTo: (to) => ({ x: inside(level, to).x }),
    handles: [
      { kind: 'point', label: 'Opening height', ...lintel, dragTo: (to) => ({ opening: floor - to.y }) },
    ],
  };
}

function belt(level: Level, { x, width }: Level['belts'][number]): Described {
  const y = level.height + BELT_BAND_PX / 2;
  return {
    label: 'Belt',
    x: x + width / 2,
    y,
    shape: { width, height: BELT_BAND_PX },
    moveTo: (to) => ({ x: inside(level, to, width).x }),
    handles: [{ kind: 'size', label: 'Width', x: x + width, y, dragTo: (to) => ({ width: to.x - x }) }],
  };
}

function pickup(level: Level, { kind, x, y }: Level['pickups'][number]): Described {
  const label = PICKUP_LOOKS[kind].name;
  return { label, x, y, shape: { radius: PICKUP_RADIUS }, moveTo: (to) => inside(level, to), handles: [] };
}

function start(level: Level): EditorObject {
  return {
    path: [],
    label: 'Start',
    x: level.startX,
    y: level.height - SHOOTER_HEIGHT / 2,
    shape: { width: 2 * SHOOTER_RADIUS, height: SHOOTER_HEIGHT },
    moveTo: (to) => ({ startX: inside(level, to).x }),
    handles: [],
    fields: ['startX', 'players', 'lives', 'weapon', 'walkSpeed'],
  };
}

export function objects(level: Level): EditorObject[] {
  const lists = {
    doors: level.doors.map((spec) => door(level, spec)),
    belts: level.belts.map((spec) => belt(level, spec)),
    blocks: level.blocks.map((spec) => block(level, spec)),
    bosses: level.bosses.map((spec) => flyer(level, `Boss: ${spec.look}`, spec)),
    bubbles: level.bubbles.map((spec) => flyer(level, bubbleLabel(spec), spec)),
    pickups: level.pickups.map((spec) => pickup(level, spec)),
  };
  const listed = Object.entries(lists).flatMap(([list, members]) =>
    members.map((described, index) => ({ ...described, path: [list, index] })),
  );
  return [start(level), ...listed];
}
