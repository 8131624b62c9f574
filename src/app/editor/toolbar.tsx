import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Board } from './board.ts';
import { duplicate, remove, toggle } from './commands.ts';
import { isListed } from './operations.ts';
import { type PanZoom, ZOOM_STEP } from './pan-zoom.ts';

const BOX_ICON = 'M4 8V4h4M11 4h2M16 4h4v4M4 11v2M4 16v4h4M12 12l3 9 2-4 4-2z';
const GRID_ICON = 'M9 4v16M15 4v16M4 9h16M4 15h16';

function Toggle({
  label,
  path,
  setting,
}: {
  label: string;
  path: string;
  setting: Signal<boolean>;
}): JSX.Element {
  return (
    <Button label={label} pressed={setting.value} onClick={() => toggle(setting)}>
      <Icon path={path} />
    </Button>
  );
}

interface ToolbarProps {
  board: Board;
  panZoom: PanZoom;
  /** On a small screen the panel is put away until it is asked for. */
  panelOpen: Signal<boolean>;
}

export function Toolbar({ board, panZoom, panelOpen }: ToolbarProps): JSX.Element {
  const isFixed = !board.editing.selection.value.some(isListed);
  return (
    <div class="editor-toolbar">
      <Toggle label={t('Select several (hold Shift)')} path={BOX_ICON} setting={board.gathering} />
      <Toggle label={t('Snap to the grid (G)')} path={GRID_ICON} setting={board.snapping} />
      <Button
        icon="copy"
        label={t('Duplicate (Ctrl+D)')}
        disabled={isFixed}
        onClick={() => duplicate(board)}
      />
      <Button icon="trash" label={t('Delete (Del)')} disabled={isFixed} onClick={() => remove(board)} />
      <span class="editor-gap" />
      <Button icon="minus" label={t('Zoom out (−)')} onClick={() => panZoom.zoom(1 / ZOOM_STEP)} />
      <Button icon="plus" label={t('Zoom in (+)')} onClick={() => panZoom.zoom(ZOOM_STEP)} />
      <Button icon="fullscreen" label={t('Show the whole level (F)')} onClick={() => board.fit()} />
      <span class="editor-panel-toggle">
        <Button
          icon="settings"
          label={t('Details')}
          pressed={panelOpen.value}
          onClick={() => toggle(panelOpen)}
        />
      </span>
    </div>
  );
}
