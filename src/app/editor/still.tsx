import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { everyFrame } from '../../platform/ticker.ts';
import type { Field } from '../field/field.ts';
import { FieldView } from '../field/field-view.tsx';
import type { Board } from './board.ts';
import { raiseSelectedNotes } from './note-objects.ts';
import { Painter } from './painter.ts';

const STIRRING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'click', 'wheel', 'keydown', 'resize'];

/** The level's start as the game draws it, under the editor's marks. */
export function Still({ board, onField }: { board: Board; onField?(field: Field): unknown }): JSX.Element {
  const field = board.field.value;
  const painter = useMemo(() => new Painter(board), []);
  useLayoutEffect(() => {
    const cleanUp = onField?.(field);
    // Only now, so that no frame paints a still before its notes are on it.
    painter.show(field);
    return () => {
      field.overlays.delete(painter);
      if (typeof cleanUp === 'function') cleanUp();
    };
  }, [field]);
  useLayoutEffect(() => raiseSelectedNotes(board.editing, field), [field, board.editing.selection.value]);
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    for (const type of STIRRING_EVENTS)
      addEventListener(type, () => painter.stir(), { signal: lifetime.signal, passive: true });
    const stop = everyFrame((seconds) => painter.frame(seconds));
    return () => {
      stop();
      lifetime.abort();
    };
  }, []);
  return <FieldView field={field} mode="edit" />;
}
