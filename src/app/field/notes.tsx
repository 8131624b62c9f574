import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, type Point } from '../../core/geometry.ts';
import type { Note } from '../../core/level.ts';
import type { Frame } from '../../games/view-contract.ts';
import { arrow } from '../../render/paint.ts';
import { PromptText } from '../../ui/prompt.tsx';
import type { Field } from './field.ts';

const ARROW_COLOUR = '#e9eeffcc';
const EDGE_PX = 6;

/** Where a note's `x` and `y` are measured from, or nothing if the body that it follows is gone. */
export function noteOrigin({ model, run, motion }: Field, note: Note): Point | undefined {
  if (!note.follows) return { x: 0, y: 0 };
  const bodies = run.game.bodies(run.state);
  for (let i = 0; i < bodies.count; i++) {
    if (model.bodyName(run.level, run.state, i) === note.follows) return { x: motion.x[i], y: motion.y[i] };
  }
  return undefined;
}

function isDue(field: Field, note: Note, { mode, gameSeconds }: Frame<unknown>): boolean {
  const { phase, stage } = field.run.status;
  const onTime = gameSeconds >= note.fromSeconds && gameSeconds < note.untilSeconds && phase === 'playing';
  return note.stage === stage && (mode === 'edit' || onTime);
}

function place(field: Field, note: Note, label: HTMLElement, origin: Point, isKeptInView: boolean): void {
  const { stage } = field.surface;
  const { camera, insets } = stage;
  const wanted = camera.toScreen({ x: origin.x + note.x, y: origin.y + note.y });
  const halfWidth = label.offsetWidth / 2 + EDGE_PX;
  const halfHeight = label.offsetHeight / 2 + EDGE_PX;
  const inView = {
    x: clamp(wanted.x, insets.left + halfWidth, camera.width - insets.right - halfWidth),
    y: clamp(wanted.y, insets.top + halfHeight, camera.height - insets.bottom - halfHeight),
  };
  const { x, y } = isKeptInView ? inView : wanted;
  label.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
  if (note.arrowX === 0 && note.arrowY === 0) return;
  const tip = camera.toScreen({ x: origin.x + note.x + note.arrowX, y: origin.y + note.y + note.arrowY });
  const [dx, dy] = [tip.x - x, tip.y - y];
  const inside = Math.min(halfWidth / Math.abs(dx), halfHeight / Math.abs(dy));
  if (inside < 1)
    arrow(
      stage.inScreen(),
      x + dx * inside,
      y + dy * inside,
      dx * (1 - inside),
      dy * (1 - inside),
      ARROW_COLOUR,
      2.5,
    );
}

/** The level's teaching text, kept upright, readable and on screen whatever the camera does. */
export function Notes({ field }: { field: Field }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { notes } = field.run.level;
  useLayoutEffect(() => {
    const overlay = {
      draw(frame: Frame<unknown>): void {
        notes.forEach((note, i) => {
          const label = holder.current?.children[i] as HTMLElement;
          const origin = isDue(field, note, frame) ? noteOrigin(field, note) : undefined;
          label.classList.toggle('shown', origin !== undefined);
          if (origin) place(field, note, label, origin, frame.mode !== 'edit');
        });
      },
    };
    field.overlays.add(overlay);
    return () => void field.overlays.delete(overlay);
  }, [field]);
  return (
    <div ref={holder}>
      {notes.map((note, i) => (
        <p key={i} class="note">
          <PromptText text={note.text} />
        </p>
      ))}
    </div>
  );
}
