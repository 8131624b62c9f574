import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { shownText, t, tIn } from '../../core/words.ts';
import type { Command, Path } from '../../games/editor-contract.ts';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import type { Board } from './board.ts';
import { selectOnward } from './commands.ts';
import type { Editing } from './editing.ts';
import { SINGLE_CLICKS } from './focus.ts';
import { Form } from './form.tsx';
import { LevelTab } from './level-tab.tsx';
import { arrangeStages } from './operations.ts';
import { SelectionForm } from './restated-form.tsx';
import './panel.css';
import { listAt, pathKey, valueAt } from '../../core/paths.ts';

export type Tab = 'Selection' | 'Stage' | 'Level' | 'Own';

/** A tab that a screen adds, for one field of its levels. */
export interface OwnTab {
  label: string;
  field: string;
  /** The editor opens on it even if the level lacks the field. */
  isWanted?: boolean;
  content(editing: Editing): ComponentChildren;
}

const TAB_LABELS = { Selection: t('Selection'), Stage: t('Stage'), Level: t('Level') };

const TOUCH_HELP = [
  [t('Add'), t('Tap a piece, then the field')],
  [tIn('an object', 'Change'), t('Drag it or its handles')],
  [t('Look around'), t('Drag the sky, or pinch')],
];
const KEY_HELP = [
  [t('Add'), t('Drag a piece in, or Enter on it')],
  [tIn('an object', 'Move'), t('Drag, or the arrow keys')],
  [t('Select several'), t('Shift and click or drag')],
  [t('Next object'), 'N'],
  [t('Next handle'), 'H'],
  [t('Duplicate'), 'Ctrl+D'],
  [t('Undo'), 'Ctrl+Z'],
  [t('Look around'), t('Drag the sky; wheel to zoom')],
];

function Commands({ board }: { board: Board }): JSX.Element {
  const { editing } = board;
  const groups = new Map<string | undefined, Command[]>();
  for (const command of editing.kit.commands?.(editing.level, editing.selection.value) ?? []) {
    if (!groups.has(command.group)) groups.set(command.group, []);
    groups.get(command.group)?.push(command);
  }
  const run = (command: Command): void =>
    void board.report(editing.apply(command.edits(), { careful: true }));
  return (
    <div class="row editor-commands">
      {[...groups].map(([group, commands]) =>
        group === undefined ? (
          commands.map((command) => (
            <Button key={command.label} onClick={() => run(command)}>
              {command.label}
            </Button>
          ))
        ) : (
          <select
            key={group}
            aria-label={group}
            onChange={({ currentTarget }) => {
              run(commands[currentTarget.selectedIndex - 1]);
              currentTarget.selectedIndex = 0;
            }}
          >
            <option hidden>{group}</option>
            {commands.map(({ label }, index) => (
              <option key={index}>{label}</option>
            ))}
          </select>
        ),
      )}
    </div>
  );
}

function SelectionTab({ board }: { board: Board }): JSX.Element {
  const { editing, selected } = board;
  const paths = editing.selection.value.filter((path) => valueAt(editing.json.value, path) !== undefined);
  const title =
    paths.length > 1
      ? t('{count} objects', { count: paths.length })
      : (selected[0]?.label ?? t('Nothing selected'));
  const shows = (name: string): boolean => selected.every(({ fields }) => fields?.includes(name) ?? true);
  return (
    <>
      <div class="editor-stepper">
        <h2 aria-live="polite">{title}</h2>
        <Button icon="left" label={t('Previous object (Shift+N)')} onClick={() => selectOnward(board, -1)} />
        <Button icon="right" label={t('Next object (N)')} onClick={() => selectOnward(board, 1)} />
      </div>
      {paths.length > 0 ? (
        <>
          <Commands board={board} />
          <SelectionForm
            key={`${pathKey(paths[0])} ${paths.length}`}
            editing={editing}
            paths={paths}
            shows={shows}
          />
        </>
      ) : (
        <dl class="editor-help">
          {(device.value === 'touch' ? TOUCH_HELP : KEY_HELP).map(([job, how]) => (
            <div key={job}>
              <dt>{job}</dt>
              <dd>{how}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function StageTab({ board, list }: { board: Board; list: Path }): JSX.Element {
  const { editing } = board;
  const stage = editing.stage.value;
  const stages = listAt(editing.level, list);
  const order: (number | undefined)[] = [...stages.keys()];
  const arrange = (next: typeof order, show: number): void =>
    void board.report(arrangeStages(editing, next, show));
  const swapWith = (other: number): void => arrange(order.with(stage, other).with(other, stage), other);
  const insert = (from?: number): void => arrange(order.toSpliced(stage + 1, 0, from), stage + 1);
  return (
    <>
      <select
        aria-label={t('Stage shown')}
        value={stage}
        onChange={(event) => editing.showStage(event.currentTarget.selectedIndex)}
      >
        {stages.map((each, index) => (
          <option key={index} value={index}>
            {[
              t('Stage {number} of {count}', { number: index + 1, count: stages.length }),
              shownText(String(valueAt(each, ['name']) ?? '')),
            ]
              .filter(Boolean)
              .join(': ')}
          </option>
        ))}
      </select>
      <div class="row">
        <Button icon="plus" label={t('Add a stage')} onClick={() => insert()} />
        <Button icon="copy" label={t('Duplicate this stage')} onClick={() => insert(stage)} />
        <Button
          icon="up"
          label={t('Move this stage earlier')}
          disabled={stage === 0}
          onClick={() => swapWith(stage - 1)}
        />
        <Button
          icon="down"
          label={t('Move this stage later')}
          disabled={stage === stages.length - 1}
          onClick={() => swapWith(stage + 1)}
        />
        <span {...SINGLE_CLICKS}>
          <Button
            icon="trash"
            label={t('Delete this stage')}
            disabled={stages.length === 1}
            onClick={() => arrange(order.toSpliced(stage, 1), Math.max(0, stage - 1))}
          />
        </span>
      </div>
      <Form key={stage} editing={editing} paths={[[...list, stage]]} />
    </>
  );
}

interface PanelProps {
  board: Board;
  tab: Signal<Tab>;
  /** The words that the Level tab is narrowed to. */
  search: Signal<string>;
  own?: OwnTab;
}

/** The forms for the selection, the stage and the level's rules. */
export function Panel({ board, tab, search, own }: PanelProps): JSX.Element {
  const { editing } = board;
  const list = editing.kit.stages?.list;
  const tabs: Tab[] = list ? ['Selection', 'Stage', 'Level'] : ['Selection', 'Level'];
  if (own) tabs.push('Own');
  return (
    <section
      class="editor-panel"
      data-tab={tab.value}
      aria-label={t('Details')}
      onFocusOut={() => editing.endGesture()}
      onInput={() => board.fitted && board.fit()}
    >
      <div class="editor-tabs">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={tab.value === name}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name === 'Own' ? own?.label : TAB_LABELS[name]}
          </button>
        ))}
      </div>
      <div key={tab.value} class="editor-tab">
        {tab.value === 'Selection' && <SelectionTab board={board} />}
        {tab.value === 'Stage' && list && <StageTab board={board} list={list} />}
        {tab.value === 'Level' && <LevelTab editing={editing} search={search} elsewhere={own?.field} />}
        {tab.value === 'Own' && own?.content(editing)}
      </div>
    </section>
  );
}
