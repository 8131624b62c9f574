import { line, linear, mix, withAlpha } from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import { put } from '../../../../render/staging.ts';
import type { BossSpec, Level } from '../../model/schema.ts';
import { bossBodySprite, paintBossFace } from '../art/bosses.ts';
import { AT_EASE, type PipLook, type Pose, paintPip } from '../art/pip.ts';
import { placed, SCENERY, TILE_WIDTH } from '../art/scenery.ts';

/** Where the ground is on the stage. */
export const FLOOR = 165;

/** A world's land, `reach` to either side of (0, 0) on its floor. */
export function paintLand(pen: Pen, backdrop: Level['backdrop'], reach: number, seconds: number): void {
  const { haze, tile } = SCENERY[backdrop];
  pen.fillStyle = linear(pen, 0, -480, 0, 0, [
    [0, withAlpha(haze[0], 0)],
    [0.55, withAlpha(haze[0], 0.26)],
    [1, withAlpha(haze[1], 0.55)],
  ]);
  pen.fillRect(-reach, -480, 2 * reach, 480);
  const tilesEachWay = Math.ceil(reach / TILE_WIDTH - 0.5);
  for (let i = -tilesEachWay; i <= tilesEachWay; i++)
    placed(pen, (i - 0.5) * TILE_WIDTH, 0, 1, 0, () => tile(pen, seconds));
}

export function paintSet(pen: Pen, backdrop: Level['backdrop'], seconds: number): void {
  const reach = 1350;
  placed(pen, 0, FLOOR, 1, 0, () => paintLand(pen, backdrop, reach, seconds));
  pen.fillStyle = linear(pen, 0, FLOOR, 0, FLOOR + 260, [
    [0, mix(SCENERY[backdrop].haze[0], '#070b1e', 0.6)],
    [1, '#070b1e'],
  ]);
  pen.fillRect(-reach, FLOOR, 2 * reach, 2000);
  line(pen, `M${-reach} ${FLOOR}H${reach}`, SCENERY[backdrop].haze[1], 3);
}

/** Pip, `size` times as large as in play, with the wheel at (x, y). */
export function paintHero(
  pen: Pen,
  look: PipLook,
  x: number,
  y: number,
  size: number,
  pose: Partial<Pose> = {},
): void {
  placed(pen, x, y, size, 0, () =>
    paintPip(pen, { ...AT_EASE, mood: 'happy', look, rolled: x / size, ...pose }),
  );
}

export function paintBeaten(
  pen: Pen,
  look: BossSpec['look'],
  x: number,
  y: number,
  radius: number,
  angle: number,
): void {
  put(pen, bossBodySprite(look), x, y, radius, angle);
  placed(pen, x, y, radius, angle, () =>
    paintBossFace(pen, look, { gaze: { x: 0, y: 0 }, anger: 0, wincing: true }),
  );
}

export function hop(seconds: number, height: number): number {
  return height * Math.abs(Math.sin(seconds * 3.6));
}
