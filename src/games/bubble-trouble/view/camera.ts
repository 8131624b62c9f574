import { type Box, clamp, lerp } from '../../../core/geometry.ts';
import { device } from '../../../platform/input/device.ts';
import type { Insets } from '../../../render/camera.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Level } from '../model/schema.ts';
import { FLOOR_PX, POST_PX } from './art/materials.ts';

/** How much of each post is always in view. */
const WALL_PX = 18;
/** On a narrow screen the view closes in until the field is this share of its height, or this wide. */
const TALL_SHARE = 0.54;
const NARROWEST_VIEW_PX = 500;
/** A field wider than this is followed on any screen, and fills its height. */
const WIDE_FIELD_PX = 1300;
const FOLLOW_RATE = 6;
/** Room for the touch controls, in CSS pixels; keep in step with hud.css. */
const THUMB_ROW_PX = 140;
const THUMB_COLUMN_PX = 150;

export function framed({ width, height }: Level): Box {
  return { x: -WALL_PX, y: -POST_PX, width: width + 2 * WALL_PX, height: height + POST_PX + FLOOR_PX };
}

function clearOfThumbs({ insets, camera, mayBePlayed }: Viewport): Insets {
  if (device.value !== 'touch' || !mayBePlayed) return insets;
  if (camera.height >= camera.width) return { ...insets, bottom: Math.max(insets.bottom, THUMB_ROW_PX) };
  return { ...insets, left: insets.left + THUMB_COLUMN_PX, right: insets.right + THUMB_COLUMN_PX };
}

/** Shows the whole field where it fits well, and otherwise follows `focusX`, if there is one. Returns whether it follows. */
export function frameField(
  viewport: Viewport,
  level: Level,
  focusX: number | undefined,
  snap: boolean,
): boolean {
  const { camera } = viewport;
  const box = framed(level);
  const insets = clearOfThumbs(viewport);
  const before = camera.x;
  camera.fit(box, insets);
  const across = camera.width - insets.left - insets.right;
  const closer = Math.min(
    (camera.height - insets.top - insets.bottom) / box.height,
    ((level.width > WIDE_FIELD_PX && !level.versus ? 1 : TALL_SHARE) * camera.height) / box.height,
    across / NARROWEST_VIEW_PX,
  );
  if (focusX === undefined || closer <= camera.scale) return false;
  const width = across / closer;
  camera.fit({ ...box, x: clamp(focusX - width / 2, box.x, box.x + box.width - width), width }, insets);
  if (!snap && !viewport.resized)
    camera.x = lerp(before, camera.x, 1 - Math.exp(-FOLLOW_RATE * viewport.deltaSeconds));
  return true;
}
