import { clamp, distance, lerp, type Point, TAU } from '../../../core/geometry.ts';
import { drawEdgeMarker } from '../../../render/edge-marker.ts';
import { disc, oval, ring, strokeWith, withAlpha } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Frame } from '../../view-contract.ts';
import { isGuarded } from '../model/bosses.ts';
import type { Level } from '../model/schema.ts';
import { type Bubble, type State, ticksOf, WARNING_TICKS } from '../model/state.ts';
import { bossBodySprite, paintBossFace } from './art/bosses.ts';
import {
  bubbleSprite,
  filmSprite,
  frostSprite,
  glintSprite,
  rotorSprite,
  shellSprite,
} from './art/bubbles.ts';
import { colourOfHue, GOLD, ICE } from './art/palette.ts';
import { pickupSprite } from './art/pickups.ts';
import { ROUND, type Squashes } from './squash.ts';

const THAW_TICKS = 60;
const GLOWS_BELOW_PX = 16;
const LIGHT_REACH_PX = 260;
/** In a greater crowd, light is not worth its cost. */
const MOST_LIT = 200;
const MOST_MARKERS_EACH_SIDE = 2;

export function gazeAt(from: Point, to: Point): Point {
  const span = distance(from, to) || 1;
  return { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
}

function drawBoss(viewport: Viewport, level: Level, state: State, boss: Bubble): void {
  const { pen } = viewport;
  const { look, health, recoverySeconds } = level.bosses[boss.boss];
  const left = boss.armour + 1;
  viewport.sprite(bossBodySprite(look), 0, 0, boss.radius);
  pen.scale(boss.radius, boss.radius);
  const wincing = boss.safeTicks > 0 && boss.safeTicks > ticksOf(recoverySeconds - 0.35);
  paintBossFace(pen, look, { gaze: gazeAt(boss, state.shooters[0]), anger: 1 - left / health, wincing });
  if (boss.safeTicks > 0 || isGuarded({ level, state }, boss)) {
    ring(pen, 0, 0, 1, withAlpha(ICE, 0.3), 0.16);
    pen.setLineDash([TAU / 12 - 0.14, 0.14]);
    pen.lineDashOffset = viewport.seconds;
    ring(pen, 0, 0, 0.98, '#ffffff', 0.06);
    pen.setLineDash([]);
  }
  // Its health is a bow of beads above it.
  const step = Math.min(0.2, 2.6 / health);
  for (let bead = 0; bead < health; bead++) {
    const angle = (bead - (health - 1) / 2) * step;
    disc(pen, 1.16 * Math.sin(angle), -1.16 * Math.cos(angle), step * 0.36, bead < left ? GOLD : '#ffffff30');
  }
}

function drawPlain(viewport: Viewport, { id, radius, hue, floats, armour, holds, x }: Bubble): void {
  viewport.sprite(bubbleSprite(hue), 0, 0, radius);
  if (radius >= GLOWS_BELOW_PX) {
    viewport.sprite(filmSprite, 0, 0, radius, 0.9 * viewport.seconds + 2 * id);
    const twinkle = Math.sin(1.7 * viewport.seconds + 5 * id) ** 15;
    if (twinkle > 0.1)
      viewport.sprite(glintSprite('#ffffff'), -0.42 * radius, -0.54 * radius, 0.5 * radius * twinkle);
  }
  if (floats) viewport.sprite(rotorSprite, 0, 0, radius, viewport.seconds * 3 + id);
  if (armour > 0) viewport.sprite(shellSprite(armour), 0, 0, radius, x / radius / 2);
  if (holds === 'nothing') return;
  const size = clamp(radius * 0.55, 7, 15);
  disc(viewport.pen, 0, 0, size * 1.25, '#0b103088');
  viewport.sprite(pickupSprite(holds), 0, 0, size, 0.25 * Math.sin(viewport.seconds * 2 + id));
}

/** A bubble that has not arrived is an outline that fills, so that nothing harmless looks solid. */
function drawForming(viewport: Viewport, bubble: Bubble): void {
  const { pen } = viewport;
  const grown = clamp(1 - bubble.waitTicks / WARNING_TICKS, 0, 1);
  pen.setLineDash([(TAU * bubble.radius) / 24]);
  pen.lineDashOffset = viewport.seconds * 30;
  ring(pen, 0, 0, bubble.radius, colourOfHue(bubble.hue, 0.75), 2);
  pen.setLineDash([]);
  pen.globalAlpha = 0.3 + 0.4 * grown;
  drawPlain(viewport, { ...bubble, radius: bubble.radius * lerp(0.4, 1, grown) });
}

/** A pool of light on the floor, which tells where a bubble will land, and a glow round the smallest. */
function drawLight(viewport: Viewport, level: Level, { radius, hue }: Bubble, x: number, y: number): void {
  const colour = colourOfHue(hue, 0.7);
  if (radius < GLOWS_BELOW_PX) viewport.glow(colour, x, y, 3 * radius, 0.8);
  const nearness = Math.min(1, 1 - (level.height - radius - y) / LIGHT_REACH_PX);
  if (nearness <= 0) return;
  oval(
    viewport.pen,
    x,
    level.height + 7,
    radius * (0.5 + 0.5 * nearness),
    3.5,
    withAlpha(colour, 0.5 * nearness),
  );
}

export function drawBubbles(
  viewport: Viewport,
  level: Level,
  { state, motion, mode, gameSeconds }: Frame<State>,
  squashes: Squashes,
): void {
  const { pen } = viewport;
  for (const bubble of state.bubbles) {
    if (bubble.waitTicks > WARNING_TICKS && mode !== 'edit') continue;
    const { radius } = bubble;
    const x = lerp(bubble.fromX, bubble.x, motion.fraction);
    const y = lerp(bubble.fromY, bubble.y, motion.fraction);
    if (state.bubbles.length <= MOST_LIT && bubble.waitTicks === 0) drawLight(viewport, level, bubble, x, y);
    pen.save();
    const isStill =
      viewport.reducedMotion || state.freezeTicks > 0 || state.outcome !== 'playing' || mode === 'edit';
    const { scaleX, scaleY, shiftX, shiftY } = isStill ? ROUND : squashes.of(bubble, gameSeconds);
    pen.transform(scaleX, 0, 0, scaleY, x + shiftX * radius, y + shiftY * radius);
    if (bubble.waitTicks > 0) drawForming(viewport, bubble);
    else if (bubble.boss >= 0) drawBoss(viewport, level, state, bubble);
    else drawPlain(viewport, bubble);
    pen.restore();
    if (state.freezeTicks > 0 && bubble.waitTicks === 0) {
      pen.globalAlpha = Math.min(1, state.freezeTicks / THAW_TICKS) * (bubble.boss >= 0 ? 0.6 : 1);
      viewport.sprite(frostSprite, x, y, radius);
      pen.globalAlpha = 1;
    } else if (state.slowTicks > 0) {
      pen.beginPath();
      pen.arc(x, y, radius + 4, 0, (TAU * state.slowTicks) / ticksOf(level.slowSeconds));
      strokeWith(pen, '#c9a2ff88', 2);
    }
  }
}

/** Where the camera follows the player, the nearest bubbles out of view show at the edge. */
export function markHiddenBubbles(viewport: Viewport, state: State): void {
  const { x: middle, width, scale } = viewport.camera;
  for (const side of [-1, 1]) {
    const beyond = ({ x, radius }: Bubble): number => side * (x - middle) - radius - width / scale / 2;
    const hidden = state.bubbles.filter((bubble) => bubble.waitTicks === 0 && beyond(bubble) > 0);
    for (const bubble of hidden.sort((a, b) => beyond(a) - beyond(b)).slice(0, MOST_MARKERS_EACH_SIDE)) {
      drawEdgeMarker(viewport, bubble, { sprite: bubbleSprite(bubble.hue), colour: colourOfHue(bubble.hue) });
    }
  }
}
