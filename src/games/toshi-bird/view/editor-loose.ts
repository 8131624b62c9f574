import { distance, type Point, RADIANS_PER_DEGREE, TAU } from '../../../core/geometry.ts';
import { valueAt } from '../../../core/paths.ts';
import { t } from '../../../core/words.ts';
import type { Changes, Command, Edit, EditorObject, Handle, Path } from '../../editor-contract.ts';
import { type Body, type Level, type Loose, MAX_PERIOD_SECONDS } from '../model/level.ts';
import { KINDS } from '../model/loose/kinds.ts';

export function editsAt(path: Path, changes: Changes): Edit[] {
  return Object.entries(changes).map(([field, value]) => ({ path: [...path, field], value }));
}

/** An offset along a thing's own width and height, as an offset in the field. */
function turned(turnDegrees: number, along: number, down: number): Point {
  const [cos, sin] = [Math.cos(turnDegrees * RADIANS_PER_DEGREE), Math.sin(turnDegrees * RADIANS_PER_DEGREE)];
  return { x: along * cos + down * sin, y: down * cos - along * sin };
}

/** The turn at which a thing's top points from one place to another. */
function turnToward(from: Point, to: Point): number {
  return Math.atan2(from.x - to.x, from.y - to.y) / RADIANS_PER_DEGREE;
}

export function looseShape({ width, height, turnDegrees }: Loose): EditorObject['shape'] {
  const radius = Math.min(width, height) / 2;
  return { radius, toEnd: turned(turnDegrees, width / 2 - radius, height / 2 - radius) };
}

export function sizeHandle({ x, y, width, height, turnDegrees }: Loose): Handle {
  const corner = turned(turnDegrees, width / 2, height / 2);
  const dragTo = (to: Point): Changes => {
    const half = turned(-turnDegrees, to.x - x, to.y - y);
    return { width: 2 * Math.abs(half.x), height: 2 * Math.abs(half.y) };
  };
  return { kind: 'size', label: t('Size'), x: x + corner.x, y: y + corner.y, dragTo };
}

function standOn(planet: Body, thing: Loose): Changes {
  const turnDegrees = turnToward(planet, thing);
  const out = planet.radius + (KINDS[thing.kind].round ? thing.radius : thing.height / 2);
  const { x, y } = turned(turnDegrees, 0, -out);
  return { x: planet.x + x, y: planet.y + y, turnDegrees, motion: 'still' };
}

/** With the period that gravity gives, so that a thing which is only grazed stays in orbit. */
function orbitOf({ gravity }: Level, planet: Body, thing: Loose): Changes {
  const period = TAU * Math.sqrt(distance(planet, thing) ** 3 / (gravity * planet.mass));
  const periodSeconds = Math.min(MAX_PERIOD_SECONDS, Math.max(0.5, period || 0));
  return { motion: 'clockwise', pathX: planet.x, pathY: planet.y, periodSeconds };
}

/** Sets the selected loose things on, or round, the nearest body that pulls and stands still. */
export function looseCommands(level: Level, selection: readonly Path[]): Command[] {
  const chosen = selection
    .filter((path) => path.at(-2) === 'loose')
    .flatMap((path) => {
      const thing = valueAt(level, path) as Loose | undefined;
      if (!thing) return [];
      const gap = (body: Body): number => distance(body, thing) - body.radius;
      const [planet] = level.stages[Number(path[1])].bodies
        .filter(({ mass, motion }) => mass > 0 && motion === 'still')
        .sort((a, b) => gap(a) - gap(b));
      return planet ? [{ path, thing, planet }] : [];
    });
  const command = (label: string, change: (planet: Body, thing: Loose) => Changes): Command => ({
    label,
    edits: () => chosen.flatMap(({ path, planet, thing }) => editsAt(path, change(planet, thing))),
  });
  if (chosen.length === 0) return [];
  return [
    command(t('Stand it on the planet'), standOn),
    command(t('Orbit the planet'), (planet, thing) => orbitOf(level, planet, thing)),
  ];
}
