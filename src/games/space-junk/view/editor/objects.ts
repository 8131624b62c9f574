import { distance, length, type Point } from '../../../../core/geometry.ts';
import { shownText, t } from '../../../../core/words.ts';
import type { EditorObject, Handle, Path } from '../../../editor-contract.ts';
import { KIND_TITLES, Kind, TRAITS } from '../../model/kinds.ts';
import type { Group, Level } from '../../model/level.ts';
import type { Motion } from '../../model/state.ts';
import { keptCircular, orbitalVelocity, placedStart, tidy, turnOf } from './layout.ts';

/** The velocity handle stands where the body would be after this long in a straight line. */
const ARROW_SECONDS = 0.75;
/** An orbit dragged to within this share of a circle becomes one. */
const CIRCLE_SNAP = 0.05;
/** The orbit handle of an escaping body waits this many times its height away. */
const FARTHEST_HANDLE = 4;

/** A point up and to the right of `from`, clear of the handles that lie along the axes. */
function aslant(from: Point, reach: number): Point {
  return { x: from.x + reach * Math.SQRT1_2, y: from.y - reach * Math.SQRT1_2 };
}

function velocityHandle(level: Level, body: Motion): Handle {
  const { reference } = placedStart(level);
  return {
    kind: 'velocity',
    label: t('Velocity'),
    x: body.x + (body.vx - reference.vx) * ARROW_SECONDS,
    y: body.y + (body.vy - reference.vy) * ARROW_SECONDS,
    dragTo: ({ x, y }) => ({
      vx: tidy(reference.vx + (x - body.x) / ARROW_SECONDS),
      vy: tidy(reference.vy + (y - body.y) / ARROW_SECONDS),
    }),
  };
}

/** Stands where the body's orbit passes on the far side of the suns, and moves that side in and out. */
function orbitHandle(level: Level, body: Motion): Handle[] {
  const { reference } = placedStart(level);
  const [x, y] = [body.x - reference.x, body.y - reference.y];
  const near = length(x, y);
  if (near < 1 || level.gravity === 0) return [];
  const spin = x * (body.vy - reference.vy) - y * (body.vx - reference.vx);
  const share = (spin * spin) / (level.gravity * reference.mass * near);
  const stretch = share < 2 ? Math.min(FARTHEST_HANDLE, share / (2 - share)) : FARTHEST_HANDLE;
  const dragTo = (to: Point): Pick<Motion, 'vx' | 'vy'> => {
    const far = distance(reference, to);
    return orbitalVelocity(
      level,
      reference,
      body,
      turnOf(reference, body),
      Math.abs(far / near - 1) < CIRCLE_SNAP ? near : far,
    );
  };
  return [
    {
      kind: 'orbit',
      label: t('Far side of the orbit'),
      x: reference.x - x * stretch,
      y: reference.y - y * stretch,
      dragTo,
    },
  ];
}

function bodyObject(
  level: Level,
  path: Path,
  label: string,
  body: Motion,
  radius: number,
  orbits: boolean,
): EditorObject {
  return {
    path,
    label,
    x: body.x,
    y: body.y,
    shape: { radius },
    moveTo: (to) => ({ x: to.x, y: to.y, ...(orbits && keptCircular(level, body, to)) }),
    // Only the selected object's handles are ever read, and a level may hold thousands.
    get handles(): Handle[] {
      const size: Handle = {
        kind: 'size',
        label: t('Radius'),
        ...aslant(body, radius),
        dragTo: (to) => ({ radius: Math.round(distance(body, to)) }),
      };
      return [velocityHandle(level, body), ...(orbits ? orbitHandle(level, body) : []), size];
    },
  };
}

function ringObject(
  level: Level,
  path: Path,
  label: string,
  { inner, outer }: { inner: number; outer: number },
): EditorObject {
  const { x, y } = placedStart(level).reference;
  const reach = (to: Point): number => Math.max(1, Math.round(distance({ x, y }, to)));
  const edge = (name: string, radius: number, dragTo: Handle['dragTo']): Handle => ({
    kind: 'size',
    label: name,
    ...aslant({ x, y }, radius),
    dragTo,
  });
  return {
    path,
    label,
    x,
    y,
    shape: { radius: Math.max(inner, outer), innerRadius: Math.min(inner, outer) },
    handles: [
      edge(t('Inner edge'), inner, (to) => ({ inner: Math.min(reach(to), Math.max(1, outer - 1)) })),
      edge(t('Outer edge'), outer, (to) => ({ outer: Math.max(reach(to), inner + 1) })),
    ],
  };
}

function groupLabel({ kind, count, minSpeed, maxSpeed }: Group): string {
  const isCircling = minSpeed === 1 && maxSpeed === 1;
  return `${isCircling ? t('Belt') : t('Random group')}: ${count} × ${shownText(TRAITS[Kind[kind]].label)}`;
}

export function objectsOf(level: Level): EditorObject[] {
  const { ship, bodies, groups, belt } = level;
  const suns = bodies.filter(({ kind }) => kind === 'sun').length;
  return [
    ...(belt.outer > 0 ? [ringObject(level, ['belt'], t('Scoring belt'), belt)] : []),
    ...groups.map((group, i) => ringObject(level, ['groups', i], groupLabel(group), group)),
    ...bodies.map((body, i) => {
      const { section } = TRAITS[Kind[body.kind]];
      const label = body.name ? shownText(body.name) : KIND_TITLES[body.kind];
      const radius = body.radius ?? level[section].radius;
      const orbits = suns > 0 && body.kind !== 'sun';
      return bodyObject(level, ['bodies', i], label, body, radius, orbits);
    }),
    bodyObject(level, ['ship'], t('Ship'), ship, ship.radius, suns > 0),
  ];
}
