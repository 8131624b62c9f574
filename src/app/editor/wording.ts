import { isWithin, type Path, pathKey } from '../../core/paths.ts';
import { type Shape, shapeAt } from '../../core/shape.ts';
import { t } from '../../core/words.ts';
import type { Problem } from '../../games/editor-contract.ts';
import type { Editing } from './editing.ts';

/** Only a field that the schema does not know has no title. */
export function titleOf(shape: Shape | undefined, name: string): string {
  return shape?.title ?? name;
}

/** The stage that a place belongs to, in a game with stages. */
export function stageAt({ kit }: Editing, path: Path): number | undefined {
  const list = kit.stages?.list;
  const stage = list && isWithin(path, list) ? path[list.length] : undefined;
  return typeof stage === 'number' ? stage : undefined;
}

/** What the field calls the item of a list at `path`, if it is an object there. */
export function labelAt(editing: Editing, path: Path): string | undefined {
  const { kit, level, stage, objects } = editing;
  const label = kit.itemLabel?.(level, path);
  if (label) return label;
  const home = stageAt(editing, path) ?? stage.value;
  const candidates = home === stage.value ? objects.value : kit.objects(level, home);
  return candidates.find((object) => object.path.length === path.length && isWithin(object.path, path))
    ?.label;
}

/** Such as "Stage 2 › Planet › Radius must be from 4 to 1000 px." */
export function explain(editing: Editing, { path, message }: Problem): string {
  const steps: string[] = [];
  for (const [depth, step] of path.entries()) {
    const place = path.slice(0, depth + 1);
    const shape = shapeAt(editing.shape, editing.json.value, place);
    if (typeof step === 'string') steps.push(titleOf(shape, step));
    else {
      const list = steps.pop() ?? '';
      const isStage = pathKey(place.slice(0, -1)) === pathKey(editing.kit.stages?.list ?? ['']);
      if (!isStage) steps.push(labelAt(editing, place) ?? `${shape?.title ?? list} ${step + 1}`);
      else if (editing.stageCount > 1) steps.push(t('Stage {number}', { number: step + 1 }));
    }
  }
  return `${steps.join(' › ') || t('The level')} ${message}.`;
}
