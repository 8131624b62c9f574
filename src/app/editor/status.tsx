import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWithin, type Path, pathKey } from '../../core/paths.ts';
import { shapeAt } from '../../core/shape.ts';
import { t } from '../../core/words.ts';
import type { Problem } from '../../games/editor-contract.ts';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import type { Board } from './board.ts';
import type { Editing } from './editing.ts';
import type { Tab } from './panel.tsx';
import { explain, stageAt } from './wording.ts';

function noteStageAt({ level }: Editing, [list, index]: Path): number | undefined {
  return list === 'notes' ? level.notes[index as number]?.stage : undefined;
}

/** Selects what holds a problem, and returns the tab whose form shows it. */
export function locate(board: Board, { path }: Problem): Tab {
  const { editing } = board;
  const stage = stageAt(editing, path) ?? noteStageAt(editing, path);
  if (stage !== undefined) editing.showStage(stage);
  const holder = board.objects.find(
    (object) =>
      isWithin(path, object.path) && (object.fields?.includes(String(path[object.path.length])) ?? true),
  );
  if (!holder) return stageAt(editing, path) === undefined ? 'Level' : 'Stage';
  board.select([holder]);
  // Where its very place is wrong, following it would leave the camera on nothing once that is mended.
  if (path.at(-1) !== 'x' && path.at(-1) !== 'y') board.reveal(holder);
  return 'Selection';
}

/** One line over the field: why an edit was refused, what is wrong with the level, or what to do next. */
export function Status({ board, onShow }: { board: Board; onShow(problem: Problem): void }): JSX.Element {
  const { editing, notice, tool, activeHandle } = board;
  const [ignored, setIgnored] = useState(new Set<string>());
  const isDoubt = editing.valid.value !== undefined;
  const faults = editing.faults.value;
  const [problem, ...others] = isDoubt ? faults.filter(({ path }) => !ignored.has(pathKey(path))) : faults;
  const ignore = (): void => setIgnored(new Set(faults.map(({ path }) => pathKey(path))));
  const handle = activeHandle.value === undefined ? undefined : board.handles[activeHandle.value]?.handle;
  const isUntouched =
    !editing.canUndo.value && !editing.canRedo.value && editing.selection.value.length === 0;
  const mend = (): JSX.Element =>
    shapeAt(editing.shape, editing.json.value, problem.path) ? (
      <Button onClick={() => onShow(problem)}>{t('Show')}</Button>
    ) : (
      <Button onClick={() => editing.apply([{ path: problem.path, value: undefined }])}>{t('Remove')}</Button>
    );
  const line = (): JSX.Element | undefined => {
    if (notice.value) return <p class="wrong">{notice.value}</p>;
    if (tool.value) {
      const how =
        device.value === 'touch' ? t('Tap the field.') : t('Click the field. Hold Shift to place several.');
      return <p>{`${tool.value.label}: ${how}`}</p>;
    }
    if (!problem && device.value === 'touch' && isUntouched)
      return <p class="palette-tip">{t('Tap a piece, then the field, to add it.')}</p>;
    return (
      problem && (
        <p class={isDoubt ? 'doubtful' : 'wrong'}>
          <span>{`${explain(editing, problem)}${others.length > 0 ? ` ${t('({count}\u00a0more)', { count: others.length })}` : ''}`}</span>
          {mend()}
          {isDoubt && <Button icon="close" label={t('Leave it as it is')} onClick={ignore} />}
        </p>
      )
    );
  };
  return (
    <div class="editor-status" role="status">
      {line()}
      {handle && <span class="visually-hidden">{t('Handle: {name}', { name: handle.label })}</span>}
    </div>
  );
}
