import { distance, type Point } from '../../../core/geometry.ts';
import type {
  Changes,
  EditorKit,
  EditorObject,
  Feedback,
  Handle,
  PaletteItem,
  Path,
} from '../../editor-contract.ts';
import { layOut, type PartKind, padOf, targetKind } from '../model/course.ts';
import { noProgress, type PathPoint, tracePath } from '../model/flight.ts';
import { FULL_POWER, type Shot } from '../model/flight-state.ts';
import type { Level, Mover } from '../model/level.ts';
import { MINT } from './art/sprites.ts';
import { LEGEND } from './briefing.tsx';
import { placeOn } from './draw-course.ts';
import { strokePath } from './draw-paths.ts';
import { ShotMap } from './shot-map.ts';

type Placed = Point & Partial<Mover> & { radius?: number; endX?: number; endY?: number };

const SMALLEST_RADIUS = 4;

function item(
  kind: PartKind,
  list: string,
  fields: (at: Point) => object = () => ({}),
  label: string = LEGEND[kind].name,
): PaletteItem<Level> {
  return {
    label,
    icon: LEGEND[kind].sprite,
    list: (stage) => ['stages', stage, list],
    create: (at) => ({ ...at, ...fields(at) }),
  };
}

const PALETTE: PaletteItem<Level>[] = [
  item('planet', 'bodies'),
  item(
    'planet',
    'bodies',
    ({ x, y }) => ({ radius: 30, mass: 600, motion: 'clockwise', pathX: x, pathY: y + 150 }),
    'Moon',
  ),
  item('black-hole', 'bodies', () => ({ kind: 'black-hole', mass: 8000, radius: 36 })),
  item('white-hole', 'bodies', () => ({ kind: 'white-hole', mass: -2500, radius: 36 })),
  item('jelly', 'bodies', () => ({ kind: 'jelly', mass: 0, radius: 80 })),
  item('rock', 'walls', ({ x, y }) => ({ endX: x, endY: y + 200 })),
  item('trampoline', 'trampolines', ({ x, y }) => ({ endX: x + 200, endY: y })),
  item('wormhole', 'wormholes', ({ x, y }) => ({ endX: x + 250, endY: y })),
  item('prize', 'targets', undefined, 'Next target'),
  item('perch', 'targets', () => ({ perch: true })),
  item('snack', 'snacks'),
];

function handlesOf(thing: Placed): Handle[] {
  const { x, y, radius, endX, endY, motion = 'still', pathX = 0, pathY = 0 } = thing;
  const handles: Handle[] = [];
  if (radius !== undefined) {
    const dragTo = (to: Point): Changes => ({
      radius: Math.max(SMALLEST_RADIUS, Math.round(distance(thing, to))),
    });
    handles.push({ kind: 'size', label: 'Radius', x: x - radius, y, dragTo });
  }
  if (endX !== undefined && endY !== undefined) {
    handles.push({
      kind: 'point',
      label: 'Other end',
      x: endX,
      y: endY,
      dragTo: (to) => ({ endX: to.x, endY: to.y }),
    });
  }
  if (motion !== 'still') {
    const label = motion === 'sweep' ? 'Turning point' : 'Centre of the orbit';
    handles.push({
      kind: 'orbit',
      label,
      x: pathX,
      y: pathY,
      dragTo: (to) => ({ pathX: to.x, pathY: to.y }),
    });
  }
  return handles;
}

/** A bar is picked by its whole length, and its other end and its path move along with it. */
function objectAt(path: Path, label: string, thing: Placed, radius: number, isBar = false): EditorObject {
  const { x, y, endX = x, endY = y, motion = 'still', pathX = 0, pathY = 0 } = thing;
  const centre = isBar ? { x: (x + endX) / 2, y: (y + endY) / 2 } : { x, y };
  const firstEnd: Handle = {
    kind: 'point',
    label: 'First end',
    x,
    y,
    dragTo: (to) => ({ x: to.x, y: to.y }),
  };
  return {
    ...centre,
    path,
    label,
    shape: isBar
      ? { width: Math.abs(endX - x) + 2 * radius, height: Math.abs(endY - y) + 2 * radius }
      : { radius },
    handles: isBar ? [firstEnd, ...handlesOf(thing).slice(1)] : handlesOf(thing),
    moveTo(to) {
      const [dx, dy] = [to.x - centre.x, to.y - centre.y];
      return {
        x: x + dx,
        y: y + dy,
        ...(isBar && { endX: endX + dx, endY: endY + dy }),
        ...(motion !== 'still' && { pathX: pathX + dx, pathY: pathY + dy }),
      };
    },
  };
}

function objects(level: Level, stageNumber: number): EditorObject[] {
  const stage = level.stages[stageNumber];
  const listed = <Thing extends Placed & { radius: number }>(
    list: string,
    things: Thing[],
    kindOf: (thing: Thing, i: number) => PartKind,
    isBar = false,
  ): EditorObject[] =>
    things.map((thing, i) =>
      objectAt(['stages', stageNumber, list, i], LEGEND[kindOf(thing, i)].name, thing, thing.radius, isBar),
    );
  return [
    ...listed('walls', stage.walls, () => 'rock', true),
    ...listed('trampolines', stage.trampolines, () => 'trampoline', true),
    ...listed('bodies', stage.bodies, (body) => body.kind),
    ...listed('wormholes', stage.wormholes, () => 'wormhole'),
    ...listed('targets', stage.targets, (_, order) => targetKind(stage, order)),
    ...listed('snacks', stage.snacks, () => 'snack'),
    objectAt(['stages', stageNumber, 'start'], 'Toshi', stage.start, level.toshiRadius),
  ];
}

/** The shot map of every pad, each with its most forgiving flight. */
function feedback(level: Level, stageNumber: number): Feedback {
  const course = layOut(level, level.stages[stageNumber]);
  const perches = course.parts.filter((part) => part.kind === 'perch').map((part) => part.owner + 1);
  const pads = [0, ...perches].map((reached) => {
    const progress = { ...noProgress(course), reached };
    return { progress, map: new ShotMap(course, progress, FULL_POWER) };
  });
  const flights = new WeakMap<Shot, PathPoint[]>();
  return {
    draw(stage) {
      const pen = stage.inWorld();
      for (const { progress, map } of pads) {
        pen.globalAlpha = 0.7;
        map.draw(stage, placeOn(padOf(course, progress.reached), 0), 0);
        if (map.best) {
          const path = flights.get(map.best) ?? tracePath(course, progress, map.best);
          flights.set(map.best, path);
          strokePath(pen, path, MINT, 2 / stage.camera.scale);
        }
      }
      pen.globalAlpha = 1;
    },
    dispose() {
      for (const { map } of pads) map.dispose();
    },
  };
}

export const editorKit: EditorKit<Level> = {
  blank: () => ({
    format: 1,
    game: 'toshi-bird',
    stages: [{ start: { x: 160, y: 400 }, targets: [{ x: 1100, y: 300 }] }],
  }),
  stages: {
    list: ['stages'],
    only: (level, stage) => ({ ...level, story: false, endless: false, stages: [level.stages[stage]] }),
  },
  bounds: ({ width, height }) => ({ x: 0, y: 0, width, height }),
  palette: PALETTE,
  objects,
  feedback,
};
