import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { clamp, distance, type Point } from '../../../core/geometry.ts';
import { disc, ring, strokeWith } from '../../../render/paint.ts';
import { type Heap, solidAt } from '../model/loose/heap.ts';
import type { Piece } from '../model/loose/kinds.ts';
import type { Solid } from '../model/loose/solid.ts';
import { bossSprite, boulderSprite, boxSprite, magpieSprite } from './art/loose.ts';
import type { MagpieMood } from './art/magpie.ts';
import { AMBER, coxinhaSprite, snackSprite } from './art/sprites.ts';
import type { Scene } from './draw-course.ts';

/** A magpie takes fright when Toshi is this near. */
const ALARM_PX = 220;

function moodOf(solid: Solid, health: number, toshi?: Point): MagpieMood {
  if (toshi && distance(toshi, solid) < ALARM_PX + solid.radius) return 'alarmed';
  return health < 0.6 ? 'bruised' : 'smug';
}

/** He stays upright, with the prize below him and his health round him. */
function drawBoss({ viewport, course }: Scene, radius: number, health: number, mood: MagpieMood): void {
  const { pen, seconds, camera } = viewport;
  pen.rotate(-camera.rotation);
  viewport.glow('#b06bff', 0, 0, radius * 2.4, 0.4);
  ring(pen, 0, 0, radius + 11, '#ffffff24', 6);
  pen.beginPath();
  pen.arc(0, 0, radius + 11, -Math.PI / 2, Math.PI * (2 * health - 0.5));
  strokeWith(pen, '#ff5d6c', 6);
  viewport.sprite(bossSprite(mood), 0, 0, radius, 0.06 * Math.sin(seconds * (mood === 'smug' ? 2 : 14)));
  const size = radius * (course.stage.prize === 'giant-coxinha' ? 0.6 : 0.48);
  viewport.glow(AMBER, -radius * 0.3, radius * 0.72, size * 2, 0.5);
  viewport.sprite(coxinhaSprite, -radius * 0.3, radius * 0.72, size, 0.2 * Math.sin(seconds * 2));
}

function drawPiece(scene: Scene, { thing, whole }: Piece, solid: Solid, angle: number, toshi?: Point): void {
  const { viewport } = scene;
  const { kind, width, height, snack } = thing;
  const { radius } = solid;
  const health = clamp(solid.health / whole.health, 0, 1);
  const wear = health > 0.85 ? 0 : health > 0.45 ? 1 : 2;
  if (kind === 'boss') drawBoss(scene, radius, health, moodOf(solid, health, toshi));
  else if (kind === 'magpie') {
    const fidget = 0.07 * Math.sin(viewport.seconds * 3 + thing.x);
    viewport.glow('#9db8ff', 0, 0, radius * 2, 0.3);
    viewport.sprite(magpieSprite(moodOf(solid, health, toshi)), 0, 0, radius, angle + fidget);
  } else if (kind === 'boulder') viewport.sprite(boulderSprite(wear), 0, 0, radius, angle);
  else viewport.sprite(boxSprite(kind, width, height, wear), 0, 0, radius, angle);
  if (solid.fuseTicks > 0) viewport.glow('#ffe9a8', 0, 0, radius * 2.2, 1);
  if (!snack) return;
  disc(viewport.pen, 0, 0, 17, '#3a1420');
  viewport.sprite(snackSprite, 0, 0, 13, -viewport.camera.rotation);
}

/** `heap` is as it stands at `tick`, which the scene's clock is just short of. `toshi` is given while he flies. */
export function drawLoose(scene: Scene, heap: Heap, tick: number, toshi?: Point): void {
  const { viewport, course, clock } = scene;
  const { pen } = viewport;
  const lag = (clock - tick) * SECONDS_PER_TICK;
  for (const [i, piece] of course.pieces.entries()) {
    if (heap.solids[i].mode === 'gone') continue;
    const solid = solidAt(heap.solids[i], piece, tick);
    pen.save();
    pen.translate(solid.x + solid.vx * lag, solid.y + solid.vy * lag);
    drawPiece(scene, piece, solid, Math.atan2(solid.sin, solid.cos) + solid.spin * lag, toshi);
    pen.restore();
  }
}
