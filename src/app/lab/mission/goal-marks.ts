import { indexOfBody } from '../../../core/body-index.ts';
import { distance, length, type Point } from '../../../core/geometry.ts';
import { formatMeasure } from '../../../core/measures.ts';
import { type Goal, type GoalResult, otherOf } from '../../../games/missions.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { disc, ring, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Picture } from '../../inspector/draw/picture.ts';
import { toFrame } from '../../inspector/reference-frame.ts';
import type { Experiment } from '../experiment.ts';
import type { Assignment } from './assignment.ts';

const COLOURS = { goal: '#ffd166', bound: '#ff8a9b', miss: '#ff8a9b' };
/** A dashed circle far larger than the screen costs a dash for all of its length. */
const LARGEST_RING_PX = 20_000;

function ringsOf(goal: Goal): [radius: number, colour: string][] {
  if (goal.kind === 'reach' || goal.kind === 'escape') return [[goal.distance, COLOURS.goal]];
  if (goal.kind !== 'orbit' && goal.kind !== 'survive') return [];
  const colour = goal.kind === 'orbit' ? COLOURS.goal : COLOURS.bound;
  return [goal.minDistance, goal.maxDistance].map((radius) => [radius, colour]);
}

function drawRings(picture: Picture, index: number, goal: Goal): void {
  const { pen, camera, size } = picture;
  const { x, y } = picture.place(index);
  for (const [radius, colour] of ringsOf(goal)) {
    const px = radius * camera.scale;
    if (px === 0 || px > LARGEST_RING_PX) continue;
    pen.setLineDash([3 * size, 5 * size]);
    ring(pen, x, y, px, withAlpha(ink(colour), 0.8), 1.5 * size);
    pen.setLineDash([]);
  }
}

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
  const colour = ink(COLOURS.miss);
  trace(pen, [body.x, body.y, target.x, target.y]);
  strokeWith(pen, colour, 2.5 * size);
  disc(pen, body.x, body.y, 4.5 * size, colour);
  ring(pen, target.x, target.y, 9 * size, colour, 2 * size);
  const gap = formatMeasure(units, 'length', miss.value, 2);
  const text =
    miss.kind === 'fast'
      ? `Too fast: ${formatMeasure(units, 'speed', length(best.vx, best.vy))}`
      : miss.kind === 'far'
        ? `Missed ${otherOf(goal)} by ${gap}`
        : `Only ${gap} from ${otherOf(goal)}`;
  const top = { x: (body.x + target.x) / 2, y: Math.min(body.y, target.y) };
  const place = distance(body, target) > 200 * size ? { x: top.x, y: (body.y + target.y) / 2 } : top;
  const label =
    picture.isOnScreen(place) &&
    playfield.surface.viewport.labels.place(text, 15 * size, place, [-1.4, -2.6, 2, 3.2]);
  if (label) inkCaption(pen, text, label.x, label.y, COLOURS.miss, 15 * size);
}

/** The distances that the goals name, and after a verdict each miss. */
export function drawGoals(
  picture: Picture,
  { hands, burns }: Experiment,
  { scene, verdict }: Assignment,
): void {
  picture.inspection.playfield.surface.viewport.inScreen();
  for (const [i, goal] of scene.mission.goals.entries()) {
    const other = indexOfBody(picture.bodies, hands.kit.idOfName(hands.level, otherOf(goal)));
    if (other >= 0) drawRings(picture, other, goal);
    const result = verdict.peek()?.goals[i];
    if (result && result.state !== 'met' && !burns.isOpen.peek()) drawMiss(picture, goal, result);
  }
}
