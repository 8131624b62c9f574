import { TAU } from '../../../../core/geometry.ts';
import type { Sky } from '../../../../render/backdrop.ts';
import { glowSprite } from '../../../../render/glow.ts';
import { disc, line, linear, oval, polygon, ring, shape, withAlpha } from '../../../../render/paint.ts';
import { bakedSprite, type Pen } from '../../../../render/sprite.ts';
import type { Level } from '../../model/schema.ts';

export const TILE_WIDTH = 900;

/** A world's look. Both painters work in px from a point on the floor, so up is negative. */
export interface Scenery {
  sky: Sky;
  /** The light low in the sky, and on the horizon. */
  haze: readonly [string, string];
  /** Painted once, behind the middle of the field. */
  landmark(pen: Pen, seconds: number): void;
  /** Painted side by side across the screen, from x = 0 to `TILE_WIDTH`. */
  tile(pen: Pen, seconds: number): void;
}

export function placed(
  pen: Pen,
  x: number,
  y: number,
  scale: number,
  angle: number,
  paint: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

function paintOrb(pen: Pen, x: number, y: number, radius: number, top: string, bottom: string): void {
  for (const reach of [1.5, 1.22]) disc(pen, x, y, radius * reach, withAlpha(top, 0.05));
  const light = linear(pen, 0, y - radius, 0, y + radius, [
    [0, withAlpha(top, 0.5)],
    [1, withAlpha(bottom, 0.3)],
  ]);
  disc(pen, x, y, radius, light);
}

function paintPalm(pen: Pen, sway: number): void {
  shape(pen, 'M-7 0Q-4-100 24-180L30-178Q8-100 9 0z', '#062634');
  for (const [i, angle] of [-2.9, -2.3, -1.6, -0.9, -0.2, 0.4, 2.7].entries()) {
    const frond = (): void => shape(pen, 'M0 0Q40-26 86 12Q44-4 0 5z', '#07303c');
    placed(pen, 27, -180, 1, angle + 0.05 * Math.sin(sway + i), () => {
      if (Math.abs(angle) > 1.5) pen.scale(1, -1);
      frond();
    });
  }
}

export function paintCrystals(pen: Pen, colour: string, shine: number): void {
  for (const [angle, size] of [
    [-0.55, 0.6],
    [0.5, 0.72],
    [-0.06, 1],
  ]) {
    placed(pen, angle * 26, 8, size, angle, () => {
      polygon(pen, [-16, 0, -21, -105, 0, -142, 21, -105, 16, 0], colour);
      polygon(pen, [0, 0, 0, -142, 21, -105, 16, 0], withAlpha('#ffffff', 0.07 + 0.04 * shine));
    });
  }
}

export function paintGear(
  pen: Pen,
  x: number,
  y: number,
  teeth: number,
  turned: number,
  colour: string,
): void {
  const radius = teeth * 6.5;
  placed(pen, x, y, 1, turned / teeth, () => {
    pen.lineCap = 'butt';
    ring(pen, 0, 0, radius - 13, colour, 16);
    pen.setLineDash([(Math.PI * radius) / teeth]);
    ring(pen, 0, 0, radius, colour, 13);
    pen.setLineDash([]);
    line(pen, `M${12 - radius} 0H${radius - 12}M0 ${12 - radius}V${radius - 12}`, colour, 11);
    disc(pen, 0, 0, 16, colour);
  });
}

/** Specks that rise and fade, each on its own cycle. */
function paintMotes(pen: Pen, seconds: number, colour: string, risePx: number): void {
  for (let i = 0; i < 14; i++) {
    const age = (seconds * (0.05 + 0.012 * (i % 5)) + i * 0.37) % 1;
    const x = ((i * 331) % TILE_WIDTH) + 14 * Math.sin(seconds * 0.7 + i);
    disc(pen, x, -age * risePx, 1.1 + (i % 3) * 0.4, withAlpha(colour, 0.6 * Math.sin(age * Math.PI)));
  }
}

const TOWERS = [110, 170, 90, 220, 140, 70, 190, 120, 250, 100, 160, 80];

export const SCENERY: Record<Level['backdrop'], Scenery> = {
  lagoon: {
    sky: { seed: 11, base: '#06142e', clouds: ['#0a4a66', '#25286a'] },
    haze: ['#2a6ad8', '#38f0c8'],
    landmark(pen, seconds) {
      // Half set, so that it is never taken for a bubble.
      paintOrb(pen, 60, -72, 100, '#fffbd8', '#9affe0');
      for (const [x, y, size] of [
        [-150, -250, 1],
        [210, -330, 0.7],
        [120, -140, 0.8],
      ]) {
        const cloud =
          'M-90 0a16 16 0 0 1 18-20a30 30 0 0 1 52-14a26 26 0 0 1 46 8a20 20 0 0 1 34 10a12 12 0 0 1 22 16z';
        placed(pen, x + 24 * Math.sin(seconds * 0.12 + x), y, size, 0, () => shape(pen, cloud, '#bfe8ff22'));
      }
    },
    tile(pen, seconds) {
      shape(
        pen,
        'M0-70Q60-150 130-118Q190-175 270-96Q310-80 350-70zM660-70Q740-132 800-100Q850-110 900-70z',
        '#0c4258',
      );
      shape(pen, 'M0 0V-71H901V0z', '#0b4d66');
      for (let i = 0; i < 16; i++) {
        const x = ((i * 197) % 820) + 20 + 12 * Math.sin(seconds * 0.6 + i);
        line(pen, `M${x} ${-62 + ((i * 23) % 54)}h${18 + (i % 4) * 11}`, '#8ff5e830', 2);
      }
      shape(pen, 'M20 0Q150-52 300 0zM640 0Q760-40 880 0z', '#062634');
      placed(pen, 175, -14, 1.3, -0.05, () => paintPalm(pen, seconds));
      placed(pen, 120, -10, 0.85, -0.4, () => paintPalm(pen, seconds + 2));
      placed(pen, 750, -10, 1, -0.25, () => paintPalm(pen, seconds + 4));
      paintMotes(pen, seconds, '#d6ff9a', 260);
    },
  },
  quarry: {
    sky: { seed: 23, base: '#100a2c', clouds: ['#3a1a6e', '#10305e'] },
    haze: ['#6a3ae0', '#f07ae8'],
    landmark(pen, seconds) {
      placed(pen, 0, 0, 2.7, 0, () => paintCrystals(pen, '#35256f', Math.sin(seconds * 0.5)));
    },
    tile(pen, seconds) {
      const cliffs =
        'M0 0V-300L50-330L90-250L150-270L190-150L250-130L300-60L600-50L650-140L720-160L750-280L820-260L860-340L901-300V0z';
      shape(pen, cliffs, '#221751');
      shape(pen, 'M0 0V-120L70-170L120-80L230-50L330-22L560-28L700-70L790-60L850-150L901-120V0z', '#170f3b');
      for (const [i, [x, size]] of [
        [90, 0.9],
        [235, 0.55],
        [655, 0.7],
        [800, 1.05],
      ].entries()) {
        placed(pen, x, 0, size, 0, () =>
          paintCrystals(pen, i % 2 ? '#4a2a86' : '#1c4f80', Math.sin(seconds + i)),
        );
      }
      paintMotes(pen, seconds, '#e0c4ff', 420);
    },
  },
  clockwork: {
    sky: { seed: 37, base: '#130f20', clouds: ['#4a3212', '#1c2a44'] },
    haze: ['#2a6a80', '#f0a838'],
    landmark(pen, seconds) {
      placed(pen, 0, -275, 1, 0, () => {
        disc(pen, 0, 0, 150, '#ffd98a14');
        ring(pen, 0, 0, 152, '#4a3820', 10);
        for (let hour = 0; hour < 12; hour++) {
          placed(pen, 0, 0, 1, (hour * TAU) / 12, () =>
            line(pen, 'M0-134V-114', '#5c4626', hour % 3 ? 4 : 9),
          );
        }
        placed(pen, 0, 0, 1, seconds * 0.1 + 1, () => shape(pen, 'M-6 18L0-122L6 18z', '#5c4626'));
        placed(pen, 0, 0, 1, seconds / 120 - 1, () => shape(pen, 'M-8 14L0-80L8 14z', '#5c4626'));
      });
    },
    tile(pen, seconds) {
      const turned = seconds * 2;
      paintGear(pen, 95, -120, 18, turned, '#33261c');
      paintGear(pen, 172, -284, 10, -turned, '#2b2220');
      paintGear(pen, 276, -28, 12, -turned, '#3d2d1b');
      paintGear(pen, 790, -250, 14, turned, '#2b2220');
      paintGear(pen, 700, -72, 16, -turned, '#3d2d1b');
      line(pen, 'M0-6H900', '#241a16', 12);
    },
  },
  forge: {
    sky: { seed: 41, base: '#1a0716', clouds: ['#62140e', '#3a0f3a'] },
    haze: ['#c01e50', '#ff7a26'],
    landmark(pen, seconds) {
      for (let puff = 0; puff < 6; puff++) {
        const age = (seconds * 0.04 + puff / 6) % 1;
        const reach = 50 + age * 110;
        pen.globalAlpha = 0.4 * Math.sin(age * Math.PI);
        pen.drawImage(
          bakedSprite(glowSprite('#ff8a50')),
          30 + age * 90 - reach,
          -290 - age * 200 - reach,
          2 * reach,
          2 * reach,
        );
        pen.globalAlpha = 1;
      }
      shape(pen, 'M-330 0Q-90-110-20-280L10-270L45-284L80-274Q150-110 390 0z', '#3a1220');
      const lava = linear(pen, 0, -284, 0, -60, [
        [0, withAlpha('#ff6a26', 0.6 + 0.1 * Math.sin(seconds))],
        [1, '#ff3a2600'],
      ]);
      line(pen, 'M-18-278L10-270L45-282L78-273', lava, 5);
      line(pen, 'M8-268Q4-220-16-190T-50-70M48-278Q44-230 62-200T84-90M-4-212Q16-170 10-110', lava, 3.5);
    },
    tile(pen, seconds) {
      const works =
        'M0 0V-80H40V-230H70V-80H100V-180H124V-100L190-60V-100L250-60V-30H660V-70L720-110V-70H770V-260H804V-120H860V-80H901V0z';
      shape(pen, works, '#1f0a16');
      for (const x of [30, 110, 200, 690, 790, 840])
        shape(pen, `M${x}-14v-22a10 10 0 0 1 20 0v22z`, '#ff7a2e66');
      paintMotes(pen, seconds * 2.2, '#ffb060', 480);
    },
  },
  moon: {
    sky: { seed: 53, base: '#04061a', clouds: ['#141c54', '#2a1450'] },
    haze: ['#2a2ea8', '#7ab4ff'],
    landmark(pen) {
      placed(pen, -110, -320, 1, -0.35, () => {
        pen.lineCap = 'butt';
        line(pen, 'M-170 0A170 36 0 0 1 170 0', '#b8a8ff30', 13);
        disc(pen, 0, 0, 88, '#141a48');
        paintOrb(pen, 0, 0, 88, '#8fc4ff', '#6a3cd0');
        line(pen, 'M-78-34Q0-18 78-34M-66-56Q0-44 66-56', '#ffffff14', 9);
        line(pen, 'M-170 0A170 36 0 0 0 170 0', '#b8a8ff48', 13);
      });
    },
    tile(pen, seconds) {
      shape(
        pen,
        'M0 0V-90L80-150L130-120L190-165L300-80Q450-50 560-90L640-135L700-105L790-160L901-90V0z',
        '#1a1f48',
      );
      shape(pen, 'M0 0V-50Q200-90 420-46Q680-84 901-50V0z', '#262c58');
      for (const x of [70, 300, 480, 830]) oval(pen, x, -18 - (x % 17), 24 + (x % 23), 7, '#181c42');
      shape(pen, 'M590-50a58 58 0 0 1 116 0zM700-50a32 32 0 0 1 64 0z', '#6ad4ff30');
      line(
        pen,
        'M590-50H764M648-108Q620-90 618-50M648-108Q676-90 678-50M200-62V-190M186-160H214',
        '#46508c',
        3,
      );
      disc(pen, 200, -193, 3.5, withAlpha('#ff6a7a', 0.55 + 0.4 * Math.sin(seconds * 2)));
    },
  },
  tanglewood: {
    sky: { seed: 59, base: '#04161a', clouds: ['#0c4430', '#1c3a14'] },
    haze: ['#1a8a6a', '#b8e858'],
    landmark(pen, seconds) {
      for (const [i, x] of [-240, -60, 170].entries()) {
        const shaft = linear(pen, 0, -620, 0, 0, [
          [0, withAlpha('#f0ffb0', 0.13 + 0.04 * Math.sin(seconds * 0.4 + 2 * i))],
          [1, '#f0ffb000'],
        ]);
        polygon(pen, [x + 150, -620, x + 190, -620, x + 40, 0, x - 70, 0], shaft);
      }
    },
    tile(pen, seconds) {
      for (const [x, size, colour] of [
        [60, 0.55, '#0f4034'],
        [370, 0.45, '#0f4034'],
        [560, 0.6, '#0f4034'],
        [830, 0.5, '#0f4034'],
        [210, 1, '#092a26'],
        [700, 1.15, '#092a26'],
      ] as const)
        placed(pen, x, 0, 1, 0, () => {
          pen.scale(size, 1);
          shape(
            pen,
            'M-84 0Q-34-30-32-200V-330Q-70-400-150-430L-142-444Q-60-420-30-380V-1200H30V-470Q80-500 130-560L140-550Q90-480 32-430V-200Q34-30 84 0z',
            colour,
          );
        });
      for (let clump = 0; clump <= 10; clump++) {
        oval(pen, 90 * clump, -590 + 26 * (clump % 2), 78, 62, '#0b3528');
        oval(pen, 90 * clump, 6, 66, 34 + 22 * (clump % 2), '#082420');
      }
      for (const [i, x] of [120, 320, 470, 610, 790].entries())
        line(pen, `M${x}-540q${10 * Math.sin(seconds * 0.5 + i)} 70 4 ${110 + 34 * (i % 3)}`, '#14503a', 3);
      paintMotes(pen, seconds, '#f0ff8a', 460);
    },
  },
  arcade: {
    sky: { seed: 67, base: '#0b0828', clouds: ['#4a1060', '#101e6a'] },
    haze: ['#7a26d8', '#ff5aa8'],
    landmark(pen) {
      pen.save();
      pen.beginPath();
      pen.rect(-300, -520, 600, 290);
      for (let band = 0; band < 8; band++) pen.rect(-300, band * 24 - 226, 600, 20 - band * 1.5);
      pen.clip();
      pen.globalAlpha = 0.7;
      paintOrb(pen, 0, -190, 150, '#ffd06a', '#ff5a9a');
      pen.restore();
    },
    tile(pen) {
      for (const [i, height] of TOWERS.entries()) {
        pen.fillStyle = '#25135a';
        pen.fillRect(i * 75 + 30, -TOWERS[(i + 5) % TOWERS.length] - 20, 45, 270);
        pen.fillStyle = '#130b38';
        pen.fillRect(i * 75, -height * 0.8, 62, height);
        pen.fillStyle = i % 2 ? '#ff9ae04a' : '#7fe0ff4a';
        for (let pane = 0; pane < (height * 0.8 - 24) / 6; pane++) {
          if ((pane * 7 + i * 3) % 5 < 2)
            pen.fillRect(i * 75 + 10 + (pane % 3) * 17, 12 - height * 0.8 + Math.floor(pane / 3) * 18, 8, 5);
        }
      }
    },
  },
};
