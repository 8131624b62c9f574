import type { Point } from '../../core/geometry.ts';
import { isWithin, pathKey, valueAt } from '../../core/paths.ts';
import type { Path } from '../../games/editor-contract.ts';
import { isTyping } from '../../platform/input/controls.ts';
import type { Board } from './board.ts';
import { addCopies, editsFor, isListed, removeSelection, shiftEdits } from './operations.ts';
import { ARROWS, type PanZoom } from './pan-zoom.ts';
import { gridStep } from './picking.ts';

const BIG_NUDGE = 10;

interface Copy {
  list: Path;
  value: unknown;
}

/** By game, so that objects can be carried from one level or stage to another. */
const clipboards = new Map<string, Copy[]>();

function copiesOf({ editing }: Board): Copy[] {
  const listed = editing.selection.value.filter(isListed);
  return listed.map((path) => ({ list: path.slice(0, -1), value: valueAt(editing.json.value, path) }));
}

function shift(board: Board, by: Point, gesture: unknown): void {
  const { editing } = board;
  const edits = shiftEdits(editing, editing.json.value, board.selected, by);
  board.report(editing.apply(edits, { gesture, careful: true }));
}

/** Adds the copies a little aside, so that they do not hide what they were made from. */
function addAside(board: Board, copies: readonly Copy[]): void {
  const gesture = {};
  const aside = gridStep(board.camera.scale);
  if (copies.length > 0 && board.report(addCopies(board.editing, copies, gesture)))
    shift(board, { x: aside, y: aside }, gesture);
}

export function duplicate(board: Board): void {
  addAside(board, copiesOf(board));
}

export function remove(board: Board): void {
  board.report(removeSelection(board.editing));
}

function copy(board: Board): void {
  const copies = copiesOf(board);
  if (copies.length > 0) clipboards.set(board.editing.level.game, copies);
}

function cut(board: Board): void {
  copy(board);
  remove(board);
}

function paste(board: Board): void {
  const { kit, level, stage } = board.editing;
  const stages = kit.stages?.list;
  const here = ({ list, value }: Copy): Copy => {
    if (stages && isWithin(list, stages)) return { list: list.with(stages.length, stage.value), value };
    return { list, value: list[0] === 'notes' ? { ...(value as object), stage: stage.value } : value };
  };
  addAside(board, (clipboards.get(level.game) ?? []).map(here));
}

/** Selects the next object, or the one before. */
export function selectOnward(board: Board, direction: 1 | -1): void {
  const objects = [...new Map(board.objects.map((object) => [pathKey(object.path), object])).values()];
  const at = objects.findIndex((object) => board.isSelected(object));
  const next = objects.at((at < 0 && direction < 0 ? -1 : at + direction) % objects.length);
  if (!next) return;
  board.select([next]);
  board.reveal(next);
}

function nextHandle({ activeHandle, handles }: Board): void {
  const next = (activeHandle.value ?? -1) + 1;
  activeHandle.value = next < handles.length ? next : undefined;
}

function nudge(board: Board, direction: Point, isBig: boolean): void {
  const { editing } = board;
  const step = board.step * (isBig ? BIG_NUDGE : 1);
  const active = board.handles[board.activeHandle.value ?? -1];
  const anchor = active?.handle ?? board.selected[0];
  const wanted = { x: anchor.x + direction.x * step, y: anchor.y + direction.y * step };
  const to = board.snapping.value ? board.snap(wanted) : wanted;
  // A run of nudges to one thing is one step of undo.
  const gesture = active
    ? `nudge ${pathKey(active.object.path)} ${active.handle.label}`
    : editing.selection.value;
  if (active) {
    const edits = editsFor(editing, editing.json.value, active.object.path, active.handle.dragTo(to));
    board.report(editing.apply(edits, { gesture, careful: true }));
  } else shift(board, { x: to.x - anchor.x, y: to.y - anchor.y }, gesture);
  board.reveal(to);
}

function backOut(board: Board, panZoom: PanZoom): void {
  if (panZoom.isGrabbing) panZoom.cancel();
  else if (board.tool.value) board.tool.value = undefined;
  else if (board.activeHandle.value !== undefined) board.activeHandle.value = undefined;
  else board.select([]);
}

export function toggle(setting: { value: boolean }): void {
  setting.value = !setting.value;
}

/** By the letter on the key, since that is how these are remembered on every layout. */
const SHORTCUTS = new Map<string, (board: Board, panZoom: PanZoom) => void>([
  ['ctrl+z', ({ editing }) => editing.undo()],
  ['ctrl+shift+z', ({ editing }) => editing.redo()],
  ['ctrl+y', ({ editing }) => editing.redo()],
  ['ctrl+a', (board) => board.select(board.objects)],
  ['ctrl+d', duplicate],
  ['ctrl+c', copy],
  ['ctrl+x', cut],
  ['ctrl+v', paste],
  ['delete', remove],
  ['backspace', remove],
  ['escape', backOut],
  ['n', (board) => selectOnward(board, 1)],
  ['shift+n', (board) => selectOnward(board, -1)],
  ['h', nextHandle],
  ['g', ({ snapping }) => toggle(snapping)],
  ['f', (board) => board.fit()],
]);

/** Returns whether the key did something. */
export function onBoardKey(board: Board, panZoom: PanZoom, event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  const target = event.target as Element;
  const isControl = event.ctrlKey || event.metaKey;
  if (altKey || (isTyping(event) && !(isControl && target.matches('select')))) return false;
  // On a layout without Latin letters, the key's place names it.
  const letter = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) ? event.code.replace('Key', '') : key;
  const shortcut = SHORTCUTS.get(
    `${isControl ? 'ctrl+' : ''}${shiftKey ? 'shift+' : ''}${letter.toLowerCase()}`,
  );
  if (panZoom.isGrabbing && shortcut !== backOut) return shortcut !== undefined;
  // Held over from play, where it rewinds, Backspace must not delete.
  if (shortcut === remove && event.repeat) return true;
  if (shortcut === copy && getSelection()?.isCollapsed === false) return false;
  const arrow = ARROWS[key];
  if (shortcut) shortcut(board, panZoom);
  else if (arrow && target.closest('.editor-tab')) return false;
  else if (arrow && !isControl && board.selected.length > 0) nudge(board, board.inWorld(arrow), shiftKey);
  else return panZoom.onKey(event);
  return true;
}
