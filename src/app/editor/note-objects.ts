import type { Point } from '../../core/geometry.ts';
import type { Note } from '../../core/level.ts';
import { t } from '../../core/words.ts';
import type { EditorObject } from '../../games/editor-contract.ts';
import { noteOrigin } from '../field/notes.tsx';
import type { Playfield } from '../field/playfield.ts';
import type { Editing } from './editing.ts';

const ARROW_HANDLE_GAP_PX = 18;
const UNMEASURED_PX = { offsetWidth: 80, offsetHeight: 32 };

function noteObject(
  playfield: Playfield,
  note: Note,
  index: number,
  label: typeof UNMEASURED_PX,
): EditorObject {
  const { scale, rotation } = playfield.surface.viewport.camera;
  const origin = noteOrigin(playfield, note) ?? { x: 0, y: 0 };
  const [x, y] = [origin.x + note.x, origin.y + note.y];
  const onScreen = [label.offsetWidth / scale, label.offsetHeight / scale];
  // A label stays upright on a turned field.
  const [width, height] = rotation ? onScreen.toReversed() : onScreen;
  const hasArrow = note.arrowX !== 0 || note.arrowY !== 0;
  const isOnLabel = (to: Point): boolean => Math.abs(to.x - x) < width / 2 && Math.abs(to.y - y) < height / 2;
  return {
    path: ['notes', index],
    label: t('Note {number}', { number: index + 1 }),
    x,
    y,
    shape: { width, height },
    moveTo: (to) => ({ x: to.x - origin.x, y: to.y - origin.y }),
    handles: [
      {
        kind: 'point',
        label: t('Arrow'),
        x: x + note.arrowX,
        y: y + (hasArrow ? note.arrowY : height / 2 + ARROW_HANDLE_GAP_PX / scale),
        dragTo: (to) => (isOnLabel(to) ? { arrowX: 0, arrowY: 0 } : { arrowX: to.x - x, arrowY: to.y - y }),
      },
    ],
  };
}

/** The notes of the stage in the field, each with its label once that is on the page. */
function labelledNotes(
  editing: Editing,
  playfield: Playfield,
): { note: Note; index: number; label?: HTMLElement }[] {
  const { notes } = editing.level;
  const holder = playfield.surface.viewport.canvas.closest('.editor-field');
  const labels = notes.length > 0 ? [...(holder?.querySelectorAll<HTMLElement>('.note') ?? [])] : [];
  // Without stages of its own in the editor, a game's field holds a label for every note.
  return notes.flatMap((note, index) => {
    const isHere = note.stage === editing.stage.value;
    const label = isHere || !editing.kit.stages ? labels.shift() : undefined;
    return isHere ? [{ note, index, label }] : [];
  });
}

/** Labels keep one size on screen, so these follow the zoom. */
export function noteObjects(editing: Editing, playfield: Playfield): EditorObject[] {
  return labelledNotes(editing, playfield).map(({ note, index, label = UNMEASURED_PX }) =>
    noteObject(playfield, note, index, label),
  );
}

/** Notes that are shown at different times may share a place, and all show while editing. */
export function raiseSelectedNotes(editing: Editing, playfield: Playfield): void {
  const selected = editing.selection.value.filter(([list]) => list === 'notes').map(([, index]) => index);
  for (const { index, label } of labelledNotes(editing, playfield))
    label?.classList.toggle('raised', selected.includes(index));
}
