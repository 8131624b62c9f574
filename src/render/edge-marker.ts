import type { Point } from '../core/geometry.ts';
import { inkCaption } from './daylight.ts';
import { disc, polygon, ring } from './paint.ts';
import type { Sprite } from './sprite.ts';
import type { Viewport } from './viewport.ts';

export interface Marker {
  sprite: Sprite;
  colour: string;
  /** Such as the distance. */
  label?: string;
}

const MARGIN_PX = 28;
const BADGE_PX = 14;

/** Points from the screen's edge to a world point that is out of view. Leaves the pen `inScreen`. */
export function drawEdgeMarker(viewport: Viewport, target: Point, { sprite, colour, label }: Marker): void {
  const { camera, insets, uiScale } = viewport;
  const pen = viewport.inScreen();
  const at = camera.toScreen(target);
  if (at.x >= 0 && at.x <= camera.width - insets.right && at.y >= 0 && at.y <= camera.height - insets.bottom)
    return;
  const halfWidth = (camera.width - insets.left - insets.right) / 2;
  const halfHeight = (camera.height - insets.top - insets.bottom) / 2;
  const dx = at.x - insets.left - halfWidth;
  const dy = at.y - insets.top - halfHeight;
  const margin = MARGIN_PX * uiScale;
  const share = Math.min((halfWidth - margin) / Math.abs(dx), (halfHeight - margin) / Math.abs(dy));
  const place = { x: insets.left + halfWidth + dx * share, y: insets.top + halfHeight + dy * share };
  const angle = Math.atan2(dy, dx);
  const around = (turn: number, reach: number): number[] => [
    Math.cos(angle + turn) * reach,
    Math.sin(angle + turn) * reach,
  ];
  const reach = (BADGE_PX + 4) * uiScale;
  viewport.labels.reserve({ x: place.x - reach, y: place.y - reach, width: 2 * reach, height: 2 * reach });
  viewport.around(place);
  polygon(pen, [...around(0, BADGE_PX + 10), ...around(0.5, BADGE_PX), ...around(-0.5, BADGE_PX)], colour);
  disc(pen, 0, 0, BADGE_PX, '#0b1230dd');
  ring(pen, 0, 0, BADGE_PX, colour, 1.5);
  const [labelX, labelY] = around(Math.PI, BADGE_PX + 13 + 10 * Math.abs(Math.cos(angle)));
  viewport.inScreen();
  const wanted = { x: place.x + labelX * uiScale, y: place.y + labelY * uiScale };
  const free = label && viewport.labels.place(label, 12 * uiScale, wanted, [0, 1, -1, 2, -2]);
  if (free) inkCaption(pen, label, free.x, free.y, colour, 12 * uiScale);
  viewport.icon(sprite, place.x, place.y, BADGE_PX * 0.62 * uiScale);
}
