import { clamp, distance, type Point } from '../../../../core/geometry.ts';
import { t, tIn } from '../../../../core/words.ts';
import type { EditorObject, Handle } from '../../../editor-contract.ts';
import { HABITS } from '../../model/creatures.ts';
import { platformUnder } from '../../model/footing.ts';
import { BOSS_NAMES, CREATURE_NAMES, PICKUP_NAMES } from '../../model/names.ts';
import type { BossSpec, BubbleSpec, CreatureKind, Level } from '../../model/schema.ts';
import { DOOR_WIDTH, PLATFORM_HEIGHT } from '../../model/solids.ts';
import { PICKUP_RADIUS, SHOOTER_HEIGHT, SHOOTER_RADIUS } from '../../model/state.ts';
import { LADDER_WIDTH } from '../art/climbing.ts';

/** A velocity handle stands where the body would be after this long. */
const HANDLE_SECONDS = 0.7;
const BELT_BAND_PX = 20;
/** A ladder's top or a walker's feet that come this near a platform go onto it. */
const SNAP_PX = 20;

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
    label: t('Radius'),
    x: x - radius * Math.SQRT1_2,
    y: y - radius * Math.SQRT1_2,
    dragTo: (to) => ({ radius: distance(to, { x, y }) }),
  };
  const velocity: Handle = {
    kind: 'velocity',
    label: t('Velocity'),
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

export function bossLabel(look: BossSpec['look']): string {
  return t('Boss: {name}', { name: BOSS_NAMES[look] });
}

function bubbleLabel({ armour, floats }: BubbleSpec): string {
  if (armour > 0) return tIn('bubble', 'Shell');
  return floats ? tIn('bubble', 'Drifter') : t('Bubble');
}

function block(level: Level, { x, y, width, height, breakable }: Level['blocks'][number]): Described {
  const corner = { x: x + width, y: y + height };
  return {
    label: breakable ? t('Brick') : t('Steel'),
    x: x + width / 2,
    y: y + height / 2,
    shape: { width, height },
    moveTo: (to) => inside(level, to, width, height),
    handles: [
      { kind: 'size', label: t('Size'), ...corner, dragTo: (to) => ({ width: to.x - x, height: to.y - y }) },
    ],
  };
}

function door(level: Level, { x, opening }: Level['doors'][number]): Described {
  const floor = level.height;
  const lintel = { x, y: Math.max(0, floor - opening) };
  return {
    label: t('Door'),
    x,
    y: floor / 2,
    shape: { width: DOOR_WIDTH, height: floor },
    moveTo: (to) => ({ x: inside(level, to).x }),
    handles: [
      { kind: 'point', label: t('Opening height'), ...lintel, dragTo: (to) => ({ opening: floor - to.y }) },
    ],
  };
}

function belt(level: Level, { x, width }: Level['belts'][number]): Described {
  const y = level.height + BELT_BAND_PX / 2;
  return {
    label: tIn('conveyor', 'Belt'),
    x: x + width / 2,
    y,
    shape: { width, height: BELT_BAND_PX },
    moveTo: (to) => ({ x: inside(level, to, width).x }),
    handles: [{ kind: 'size', label: t('Width'), x: x + width, y, dragTo: (to) => ({ width: to.x - x }) }],
  };
}

function platform(level: Level, { x, y, width, bridge }: Level['platforms'][number]): Described {
  const middle = y + PLATFORM_HEIGHT / 2;
  return {
    label: bridge ? t('Bridge') : t('Platform'),
    x: x + width / 2,
    y: middle,
    shape: { width, height: PLATFORM_HEIGHT },
    moveTo: (to) => inside(level, to, width, PLATFORM_HEIGHT),
    handles: [
      { kind: 'size', label: t('Width'), x: x + width, y: middle, dragTo: (to) => ({ width: to.x - x }) },
    ],
  };
}

function snapped(level: Level, x: number, y: number): number {
  const ground = platformUnder(level, x, y - SNAP_PX);
  return ground <= y + SNAP_PX ? ground : y;
}

/** A ladder through this point that joins the platform above it, if there is one, to the ground below. */
export function ladderFrom(level: Level, at: Point): Level['ladders'][number] {
  const { x, y } = inside(level, at);
  const above = level.platforms.filter(
    (each) => each.y <= y + SNAP_PX && x >= each.x && x <= each.x + each.width,
  );
  const top =
    above.length > 0 ? Math.max(...above.map((each) => each.y)) : Math.min(y, level.height - SHOOTER_HEIGHT);
  return { x, y: top, height: Math.max(SNAP_PX, platformUnder(level, x, top + SNAP_PX) - top) };
}

function ladder(level: Level, { x, y, height }: Level['ladders'][number]): Described {
  const top: Handle = {
    kind: 'size',
    label: tIn('ladder', 'Top'),
    x,
    y,
    dragTo: (to) => ({ y: snapped(level, x, to.y), height: y + height - snapped(level, x, to.y) }),
  };
  const foot: Handle = {
    kind: 'size',
    label: tIn('ladder', 'Foot'),
    x,
    y: y + height,
    dragTo: (to) => ({ height: to.y - y }),
  };
  return {
    label: t('Ladder'),
    x,
    y: y + height / 2,
    shape: { width: LADDER_WIDTH, height },
    moveTo(to) {
      const corner = inside(level, to, 0, height);
      return { x: corner.x, y: snapped(level, corner.x, corner.y) };
    },
    handles: [top, foot],
  };
}

/** Where a creature's feet go when its middle is put at `at`. */
export function perch(level: Level, kind: CreatureKind, at: Point): { x: number; y: number } {
  const { x, y } = inside(level, { x: at.x, y: at.y + HABITS[kind].radius });
  return { x, y: kind === 'toucan' ? y : snapped(level, x, y) };
}

function creature(level: Level, { kind, x, y, range, speed }: Level['creatures'][number]): Described {
  const { radius } = HABITS[kind];
  const startsRight = speed < 0;
  const far: Handle = {
    kind: 'point',
    label: t('Turns at'),
    x: startsRight ? x : x + range,
    y: y - radius,
    dragTo: (to) =>
      startsRight ? { x: Math.min(to.x, x + range), range: x + range - to.x } : { range: to.x - x },
  };
  const ahead = startsRight ? range : 0;
  return {
    label: CREATURE_NAMES[kind],
    x: x + ahead,
    y: y - radius,
    shape: { radius },
    moveTo(to) {
      const place = perch(level, kind, to);
      return { x: Math.max(0, place.x - ahead), y: place.y };
    },
    handles: [far],
  };
}

function pickup(level: Level, { kind, x, y }: Level['pickups'][number]): Described {
  const label = PICKUP_NAMES[kind];
  return { label, x, y, shape: { radius: PICKUP_RADIUS }, moveTo: (to) => inside(level, to), handles: [] };
}

function start(level: Level): EditorObject {
  return {
    path: [],
    label: tIn('place', 'Start'),
    x: level.startX,
    y: level.height - SHOOTER_HEIGHT / 2,
    shape: { width: 2 * SHOOTER_RADIUS, height: SHOOTER_HEIGHT },
    moveTo: (to) => ({ startX: inside(level, to).x }),
    handles: [],
    fields: ['startX', 'players', 'bots', 'lives', 'ownLives', 'weapon', 'walkSpeed'],
  };
}

export function objects(level: Level): EditorObject[] {
  const lists = {
    doors: level.doors.map((spec) => door(level, spec)),
    belts: level.belts.map((spec) => belt(level, spec)),
    blocks: level.blocks.map((spec) => block(level, spec)),
    platforms: level.platforms.map((spec) => platform(level, spec)),
    ladders: level.ladders.map((spec) => ladder(level, spec)),
    creatures: level.creatures.map((spec) => creature(level, spec)),
    bosses: level.bosses.map((spec) => flyer(level, bossLabel(spec.look), spec)),
    bubbles: level.bubbles.map((spec) => flyer(level, bubbleLabel(spec), spec)),
    pickups: level.pickups.map((spec) => pickup(level, spec)),
  };
  const listed = Object.entries(lists).flatMap(([list, members]) =>
    members.map((described, index) => ({ ...described, path: [list, index] })),
  );
  return [start(level), ...listed];
}
