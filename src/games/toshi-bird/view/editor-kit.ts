import { distance, type Point } from '../../../core/geometry.ts';
import { valueAt } from '../../../core/paths.ts';
import { t } from '../../../core/words.ts';
import { planetSprite } from '../../../render/celestial.ts';
import { ring } from '../../../render/paint.ts';
import type { Sprite } from '../../../render/sprite.ts';
import type {
  Changes,
  Command,
  Edit,
  EditorKit,
  EditorObject,
  Feedback,
  Handle,
  PaletteItem,
  Path,
} from '../../editor-contract.ts';
import { layOut, padOf, targetKind } from '../model/course.ts';
import { noProgress, type PathPoint, tracePath } from '../model/flight.ts';
import { FULL_POWER, type Shot } from '../model/flight-state.ts';
import type { Body, Level, Loose, Mover } from '../model/level.ts';
import { KINDS } from '../model/loose/kinds.ts';
import { boxSprite } from './art/loose.ts';
import { MINT } from './art/sprites.ts';
import { LEGEND } from './briefing.tsx';
import { placeOn } from './draw-course.ts';
import { strokePath } from './draw-paths.ts';
import { doubts } from './editor-doubts.ts';
import { editsAt, looseCommands, looseShape, sizeHandle } from './editor-loose.ts';
import { ShotMap } from './shot-map.ts';

type Placed = Point & Partial<Mover> & { kind?: keyof typeof LEGEND };

const PATH_FIELDS = ['pathX', 'pathY', 'periodSeconds', 'phase'];
const PATH_PX = 150;
const USUAL_MASS: Record<Body['kind'], number> = {
  planet: 1500,
  'black-hole': 8000,
  'white-hole': -2500,
  jelly: 0,
};

function item(
  kind: keyof typeof LEGEND,
  list: string,
  fields: (at: Point, level: Level) => object = () => ({}),
  label: string = LEGEND[kind].name,
): PaletteItem<Level> {
  return {
    label,
    icon: LEGEND[kind].sprite,
    list: (stage) => ['stages', stage, list],
    create: (at, level) => ({ ...at, ...fields(at, level) }),
  };
}

/** A step of `px` along one axis, toward the middle of the field. */
function inward(from: number, px: number, size: number): number {
  return from + (from <= size / 2 ? px : -px);
}

function pathBeside({ x, y }: Point, { height }: Level): Changes {
  return { pathX: x, pathY: inward(y, PATH_PX, height) };
}

function moonAt(at: Point, level: Level): object {
  return { radius: 30, mass: 600, motion: 'clockwise', ...pathBeside(at, level) };
}

function bodyItem(kind: Body['kind'], radius: number): PaletteItem<Level> {
  return item(kind, 'bodies', () => ({ kind, mass: USUAL_MASS[kind], radius }));
}

function looseItem(kind: Loose['kind'], size: Partial<Loose> = {}): PaletteItem<Level> {
  return item(kind, 'loose', () => ({ kind, ...size }));
}

/** A small planet on its orbit. */
const MOON_ICON: Sprite = {
  extent: 1.25,
  paint(pen) {
    ring(pen, 0, 0, 0.85, '#9fb0e8', 0.08);
    pen.transform(0.5, 0, 0, 0.5, 0.55, -0.55);
    planetSprite(4).paint(pen);
  },
};

const PALETTE: PaletteItem<Level>[] = [
  bodyItem('planet', 55),
  { ...item('planet', 'bodies', moonAt, t('Moon')), icon: MOON_ICON },
  bodyItem('black-hole', 36),
  bodyItem('white-hole', 36),
  bodyItem('jelly', 80),
  item('rock', 'walls', ({ x, y }, { height }) => ({ endX: x, endY: inward(y, 200, height) })),
  item('trampoline', 'trampolines', ({ x, y }, { width }) => ({ endX: inward(x, 200, width), endY: y })),
  item('wormhole', 'wormholes', ({ x, y }, { width }) => ({ endX: inward(x, 250, width), endY: y })),
  item('ring', 'targets'),
  item('perch', 'targets', () => ({ perch: true })),
  item('snack', 'snacks'),
  looseItem('crate'),
  { ...looseItem('crate', { width: 120, height: 18 }), label: t('Plank'), icon: boxSprite('crate', 80, 22) },
  looseItem('ice'),
  looseItem('stone'),
  looseItem('boulder', { radius: 36 }),
  looseItem('keg', { width: 40 }),
  looseItem('magpie'),
  looseItem('boss', { radius: 64 }),
];

function pathHandles({ motion = 'still', pathX = 0, pathY = 0 }: Placed): Handle[] {
  if (motion === 'still') return [];
  const label = motion === 'sweep' ? t('Turning point') : t('Centre of the orbit');
  return [{ kind: 'orbit', label, x: pathX, y: pathY, dragTo: (to) => ({ pathX: to.x, pathY: to.y }) }];
}

/** The place of a thing and of its path, both moved by the same step. */
function shifted({ x, y, motion = 'still', pathX = 0, pathY = 0 }: Placed, dx: number, dy: number): Changes {
  return { x: x + dx, y: y + dy, ...(motion !== 'still' && { pathX: pathX + dx, pathY: pathY + dy }) };
}

/** The form leaves out what has no effect on this thing. */
function fieldsOf(thing: Placed): string[] {
  const idle = [
    ...(thing.motion === 'still' ? PATH_FIELDS : []),
    ...(thing.kind && thing.kind !== 'jelly' ? ['bounce'] : []),
  ];
  return Object.keys(thing).filter((field) => !idle.includes(field));
}

function discAt(path: Path, label: string, thing: Placed, radius: number): EditorObject {
  const { x, y } = thing;
  const size: Handle = {
    kind: 'size',
    label: t('Radius'),
    x: x - radius,
    y,
    dragTo: (to) => ({ radius: distance(thing, to) }),
  };
  return {
    x,
    y,
    path,
    label,
    shape: { radius },
    fields: fieldsOf(thing),
    handles: [...('radius' in thing ? [size] : []), ...pathHandles(thing)],
    moveTo: (to) => shifted(thing, to.x - x, to.y - y),
  };
}

function looseLabel({ kind, width, height }: Loose): string {
  return kind === 'crate' && Math.max(width, height) > 3 * Math.min(width, height)
    ? t('Plank')
    : LEGEND[kind].name;
}

function looseAt(path: Path, thing: Loose): EditorObject {
  const disc = discAt(path, looseLabel(thing), thing, thing.radius);
  const { round } = KINDS[thing.kind];
  const idle = round ? ['width', 'height', 'turnDegrees'] : ['radius'];
  const fields = disc.fields?.filter((field) => !idle.includes(field));
  if (round) return { ...disc, fields };
  return {
    ...disc,
    fields,
    shape: looseShape(thing),
    handles: [sizeHandle(thing), ...pathHandles(thing)],
  };
}

function barAt(
  path: Path,
  label: string,
  bar: Placed & { endX: number; endY: number },
  radius: number,
): EditorObject {
  const { x, y, endX, endY } = bar;
  const middle = { x: (x + endX) / 2, y: (y + endY) / 2 };
  return {
    ...middle,
    path,
    label,
    shape: { radius, toEnd: { x: endX - middle.x, y: endY - middle.y } },
    fields: fieldsOf(bar),
    handles: [
      { kind: 'point', label: t('First end'), x, y, dragTo: (to) => ({ x: to.x, y: to.y }) },
      { kind: 'point', label: t('Other end'), x: endX, y: endY, dragTo: moveOtherEnd },
      ...pathHandles(bar),
    ],
    moveTo(to) {
      const [dx, dy] = [to.x - middle.x, to.y - middle.y];
      return { ...shifted(bar, dx, dy), endX: endX + dx, endY: endY + dy };
    },
  };
}

function moveOtherEnd({ x, y }: Point): Changes {
  return { endX: x, endY: y };
}

function bodyLabel({ kind, motion }: Body): string {
  return kind === 'planet' && motion.endsWith('clockwise') ? t('Moon') : LEGEND[kind].name;
}

function objects(level: Level, stageNumber: number): EditorObject[] {
  const stage = level.stages[stageNumber];
  const at = (...rest: Path): Path => ['stages', stageNumber, ...rest];
  return [
    ...stage.walls.map((wall, i) => barAt(at('walls', i), LEGEND.rock.name, wall, wall.radius)),
    ...stage.trampolines.map((bar, i) =>
      barAt(at('trampolines', i), LEGEND.trampoline.name, bar, bar.radius),
    ),
    ...stage.bodies.map((body, i) => discAt(at('bodies', i), bodyLabel(body), body, body.radius)),
    ...stage.wormholes.flatMap((wormhole, i) => {
      const mouth = discAt(at('wormholes', i), LEGEND.wormhole.name, wormhole, wormhole.radius);
      const end = { x: wormhole.endX, y: wormhole.endY };
      const handle: Handle = { kind: 'point', label: t('Other mouth'), ...end, dragTo: moveOtherEnd };
      return [
        { ...mouth, handles: [...mouth.handles, handle] },
        { ...mouth, ...end, handles: [], moveTo: moveOtherEnd },
      ];
    }),
    ...stage.targets.map((target, i) => {
      const kind = targetKind(stage, i);
      const disc = discAt(at('targets', i), LEGEND[kind].name, target, target.radius);
      return { ...disc, fields: disc.fields?.filter((field) => kind !== 'prize' || field !== 'perch') };
    }),
    ...stage.snacks.map((snack, i) => discAt(at('snacks', i), LEGEND.snack.name, snack, snack.radius)),
    ...stage.loose.map((thing, i) => looseAt(at('loose', i), thing)),
    discAt(at('start'), t('Toshi'), stage.start, level.toshiRadius),
  ];
}

/** A body pulls or pushes as its new kind should, and what starts to move gets a path beside it. */
function consequences(before: Level, { path, value }: Edit): Edit[] {
  const [holder, field] = [path.slice(0, -1), path.at(-1)];
  const thing = valueAt(before, holder) as Body | undefined;
  if (field === 'motion' && value !== 'still' && thing?.motion === 'still' && !thing.pathX && !thing.pathY)
    return editsAt(holder, pathBeside(thing, before));
  if (field !== 'kind' || holder.at(-2) !== 'bodies' || !thing || thing.kind === value) return [];
  const mass = USUAL_MASS[value as Body['kind']];
  const isAuthors = thing.mass !== USUAL_MASS[thing.kind] && Math.sign(thing.mass) === Math.sign(mass);
  return isAuthors ? [] : editsAt(holder, { mass });
}

/** Sets the selection moving along a path that starts beside it. */
function commands(level: Level, selection: readonly Path[]): Command[] {
  const thingAt = (path: Path): Placed => valueAt(level, path) as Placed;
  const still = selection.filter((path) => thingAt(path)?.motion === 'still');
  const setMoving = (label: string, motion: Mover['motion']): Command => ({
    label,
    edits: () => still.flatMap((path) => editsAt(path, { motion, ...pathBeside(thingAt(path), level) })),
  });
  const moves = [setMoving(t('Make it orbit'), 'clockwise'), setMoving(t('Make it sweep'), 'sweep')];
  return [...looseCommands(level, selection), ...(still.length > 0 ? moves : [])];
}

/** The shot map of every pad, each with its most forgiving flight. */
function feedback(level: Level, stageNumber: number): Feedback {
  const course = layOut(level, level.stages[stageNumber]);
  const perches = course.parts.filter((part) => part.kind === 'perch').map((part) => part.owner + 1);
  const pads = [0, ...perches].map((reached) => {
    const progress = { ...noProgress(course), reached };
    return { progress, map: new ShotMap(course, progress, { power: FULL_POWER }) };
  });
  const flights = new WeakMap<Shot, PathPoint[]>();
  return {
    draw(viewport) {
      const pen = viewport.inWorld();
      for (const { progress, map } of pads) {
        pen.globalAlpha = 0.7;
        map.draw(viewport, placeOn(padOf(course, progress.reached), 0), 0);
        if (map.best) {
          const path = flights.get(map.best) ?? tracePath(course, progress, map.best);
          flights.set(map.best, path);
          strokePath(pen, path, MINT, 2 / viewport.camera.scale);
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
  mayTurn: true,
  palette: PALETTE,
  // The last target is the prize.
  keepsLast: (list) => list.at(-1) === 'targets',
  consequences,
  doubts,
  reachableStages: ({ endless, stages }) => (endless ? Infinity : stages.length),
  missingGoal: ({ endless }) =>
    endless
      ? t(
          'This level repeats for ever, so it is played for a score. To give it an end, turn off “Repeat the stages for ever” in the Level tab.',
        )
      : undefined,
  objects,
  commands,
  feedback,
};
