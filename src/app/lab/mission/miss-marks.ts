import { distance, length, type Point } from '../../../core/geometry.ts';
import { formatMeasure } from '../../../core/measures.ts';
import { shownText, t } from '../../../core/words.ts';
import { type Goal, type GoalResult, type MissionVerdict, otherOf } from '../../../games/missions.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { disc, ring, strokeWith, trace } from '../../../render/paint.ts';
import type { Picture } from '../../inspector/draw/picture.ts';
import { toFrame } from '../../inspector/reference-frame.ts';

const COLOUR = '#ff8a9b';
const ROOMY_PX = 400;

/** The two bodies where they were nearest, and the gap between them. */
function drawMiss(picture: Picture, goal: Goal, { best, miss }: GoalResult): void {
  const { inspection, pen, size } = picture;
  if (!best || !miss || !('value' in miss) || !['far', 'fast', 'too-near'].includes(miss.kind)) return;
  const { history, units, playfield } = inspection;
  const slotTime = Math.round(best.time / history.sampleTime) * history.sampleTime;
  const sample = history.at(slotTime) ?? history.at(slotTime - history.sampleTime);
  if (!sample && inspection.frame.peek().kind !== 'rest') return;
  const pose = inspection.poseAt(sample ?? picture.bodies);
  const at = (x: number, y: number): Point => picture.project(toFrame(pose, { x, y }));
  const [target, body] = [at(best.targetX, best.targetY), at(best.targetX + best.x, best.targetY + best.y)];
  const colour = ink(COLOUR);
  trace(pen, [body.x, body.y, target.x, target.y]);
  strokeWith(pen, colour, 2.5 * size);
  disc(pen, body.x, body.y, 4.5 * size, colour);
  ring(pen, target.x, target.y, 9 * size, colour, 2 * size);
  const figure =
    miss.kind === 'fast'
      ? formatMeasure(units, 'speed', length(best.vx, best.vy))
      : formatMeasure(units, 'length', miss.value, 2);
  const other = shownText(otherOf(goal));
  const sentence =
    miss.kind === 'fast'
      ? t('Too fast: {speed}', { speed: figure })
      : miss.kind === 'far'
        ? t('Missed {other} by {gap}', { other, gap: figure })
        : t('Only {gap} from {other}', { other, gap: figure });
  const top = { x: (body.x + target.x) / 2, y: Math.min(body.y, target.y) };
  const place = distance(body, target) > 200 * size ? { x: top.x, y: (body.y + target.y) / 2 } : top;
  // On a small field the whole sentence would lie across the orbits, and the verdict says it anyway.
  const isRoomy = Math.min(picture.free.width, picture.free.height) > ROOMY_PX * size;
  const text = isRoomy ? sentence : figure;
  const label =
    picture.isOnScreen(place) &&
    playfield.surface.viewport.labels.place(text, 15 * size, place, [-1.4, -2.6, 2, 3.2, -3.8, 4.4]);
  if (label) inkCaption(pen, text, label.x, label.y, COLOUR, 15 * size);
}

export function drawMisses(picture: Picture, goals: readonly Goal[], verdict: MissionVerdict): void {
  picture.inspection.playfield.surface.viewport.inScreen();
  for (const [i, result] of verdict.goals.entries())
    if (result.state !== 'met') drawMiss(picture, goals[i], result);
}
