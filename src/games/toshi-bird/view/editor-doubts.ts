import { distance, type Point } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import type { Path, Problem } from '../../editor-contract.ts';
import type { Body, Level, Mover, Stage } from '../model/level.ts';

type Thing = Point & Partial<Mover> & { radius?: number; endX?: number; endY?: number };

/** The axis on which a thing never reaches the field, anywhere along its length or path. */
function axisOutside({ width, height }: Level, thing: Thing): 'x' | 'y' | undefined {
  const { x, y, endX = x, endY = y, radius = 0, motion = 'still', pathX = 0, pathY = 0 } = thing;
  const orbit = distance(thing, { x: pathX, y: pathY });
  const misses = (start: number, end: number, path: number, size: number): boolean => {
    const travelled = { still: [], sweep: [path], clockwise: [path - orbit, path + orbit] };
    const reached = [start, end, ...travelled[motion === 'anticlockwise' ? 'clockwise' : motion]];
    return Math.max(...reached) + radius < 0 || Math.min(...reached) - radius > size;
  };
  if (misses(x, endX, pathX, width)) return 'x';
  return misses(y, endY, pathY, height) ? 'y' : undefined;
}

function pullDoubt({ kind, mass }: Body): string | undefined {
  if (kind === 'white-hole')
    return mass > 0 ? t('is above 0, so it pulls, but a white hole should push') : undefined;
  return mass < 0 ? t('is below 0, so it pushes, as only a white hole should') : undefined;
}

function stageDoubts(level: Level, stage: Stage, stageNumber: number): Problem[] {
  const found: Problem[] = [];
  const doubt = (path: Path, message: string): unknown =>
    found.push({ path: ['stages', stageNumber, ...path], message });
  const check = (path: Path, thing: Thing, fields = { x: 'x', y: 'y' }): void => {
    const axis = axisOutside(level, thing);
    if (axis) doubt([...path, fields[axis]], t('is outside the field'));
  };
  check(['start'], stage.start);
  for (const list of ['targets', 'snacks', 'bodies', 'walls', 'trampolines', 'loose'] as const)
    for (const [i, thing] of stage[list].entries()) check([list, i], thing);
  for (const [i, { endX, endY, ...mouth }] of stage.wormholes.entries()) {
    check(['wormholes', i], mouth);
    check(['wormholes', i], { x: endX, y: endY, radius: mouth.radius }, { x: 'endX', y: 'endY' });
  }
  for (const [i, thing] of stage.loose.entries()) {
    if (stage.bodies.some((body) => body.motion === 'still' && distance(body, thing) < body.radius))
      doubt(['loose', i, 'x'], t('is inside a body, where Toshi cannot reach it'));
  }
  for (const [i, body] of stage.bodies.entries()) {
    const message = pullDoubt(body);
    if (message) doubt(['bodies', i, 'mass'], message);
  }
  return found;
}

/** An edit leaves the other stages as they are, so only one is looked through again. */
const known = new WeakMap<Stage, { setting: string; found: Problem[] }>();

export function doubts(level: Level): Problem[] {
  return level.stages.flatMap((stage, stageNumber) => {
    const setting = `${stageNumber} ${level.width} ${level.height}`;
    let last = known.get(stage);
    if (last?.setting !== setting) {
      last = { setting, found: stageDoubts(level, stage, stageNumber) };
      known.set(stage, last);
    }
    return last.found;
  });
}
