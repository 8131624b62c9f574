import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { everyFrame } from '../../platform/ticker.ts';
import { FieldView } from '../field/field-view.tsx';
import type { Playfield } from '../field/playfield.ts';
import type { Board } from './board.ts';
import { raiseSelectedNotes } from './note-objects.ts';
import { Painter } from './painter.ts';

const STIRRING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'click', 'wheel', 'keydown', 'resize'];

/** The level's start as the game draws it, under the editor's marks. */
export function Still({
  board,
  onField,
}: {
  board: Board;
  onField?(playfield: Playfield): unknown;
}): JSX.Element {
  const playfield = board.field.value;
  const painter = useMemo(() => new Painter(board), []);
  useLayoutEffect(() => {
    const cleanUp = onField?.(playfield);
    // Only now, so that no frame paints a still before its notes are on it.
    painter.show(playfield);
    return () => {
      playfield.overlays.delete(painter);
      if (typeof cleanUp === 'function') cleanUp();
    };
  }, [playfield]);
  useLayoutEffect(
    () => raiseSelectedNotes(board.editing, playfield),
    [playfield, board.editing.selection.value],
  );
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
  return <FieldView playfield={playfield} mode="edit" />;
}
