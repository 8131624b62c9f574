import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { device } from '../../platform/input/device.ts';
import { Icon } from '../../ui/icon.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import { gestureOverlay } from './gesture.ts';
import './lesson.css';
import type { Session } from './session.ts';

/** The control that is being taught, if any. */
export function LessonPrompt({ session }: { session: Session }): JSX.Element | null {
  const teaching = session.coach.teaching.value;
  const playfield = session.field.value;
  const inHand = device.value;
  useLayoutEffect(() => {
    const gesture = teaching?.lesson.gesture;
    if (!gesture || teaching.isDone || inHand === 'gamepad') return undefined;
    const { run, surface, overlays } = playfield;
    const overlay = gestureOverlay(surface, inHand, () => gesture(run.level, run.state));
    overlays.add(overlay);
    return () => void overlays.delete(overlay);
  }, [teaching, playfield, inHand]);
  if (!teaching) return null;
  return (
    <span key={teaching.lesson.id} class={teaching.isDone ? 'lesson done' : 'lesson'}>
      <PromptText text={teaching.text} />
      {teaching.isDone && <Icon name="check" />}
    </span>
  );
}
