import { useLayoutEffect } from 'preact/hooks';
import { device } from '../../platform/input/device.ts';
import { Icon } from '../../ui/icon.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import type { Prompt } from '../field/notes.tsx';
import { gestureOverlay } from './gesture.ts';
import './lesson.css';
import type { Session } from './session.ts';

/** The control that is being taught, if any. Its gesture is acted out on the field meanwhile. */
export function useLesson({ coach, field, phase, rewinding }: Session): Prompt | undefined {
  const teaching = phase.value === 'playing' && !rewinding.value ? coach.teaching.value : undefined;
  const { run, surface, overlays } = field.value;
  const inHand = device.value;
  const gesture = teaching?.lesson.gesture;
  useLayoutEffect(() => {
    if (!gesture || teaching?.isDone || inHand === 'gamepad') return undefined;
    const overlay = gestureOverlay(surface, inHand, () => gesture(run.level, run.state));
    overlays.add(overlay);
    return () => void overlays.delete(overlay);
  }, [teaching, overlays, inHand]);
  if (!teaching) return undefined;
  const { lesson, text, isDone } = teaching;
  return {
    id: text,
    under: gesture?.(run.level, run.state).from,
    content: (
      <span key={lesson.id} class={isDone ? 'lesson done' : 'lesson'}>
        <PromptText text={text} />
        {isDone && <Icon name="check" />}
      </span>
    ),
  };
}
