import { disc, line, linear, oval, polygon, shape, strokeWith } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { COLOURS } from './colours.ts';
import { haloed, inset, starPoints } from './parts.ts';

function gem(pen: Pen): void {
  shape(pen, 'M-.52-.72H.52L.95-.2L0 .98L-.95-.2Z', '#a84df0');
  shape(pen, 'M-.52-.72L-.38-.2H-.95Z', '#ecc4ff');
  shape(pen, 'M-.52-.72H0L-.38-.2Z', '#d48cff');
  shape(pen, 'M0-.72L.38-.2H-.38Z', '#fae9ff');
  shape(pen, 'M0-.72H.52L.38-.2Z', '#dc9eff');
  shape(pen, 'M.52-.72L.95-.2H.38Z', '#bd6bfa');
  shape(pen, 'M-.38-.2H.38L0 .98Z', '#d07fff');
  shape(pen, 'M.38-.2H.95L0 .98Z', '#7a2fd0');
  line(pen, 'M-.52-.72H.52L.95-.2L0 .97L-.95-.2Z', '#f6dcff', 0.05);
}

const CROSS = 'M-.28-.86H.28V-.28H.86V.28H.28V.86H-.28V.28H-.86V-.28H-.28Z';

function cross(pen: Pen): void {
  line(pen, CROSS, '#e9fff4', 0.18);
  const green = linear(pen, -0.6, -0.8, 0.6, 0.8, [
    [0, '#7dffbc'],
    [1, '#0fae66'],
  ]);
  shape(pen, CROSS, green);
  line(pen, 'M-.12-.68V-.3M-.68-.12H-.34', '#ffffffb0', 0.09);
}

function family(core: (pen: Pen) => void, colour: string, dark: string): Record<string, Sprite> {
  return {
    plain: haloed(colour, core),
    // A timid little ghost that hugs the prize.
    shy: haloed(colour, (pen) => {
      const sheet = linear(pen, 0, -1, 0, 0.9, [
        [0, COLOURS.white],
        [1, colour],
      ]);
      shape(pen, 'M-.78-.2A.78 .78 0 0 1 .78-.2V.6L.52 .48L.36 .9L0 .72L-.36 .9L-.52 .48L-.78 .6Z', sheet);
      for (const side of [-1, 1]) {
        oval(pen, side * 0.3, -0.4, 0.15, 0.21, dark);
        disc(pen, side * 0.3 + 0.05, -0.47, 0.06, COLOURS.white);
        oval(pen, side * 0.56, -0.13, 0.13, 0.07, '#ff8fb0');
      }
      disc(pen, 0, 0.27, 0.42, dark);
      inset(pen, { paint: core }, 0, 0.27, 0.36);
    }),
    // The prize in a cage of sparks.
    charged: haloed(colour, (pen) => {
      polygon(pen, starPoints(9, 0.95, 0.68), dark);
      strokeWith(pen, COLOURS.charge, 0.1);
      inset(pen, { paint: core }, 0, 0, 0.58);
    }),
  };
}

export const GEMS = family(gem, COLOURS.gem, '#34135e');
export const HEALTH_PACKS = family(cross, COLOURS.health, '#07402c');
