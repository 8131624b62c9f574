import { distance, type Point } from '../../../core/geometry.ts';
import { shownText } from '../../../core/words.ts';
import { drawEdgeMarker } from '../../../render/edge-marker.ts';
import { freeArea, type Viewport } from '../../../render/viewport.ts';
import { nameOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';
import { bodyColour } from './colours.ts';
import { ballSprite } from './sprites.ts';

/** In a longer list, only the first bodies get a pointer. */
const MOST_POINTED_AT = 30;
const APART_PX = 64;
const LABEL_CHARACTERS = 12;

/** Points from the edge of the field to the listed bodies that are out of view, leaving out any that would overlap. */
export function drawPointers(
  viewport: Viewport,
  scene: Scene,
  placeOf: (id: number) => Point | undefined,
): void {
  const { x, y, width, height } = freeArea(viewport);
  const taken: Point[] = [];
  for (let id = 0; id < Math.min(scene.bodies.length, MOST_POINTED_AT); id++) {
    const place = placeOf(id);
    if (!place) continue;
    const at = viewport.camera.toScreen(place);
    const [dx, dy] = [at.x - x - width / 2, at.y - y - height / 2];
    const share = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
    const onEdge = { x: dx * share, y: dy * share };
    if (share >= 1 || taken.some((other) => distance(other, onEdge) < APART_PX * viewport.uiScale)) continue;
    taken.push(onEdge);
    const colour = bodyColour(scene, id);
    const label = shownText(nameOfId(scene, id)).slice(0, LABEL_CHARACTERS);
    drawEdgeMarker(viewport, place, { sprite: ballSprite(colour), colour, label });
  }
}
