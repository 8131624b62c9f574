import { TAU } from '../../../../core/geometry.ts';
import { sunSprite } from '../../../../render/celestial.ts';
import { glowSprite } from '../../../../render/glow.ts';
import { disc, line, ring, strokeWith, withAlpha } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { COLOURS } from './colours.ts';
import { DEBRIS, HEATS, Origin } from './debris.ts';
import { inset } from './parts.ts';
import { paintHull, plumeSprite, SHIP_LOOKS, shipSprite, WORST_DAMAGE } from './ship.ts';

export const beltSprite: Sprite = {
  extent: 1.2,
  paint(pen) {
    ring(pen, 0, 0, 0.78, withAlpha(COLOURS.health, 0.3), 0.44);
    for (const edge of [0.56, 1]) ring(pen, 0, 0, edge, COLOURS.health, 0.06);
    disc(pen, 0, 0, 0.2, COLOURS.sun);
  },
};

export const pathSprite: Sprite = {
  extent: 1.2,
  paint(pen) {
    line(pen, 'M-.6 .6Q-.5-.6 .95-.6M.6-.88L.95-.6L.62-.28', COLOURS.ship, 0.11);
    inset(pen, shipSprite(), -0.6, 0.55, 0.38, -1.4);
  },
};

function orbitRoundSun(pen: Pen, colour: string): void {
  pen.beginPath();
  pen.ellipse(0, 0.2, 0.95, 0.56, -0.25, 0, TAU);
  strokeWith(pen, withAlpha(colour, 0.7), 0.025);
  inset(pen, sunSprite(COLOURS.sun), 0.25, 0.33, 0.2);
}

export const victorySprite: Sprite = {
  extent: 1,
  paint(pen) {
    inset(pen, glowSprite(COLOURS.ship), 0.1, -0.1, 0.9);
    orbitRoundSun(pen, COLOURS.ship);
    inset(pen, plumeSprite(COLOURS.exhaust), -0.22, -0.28, 0.85, -0.28);
    inset(pen, { paint: paintHull }, 0.2, -0.4, 0.5, -0.28);
  },
};

/** The ship, tumbling with its engine cold. */
export const adriftSprite: Sprite = {
  extent: 1,
  paint(pen) {
    orbitRoundSun(pen, COLOURS.planet);
    inset(pen, { paint: paintHull }, -0.3, -0.28, 0.48, 2);
  },
};

export const wreckSprite: Sprite = {
  extent: 1,
  paint(pen) {
    inset(pen, glowSprite(COLOURS.danger), 0, 0, 1);
    for (const side of [-1, 1]) {
      const half = (pen: Pen): void => {
        pen.clip(new Path2D(`M0-1L-.2-.4L.1-.1L-.2 .25L0 1H${side}V-1Z`));
        paintHull(pen, SHIP_LOOKS.scout, WORST_DAMAGE);
      };
      inset(pen, { paint: half }, 0.2 * side, 0, 0.68, 0.3 * side - 0.3);
    }
    for (let i = 0; i < 7; i++) {
      const reach = 0.2 + 0.1 * i;
      inset(
        pen,
        DEBRIS[Origin.shrapnel * HEATS + (i % HEATS)].sprite,
        reach * Math.cos(4.5 + i * 2.7),
        reach * Math.sin(4.5 + i * 2.7),
        0.08 - 0.006 * i,
      );
    }
  },
};
