import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../platform/settings.ts';
import { everyFrame } from '../../platform/ticker.ts';
import type { Field } from '../field/field.ts';
import { FieldView } from '../field/field-view.tsx';
import type { Board } from './board.ts';
import { drawMarks } from './marks.ts';

const STIRRING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'click', 'wheel', 'keydown', 'resize'];
const AWAKE_SECONDS = 0.3;
/** The least time between paints at rest: enough for idle animation or, without it, for late feedback. */
const RESTING_SECONDS = { animated: 0.03, still: 0.25 };

/** Paints every frame while the user is busy, and fewer at rest: an editor stays open for hours. */
function keepPainting(shown: { current: Field }): () => void {
  let [restedSeconds, owedSeconds] = [0, 0];
  let painted: Field | undefined;
  const lifetime = new AbortController();
  const stir = (): void => {
    restedSeconds = 0;
  };
  for (const type of STIRRING_EVENTS)
    addEventListener(type, stir, { signal: lifetime.signal, passive: true });
  const stop = everyFrame((seconds) => {
    restedSeconds += seconds;
    owedSeconds += seconds;
    const isResting = restedSeconds > AWAKE_SECONDS && painted === shown.current;
    if (isResting && owedSeconds < RESTING_SECONDS[reducedMotion.value ? 'still' : 'animated']) return;
    painted = shown.current;
    painted.paint('edit', owedSeconds);
    owedSeconds = 0;
  });
  return () => {
    stop();
    lifetime.abort();
  };
}

/** The level's start as the game draws it, under the editor's marks. */
export function Still({ board, onField }: { board: Board; onField?(field: Field): unknown }): JSX.Element {
  const field = board.field.value;
  const shown = useRef(field);
  useLayoutEffect(() => {
    const cleanUp = onField?.(field);
    const marks = {
      steerCamera: () => {
        board.steerCamera();
        return true;
      },
      draw: () => drawMarks(board),
    };
    field.overlays.add(marks);
    // Set only now, so that no frame paints a still before its notes and marks are on it.
    shown.current = field;
    return () => {
      field.overlays.delete(marks);
      if (typeof cleanUp === 'function') cleanUp();
    };
  }, [field]);
  useLayoutEffect(() => keepPainting(shown), []);
  return <FieldView field={field} mode="edit" />;
}
