import { disc, line, linear, oval, radial, ring, shape } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { COLOURS } from './colours.ts';
import { haloed, mirrored } from './parts.ts';

/** Its nose points along +x. */
export function paintHull(pen: Pen): void {
  mirrored(pen, () => {
    shape(pen, 'M.35 .45Q0 1.05-.56 .82L-.72 .68L-.5 .25Z', '#3fd4ff');
    line(pen, 'M.08 .62Q-.15 .84-.54 .78', '#b8f6ff', 0.07);
  });
  shape(pen, 'M-.6-.2L-.94-.3V.3L-.6 .2Z', '#8292ba');
  const hull = linear(pen, 0, -0.55, 0, 0.55, [
    [0, '#ffffff'],
    [0.55, '#eef5ff'],
    [1, '#9fb6dc'],
  ]);
  shape(pen, 'M1 0C.7-.62-.1-.8-.72-.42V.42C-.1 .8 .7 .62 1 0Z', hull);
  line(pen, 'M-.46-.46V.46', '#ff8a3d', 0.11);
  oval(pen, 0.28, 0, 0.33, 0.26, '#1766b8');
  oval(pen, 0.29, 0, 0.27, 0.2, '#2fc4ff');
  oval(pen, 0.34, -0.07, 0.12, 0.06, COLOURS.white);
}

export const shipSprite: Sprite = haloed(COLOURS.ship, (pen) => {
  disc(pen, 0, 0, 0.96, '#11507c');
  paintHull(pen);
});

/** A flame that starts at (0, 0) and streams along −x. */
export const plumeSprite: Sprite = {
  extent: 1,
  onlyPx: 128,
  paint(pen) {
    const fading = (hot: string, cool: string): CanvasGradient =>
      linear(pen, 0, 0, -1, 0, [
        [0, hot],
        [1, cool],
      ]);
    shape(pen, 'M0-.07Q-.25-.26-1 0Q-.25 .26 0 .07Z', fading('#ffb347ee', '#ff4d3d00'));
    shape(pen, 'M0-.05Q-.16-.13-.62 0Q-.16 .13 0 .05Z', fading('#ffffff', '#ffe08a00'));
  },
};

function ember(core: string, rim: string): Sprite {
  return {
    extent: 1.3,
    paint(pen) {
      const light = radial(pen, 0, 0, 1.3, [
        [0, `${core}ff`],
        [0.25, `${core}ff`],
        [0.5, `${rim}f0`],
        [0.74, '#ff4a2ac0'],
        [0.8, '#ff3d3d50'],
        [1, '#ff3d3d00'],
      ]);
      disc(pen, 0, 0, 1.3, light);
      ring(pen, 0, 0, 0.96, `${rim}b0`, 0.08);
    },
  };
}

/** Propellant cools as it ages, which shows where a cascade is spreading. It hurts as much at any age. */
export const EMBERS: readonly { sprite: Sprite; colour: string }[] = [
  { sprite: ember('#ffffff', '#ffd76a'), colour: '#ffeebb' },
  { sprite: ember('#fff0c0', '#ffa24d'), colour: '#ffc866' },
  { sprite: ember('#ffc98a', '#ff7440'), colour: '#ffa452' },
];
