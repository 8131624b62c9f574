import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { valueAt } from '../../core/paths.ts';
import { t } from '../../core/words.ts';
import type { EditorKit, Problem } from '../../games/editor-contract.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Action } from '../../platform/input/actions.ts';
import { isTyping } from '../../platform/input/controls.ts';
import { device, promptLabel } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import type { Playfield } from '../field/playfield.ts';
import { Board } from './board.ts';
import { onBoardKey } from './commands.ts';
import { insightInto } from './doubts.ts';
import { Editing } from './editing.ts';
import { shownNameOf } from './names.ts';
import './editor.css';
import './form.css';
import { dequal } from 'dequal';
import { MuteButton } from '../../ui/mute-button.tsx';
import { keepFocusIn } from './focus.ts';
import { boardGestures } from './gestures.ts';
import { Palette } from './palette.tsx';
import { PanZoom } from './pan-zoom.ts';
import { type OwnTab, Panel, type Tab } from './panel.tsx';
import { PlayStep } from './play-step.ts';
import { locate, Status } from './status.tsx';
import { Still } from './still.tsx';
import { Toolbar } from './toolbar.tsx';

const SWITCH: Action = { id: 'switch', label: t('Edit or play'), keys: ['KeyT'] };

/** The key that switches between editing and playing. */
export function SwitchPrompt(): JSX.Element | null {
  return device.value === 'touch' || device.value === 'gamepad' ? null : <kbd>{promptLabel(SWITCH)}</kbd>;
}

export interface WorkspaceProps {
  model: GameModel;
  gameView: GameView;
  kit: EditorKit;
  /** The JSON to start from, valid or not. It is read once. */
  level: object;
  /** Told of every change, with a draft that may be invalid. */
  onChange?(json: object): void;
  back: { label: string; href: string };
  /** Further buttons for the top bar. `play` does what the Play button does. */
  tools?(editing: Editing, play: () => void): ComponentChildren;
  /** Takes over the screen while the level is played. The draft, its undo and the camera wait. */
  play(level: LevelBase, stop: () => void, editing: Editing): ComponentChildren;
  startPlaying?: boolean;
  /** A further tab. `play` does what the Play button does. */
  ownTab?(play: () => void): OwnTab;
  /** Called with each new still of the level, to add overlays. It may return a clean-up. */
  onField?(playfield: Playfield): unknown;
}

/** Kept so that undo survives a visit to another screen and Back. */
let lastOpened: { workspace: number; editing: Editing } | undefined;

function openEditing(workspace: number, { model, kit, level }: WorkspaceProps): Editing {
  if (lastOpened?.workspace !== workspace || !dequal(lastOpened.editing.json.peek(), level)) {
    const editing = new Editing(model.game.levelSchema, kit, level, insightInto(model, kit));
    lastOpened = { workspace, editing };
  }
  return lastOpened.editing;
}

function Heading({ editing }: { editing: Editing }): JSX.Element {
  const { level, stage, stageCount } = editing;
  return (
    <h1>
      {shownNameOf(level)}
      {stageCount > 1 && (
        <small> {t('Stage {number}/{count}', { number: stage.value + 1, count: stageCount })}</small>
      )}
    </h1>
  );
}

/** The whole editor for one level: field, palette, forms and the switch to playing. It fills the screen. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const { model, gameView, back } = props;
  const latest = useRef(props);
  latest.current = props;
  const fieldBox = useRef<HTMLDivElement>(null);
  const focusField = (): void => fieldBox.current?.focus({ preventScroll: true });
  const root = useRef<HTMLElement>(null);
  const playStep = useMemo(() => new PlayStep(), []);
  const { editing, board, panZoom } = useMemo(() => {
    const editing = openEditing(playStep.workspace, props);
    const board = new Board(model, gameView, editing);
    const { canvas } = board.surface.viewport;
    // First, so that a form takes what was being typed before the press changes the selection.
    canvas.addEventListener('pointerdown', focusField);
    return { editing, board, panZoom: new PanZoom(canvas, board.camera, boardGestures(board)) };
  }, []);
  const own = props.ownTab?.(() => play());
  const startsOnOwn = Boolean(own && (own.isWanted || valueAt(editing.json.peek(), [own.field])));
  const tab = useSignal<Tab>(startsOnOwn ? 'Own' : 'Selection');
  const search = useSignal('');
  const panelOpen = useSignal(startsOnOwn);
  const played = useSignal(useMemo(() => (props.startPlaying ? editing.valid.peek() : undefined), []));

  const stop = (): void => {
    played.value = undefined;
    playStep.show(false);
  };
  const play = (): void => {
    panZoom.cancel();
    played.value = editing.valid.value;
    playStep.show(played.value !== undefined);
    board.tool.value = undefined;
    const [problem] = editing.reading.value.problems;
    if (problem) show(problem);
  };
  const show = (problem: Problem): void => {
    tab.value = own && problem.path[0] === own.field ? 'Own' : locate(board, problem);
    search.value = '';
    panelOpen.value = true;
    setTimeout(() =>
      document.querySelector<HTMLElement>('.editor-panel :is([aria-invalid=true], .field-error)')?.focus(),
    );
  };

  const reported = useRef(editing.json.peek());
  useSignalEffect(() => {
    if (editing.json.value === reported.current) return;
    reported.current = editing.json.value;
    queueMicrotask(() => latest.current.onChange?.(reported.current));
  });
  useSignalEffect(() => {
    if (editing.selection.value.length > 0) tab.value = 'Selection';
  });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event);
      const isGames =
        played.value && board.surface.controls.actions.some(({ keys }) => keys.includes(event.code));
      if (isPlain && !isGames && SWITCH.keys.includes(event.code)) {
        if (!event.repeat) (played.value ? stop : play)();
      } else if (played.value) return;
      else if (event.key === 'Escape' && isTyping(event)) focusField();
      else if (!onBoardKey(board, panZoom, event)) return;
      event.preventDefault();
    };
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('keydown', onKey);
      panZoom.dispose();
      board.dispose();
    };
  }, []);
  useLayoutEffect(() => {
    const stopFollowing = playStep.follow((playing) => (playing ? play() : stop()));
    if (!played.value) playStep.show(false);
    return stopFollowing;
  }, []);
  useLayoutEffect(() => {
    if (!root.current) return undefined;
    const heirOf = (focused: Element): HTMLElement | null =>
      focused.closest('.editor-panel') ? null : fieldBox.current;
    const stopKeeping = keepFocusIn(root.current, heirOf);
    focusField();
    return stopKeeping;
  }, [played.value]);

  if (played.value) return <>{props.play(played.value, stop, editing)}</>;
  return (
    <main ref={root} class={panelOpen.value ? 'editor panel-open' : 'editor'}>
      <header class="editor-bar">
        <span data-back>
          <Button icon="left" label={back.label} href={back.href} />
        </span>
        <Heading editing={editing} />
        <Button
          icon="undo"
          label={t('Undo (Ctrl+Z)')}
          disabled={!editing.canUndo.value}
          onClick={() => editing.undo()}
        />
        <Button
          icon="redo"
          label={t('Redo (Ctrl+Y)')}
          disabled={!editing.canRedo.value}
          onClick={() => editing.redo()}
        />
        <MuteButton />
        {props.tools?.(editing, play)}
        <Button primary icon="play" label={t('Play')} onClick={play}>
          <span class="roomy">
            {t('Play')} <SwitchPrompt />
          </span>
        </Button>
      </header>
      <Palette board={board} panZoom={panZoom} onPlaced={focusField} />
      <div class="editor-middle">
        <div
          ref={fieldBox}
          class="editor-field"
          role="application"
          aria-label={t('Field. N selects the next object, H its next handle, and the arrow keys move them.')}
          tabIndex={-1}
        >
          <Still board={board} onField={props.onField} />
        </div>
        <Status board={board} onShow={show} />
        <Toolbar board={board} panZoom={panZoom} panelOpen={panelOpen} />
      </div>
      <Panel board={board} tab={tab} search={search} own={own} />
    </main>
  );
}
