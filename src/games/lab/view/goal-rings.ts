import type { Point } from '../../../core/geometry.ts';
import { ink } from '../../../render/daylight.ts';
import { ring, withAlpha } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import { type Goal, otherOf } from '../mission/goals.ts';
import { idOfName, type Scene } from '../model/scene.ts';

const COLOURS = { goal: '#ffd166', bound: '#ff8a9b' };
/** A dashed circle far larger than the screen costs a dash for all of its length. */
const LARGEST_RING_PX = 20_000;

function radiiOf(goal: Goal): number[] {
  if (goal.kind === 'reach' || goal.kind === 'escape') return [goal.distance];
  return goal.kind === 'orbit' || goal.kind === 'survive' ? [goal.minDistance, goal.maxDistance] : [];
}

/** A ring at each distance that a mission's goals name. */
export function drawGoalRings(
  viewport: Viewport,
  scene: Scene,
  placeOf: (id: number) => Point | undefined,
): void {
  const { camera, uiScale } = viewport;
  const pen = viewport.inScreen();
  pen.setLineDash([3 * uiScale, 5 * uiScale]);
  for (const goal of scene.mission?.goals ?? []) {
    const place = placeOf(idOfName(scene, otherOf(goal)));
    if (!place) continue;
    const { x, y } = camera.toScreen(place);
    const colour = withAlpha(ink(goal.kind === 'survive' ? COLOURS.bound : COLOURS.goal), 0.8);
    for (const px of radiiOf(goal).map((radius) => radius * camera.scale))
      if (px > 0 && px < LARGEST_RING_PX) ring(pen, x, y, px, colour, 1.5 * uiScale);
  }
  pen.setLineDash([]);
}
