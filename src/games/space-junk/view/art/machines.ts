import { disc, line, linear, oval, polygon, radial, ring, shape } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { COLOURS } from './colours.ts';
import { around, haloed, mirrored, starPoints } from './parts.ts';

function metal(pen: Pen, half: number, light = '#f1f5ff', dark = '#66739a'): CanvasGradient {
  return linear(pen, 0, -half, 0, half, [
    [0, light],
    [1, dark],
  ]);
}

function solarPanel(pen: Pen, outline: string, grid: string): void {
  shape(pen, outline, '#2a5fd0');
  line(pen, grid, '#8fb8ff', 0.035);
  line(pen, outline, '#d5e2ff', 0.05);
}

const satellite = haloed(COLOURS.junk, (pen) => {
  line(pen, 'M-.5 0H.5M0-.4V-.9M.1 .4L.25 .7L.05 .92', '#aab6d6', 0.08);
  solarPanel(pen, 'M-.88-.42H-.4V.42H-.88Z', 'M-.64-.42V.42M-.88-.14H-.4M-.88 .14H-.4');
  solarPanel(pen, 'M.4-.42H.88V-.12L.7-.02L.8 .16L.56 .2L.52 .42H.4Z', 'M.64-.42V.16M.4-.14H.86M.4 .14H.76');
  shape(pen, 'M-.29-.42H.29V.46H-.29Z', metal(pen, 0.45, '#ffe7a0', '#b07a26'));
  shape(pen, 'M-.42-.78Q0-.24 .42-.78Z', metal(pen, 1.2));
  disc(pen, 0, 0.05, 0.15, '#323a58');
});

const spentStage = haloed(COLOURS.junk, (pen) => {
  shape(pen, 'M-.4-.2L-.88-.44V.44L-.4 .2Z', metal(pen, 0.44, '#9aa6c8', '#3c466a'));
  mirrored(pen, () => shape(pen, 'M.15 .48L-.3 .93L-.5 .84L-.42 .48Z', '#8795bd'));
  shape(pen, 'M-.48-.52H.82L.62-.28L.96-.1L.66 .1L.88 .34L.6 .52H-.48Z', metal(pen, 0.52));
  shape(pen, 'M-.2-.52H.04V0H-.2ZM.04 0H.28V.52H.04Z', '#323a58');
  line(pen, 'M.62-.28L.42-.18L.48 0', '#323a58', 0.05);
});

const brokenCog = haloed(COLOURS.junk, (pen) => {
  around(pen, 7, () => shape(pen, 'M.6-.22L.98-.13V.13L.6 .22Z', '#93a1c6'));
  ring(pen, 0, 0, 0.55, metal(pen, 0.75), 0.38);
  line(pen, 'M-.4 0H.4M0 0V.4', '#7482aa', 0.13);
  disc(pen, 0, 0, 0.16, '#d9a441');
  line(pen, 'M.2-.72L.1-.56L.22-.48L.14-.36', '#323a58', 0.07);
});

export const JUNK: readonly Sprite[] = [satellite, spentStage, brokenCog];

export const spawnerSprite = haloed(COLOURS.spawner, (pen) => {
  around(pen, 6, () => {
    line(pen, 'M.5 0H.8', '#7fae2a', 0.16);
    disc(pen, 0.82, 0, 0.18, '#e4ff8a');
  });
  const skin = radial(pen, -0.2, -0.2, 0.9, [
    [0, '#d6ff6a'],
    [1, '#3f7a1c'],
  ]);
  disc(pen, 0, 0, 0.62, skin);
  // Its young, waiting inside.
  around(pen, 3, () => {
    disc(pen, 0.24, 0, 0.23, '#1b3a10');
    disc(pen, 0.26, 0, 0.11, '#f4ffc2');
  });
});

/** Its barrel points along +x. */
export const shooterSprite = haloed(COLOURS.danger, (pen) => {
  polygon(pen, starPoints(4, 0.8, 0.8), metal(pen, 0.8, '#6a5f86', '#2a2440'));
  mirrored(pen, () => {
    shape(pen, 'M.86 .48Q.1 1.28-.76 .64L-.5 .36Q.1 .8 .86 .48Z', '#e63a5c');
    line(pen, 'M.6 .66Q0 1.08-.62 .68', '#ffb0be', 0.05);
    disc(pen, -0.6, 0.16, 0.06, '#ffd257');
  });
  shape(pen, 'M0-.2H.97V.2H0Z', metal(pen, 0.2));
  shape(pen, 'M.76-.25H.96V.25H.76Z', '#e63a5c');
  disc(pen, -0.05, 0, 0.42, '#17122b');
  const eye = radial(pen, 0, 0, 0.34, [
    [0, '#fff2d0'],
    [0.45, '#ff6a4d'],
    [1, '#b3123c'],
  ]);
  disc(pen, -0.05, 0, 0.32, eye);
  oval(pen, 0.02, 0, 0.07, 0.22, '#17122b');
});

/** Its nose points along +x. */
export const missileSprite = haloed(COLOURS.danger, (pen) => {
  mirrored(pen, () => shape(pen, 'M.05 .28L-.5 .85L-.74 .66L-.6 .25Z', '#e63a5c'));
  shape(pen, 'M-.6-.16L-.94-.26V.26L-.6 .16Z', '#66739a');
  shape(pen, 'M-.68-.32H.35V.32H-.68Z', metal(pen, 0.32));
  shape(pen, 'M.32-.32Q.75-.3 1 0Q.75 .3 .32 .32Z', metal(pen, 0.32, '#ff8a9c', '#c81e46'));
  line(pen, 'M-.2-.18L0 0L-.2 .18', '#323a58', 0.1);
});

/** A wheel with four spokes, lit windows and green docking lamps. */
export const stationSprite = haloed(COLOURS.station, (pen) => {
  around(pen, 4, () => {
    line(pen, 'M.2 0H.75', '#8795bd', 0.1);
  });
  pen.rotate(Math.PI / 4);
  around(pen, 4, () => solarPanel(pen, 'M.3-.11H.6V.11H.3Z', 'M.45-.11V.11'));
  ring(pen, 0, 0, 0.8, metal(pen, 0.9), 0.24);
  around(pen, 16, () => shape(pen, 'M.76-.06H.84V.06H.76Z', '#ffd98a'));
  pen.rotate(-Math.PI / 4);
  around(pen, 4, () => {
    shape(pen, 'M.64-.14H.97V.14H.64Z', '#323a58');
    disc(pen, 0.82, 0, 0.08, COLOURS.station);
  });
  disc(pen, 0, 0, 0.27, metal(pen, 0.27));
  disc(pen, 0, 0, 0.15, '#0c3a3a');
  disc(pen, 0, 0, 0.08, COLOURS.station);
});

/** A magpie of a ship, with its loot on its back. Its beak points along +x. */
export const pirateSprite = haloed(COLOURS.danger, (pen) => {
  shape(pen, 'M-.3-.12L-.9-.2L-.78 0L-.9 .2L-.3 .12Z', metal(pen, 0.2, '#35c4b0', '#1d3f8a'));
  mirrored(pen, () => {
    shape(pen, 'M.35 .12L.12 .6L-.3 .84L-.24 .62L-.52 .68L-.4 .46L-.64 .44L-.34 .1Z', '#222a55');
    shape(pen, 'M.12 .6L-.3 .84L-.24 .62L-.52 .68L-.4 .46L-.02 .4Z', '#eef2ff');
    line(pen, 'M.35 .12L.12 .6L-.3 .84', '#6f86ff', 0.04);
    line(pen, 'M.1 .24L-.4 .34', '#35c4b0', 0.05);
  });
  shape(pen, 'M.55-.12L.92 0L.55 .12Z', metal(pen, 0.12, '#ffe7a0', '#d98a26'));
  oval(pen, 0.08, 0, 0.56, 0.25, metal(pen, 0.25, '#4a568f', '#141936'));
  mirrored(pen, () => shape(pen, 'M.54 .06L.34 .19L.32 .08Z', COLOURS.danger));
  shape(pen, 'M.18 0L0-.14L-.26 0L0 .14Z', COLOURS.gem);
  shape(pen, 'M.18 0L0-.14L-.26 0Z', '#fae9ff');
});
