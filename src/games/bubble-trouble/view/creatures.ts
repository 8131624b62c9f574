import { lerp, TAU } from '../../../core/geometry.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Frame } from '../../view-contract.ts';
import type { State } from '../model/state.ts';
import { glintSprite } from './art/bubbles.ts';
import { CREATURE_LOOKS } from './art/creatures.ts';
import { GOLD } from './art/palette.ts';

const WAKING_TICKS = 45;
const PX_PER_STEP = 5;

/** Stars that circle over the head of whoever is dazed or down. */
export function drawStars(viewport: Viewport, x: number, y: number): void {
  for (let star = 0; star < 3; star++) {
    const angle = 4 * viewport.seconds + (star * TAU) / 3;
    viewport.sprite(glintSprite(GOLD), x + 14 * Math.cos(angle), y + 4 * Math.sin(angle), 7);
  }
}

export function drawCreatures(viewport: Viewport, { state, motion }: Frame<State>): void {
  const { pen } = viewport;
  for (const { kind, x: toX, fromX, y, radius, heading, dazeTicks } of state.creatures) {
    const x = lerp(fromX, toX, motion.fraction);
    pen.save();
    pen.translate(x, y);
    // A dazed one is in nobody's way, so it must not look solid.
    if (dazeTicks > 0) pen.globalAlpha = lerp(0.85, 0.4, Math.min(1, dazeTicks / WAKING_TICKS));
    pen.scale(heading * radius, dazeTicks > WAKING_TICKS ? -radius : radius);
    CREATURE_LOOKS[kind].paint(pen, Math.sin(x / (kind === 'beetle' ? PX_PER_STEP : 2 * PX_PER_STEP)));
    pen.restore();
    if (dazeTicks > 0) drawStars(viewport, x, y - radius - 6);
  }
}
