import { TAU } from '../../../../core/geometry.ts';
import {
  disc,
  line,
  linear,
  mix,
  oval,
  polygon,
  radial,
  ring,
  shape,
  withAlpha,
} from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import type { Level } from '../../model/schema.ts';
import { block, layCourses, layRock, rectangle, rivet, roundness } from './masonry.ts';
import { BOUNDARY, INK } from './palette.ts';
import { paintCrystals, paintGear, placed } from './scenery.ts';

/** The thickness of the posts and the beam that frame the field, and of its floor. */
export const POST_PX = 28;
export const FLOOR_PX = 34;
/** Posts and floors are made of pieces of this length. */
export const PIECE_PX = 80;

/** What a world's arena is built of. Every painter works in px. */
export interface Material {
  /** The light that spills from its lamps. */
  light: string;
  /** The line where the floor and the ceiling meet the field. */
  edge: string;
  /** One tile of the wall around the field. */
  wall(pen: Pen): void;
  /** One piece of a post, from (0, 0) down. The field lies along its right side. */
  post(pen: Pen): void;
  /** One piece of the floor, from (0, 0) to the right. */
  floor(pen: Pen): void;
  /** Hangs on the wall, within about 70 px of (0, 0). */
  lamp(pen: Pen): void;
  /** Stands on the floor beside the field, around (0, 0). Up is negative. */
  prop(pen: Pen): void;
}

function paintFlame(pen: Pen): void {
  shape(pen, 'M-11 0Q-18-18-4-32Q-4-22 2-24Q0-38 8-46Q8-30 14-20Q18-8 11 0z', '#ff7a26');
  shape(pen, 'M-7 0Q-10-12-2-20Q2-14 5-26Q12-10 7 0z', '#ffe27a');
}

function paintLeaves(pen: Pen): void {
  for (const [i, angle] of [-1.25, 1.2, -0.8, 0.75, -0.35, 0.3, 0].entries()) {
    placed(pen, 0, 2, 0.75 + 0.07 * i, angle, () => {
      shape(pen, 'M0 0Q-26-50 0-100Q26-50 0 0z', mix('#0c5a48', '#35b872', i / 6));
      line(pen, 'M0-8V-86', '#0a403880', 2);
    });
  }
}

function paintCrate(pen: Pen, x: number, y: number, side: number, colour: string): void {
  const box = { x, y: y - side, width: side, height: side };
  block(pen, box, colour, 4);
  rectangle(pen, x + 7, box.y + 7, side - 14, side - 15, mix(colour, INK, 0.4), 2);
  line(pen, `M${x + 10} ${y - 11}l${side - 20} ${21 - side}`, colour, 7);
}

function neon(pen: Pen, path: string, colour: string, width = 3): void {
  for (const spread of [5, 3]) line(pen, path, withAlpha(colour, 0.14), spread * width);
  line(pen, path, colour, 1.5 * width);
  line(pen, path, '#ffffffd8', 0.55 * width);
}

const PIECE = { x: 0, y: 0, width: POST_PX, height: PIECE_PX };

export const MATERIALS: Record<Level['backdrop'], Material> = {
  lagoon: {
    light: '#ffb050',
    edge: '#ffe9b0',
    wall: (pen) =>
      layCourses(pen, { width: 80, height: 48, gap: 4, stagger: 0.5 }, '#0a2630', (box, dice) => {
        block(pen, box, mix('#255e66', '#4a8478', dice()), 8);
        for (let pit = 0; pit < 4; pit++)
          oval(pen, box.x + 8 + 60 * dice(), box.y + 10 + 26 * dice(), 1.5 + 2 * dice(), 1.4, '#0a263050');
        if (dice() > 0.3) return;
        for (let tuft = 0; tuft < 7; tuft++)
          oval(pen, box.x + 8 + 7 * tuft, box.y + 3, 6, 3 + 7 * dice(), tuft % 2 ? '#3a9a58' : '#2a7c50');
      }),
    post(pen) {
      for (const [x, node] of [
        [0, 18],
        [14, 58],
      ]) {
        rectangle(pen, x, -1, 14, PIECE_PX + 2, roundness(pen, x, 14, '#d9b45a'));
        rectangle(pen, x - 0.5, node + 2, 15, 2.5, '#5c3c1890');
        rectangle(pen, x - 0.5, node, 14.5, 2.5, '#fbeab0', 1);
      }
      for (const y of [34, 38, 42])
        rectangle(pen, -1, y, POST_PX + 1, 3.6, roundness(pen, 0, POST_PX, '#9a5a30'), 2);
    },
    floor(pen) {
      rectangle(pen, 0, 0, PIECE_PX + 1, FLOOR_PX, '#3a2214');
      for (const [i, colour] of ['#d09a58', '#bc8448', '#dca864', '#c48c50'].entries())
        block(pen, { x: 20 * i + 0.5, y: 0, width: 19, height: 14 }, colour);
      block(pen, { x: 0, y: 15, width: PIECE_PX, height: FLOOR_PX - 15 }, '#8a562e');
      line(pen, 'M12 22H44M34 28H70', '#5c341880', 1.2);
      for (const x of [6, 74]) rivet(pen, x, 24, '#c8ccd8', 1.8);
    },
    lamp(pen) {
      rectangle(pen, -4, 10, 8, 74, roundness(pen, -4, 8, '#d9b45a'), 3);
      rectangle(pen, -10, 56, 20, 8, '#3a2214', 3);
      paintFlame(pen);
      shape(pen, 'M-16-2H16L8 28H-8z', roundness(pen, -16, 32, '#b87c3c'));
      line(pen, 'M-13 6H13M-11 14H11M-9 22H9', '#4a2a14', 1.6);
    },
    prop(pen) {
      placed(pen, 34, 0, 1, 0.12, () => {
        shape(pen, 'M-15 0Q-30-100 0-168Q30-100 15 0z', roundness(pen, -22, 44, '#ff7a6a'));
        line(pen, 'M0-2V-160', '#fff2d8', 7);
      });
      placed(pen, -24, 0, 0.9, 0, () => paintLeaves(pen));
    },
  },
  quarry: {
    light: '#8ae0ff',
    edge: '#e2d0ff',
    wall(pen) {
      layRock(pen, '#352a62', '#564488');
      for (const [x, y, colour] of [
        [62, 84, '#5ad8ff'],
        [176, 190, '#f08ae8'],
        [150, 36, '#ffd257'],
      ] as const)
        placed(pen, x, y, 0.13, x, () => paintCrystals(pen, colour, 6));
    },
    post(pen) {
      rectangle(pen, 0, -1, POST_PX, PIECE_PX + 2, roundness(pen, -8, POST_PX + 10, '#94603c'));
      line(pen, 'M8 0Q11 20 8 40T8 80M19 4Q16 18 20 30M18 52Q22 64 19 78', '#3c201470', 1.3);
      block(pen, { x: -1, y: 33, width: POST_PX + 1, height: 15 }, '#5c6490');
      for (const x of [7, 21]) rivet(pen, x, 39.5, '#aab4dc');
    },
    floor(pen) {
      rectangle(pen, 0, 0, PIECE_PX + 1, FLOOR_PX, '#1a1438');
      block(pen, { x: 0.5, y: 0, width: 48, height: 18 }, '#9484c4', 3);
      block(pen, { x: 50, y: 0, width: 29.5, height: 18 }, '#8272b4', 3);
      for (const [i, colour] of ['#5c4c90', '#6a589c', '#544484'].entries())
        block(pen, { x: 1 + 26.6 * i, y: 19, width: 25, height: 15 }, colour, 5);
      line(pen, 'M18 3l4 5l-3 6', '#352a62', 1.2);
    },
    lamp(pen) {
      placed(pen, 0, 26, 0.55, 0, () => paintCrystals(pen, '#4ac0f0', 6));
      shape(pen, 'M-44 34L-26 20L-4 28L22 20L46 34L20 52L-18 50z', '#6a589c');
      shape(pen, 'M-44 34L0 38L46 34L20 52L-18 50z', '#352a62');
    },
    prop(pen) {
      for (const [x, angle] of [
        [-18, -0.3],
        [18, 0.35],
      ])
        placed(pen, x, -56, 0.36, angle, () => paintCrystals(pen, x < 0 ? '#e86ae0' : '#b07aff', 6));
      shape(pen, 'M-52-60H52L42-12H-42z', roundness(pen, -70, 140, '#5c6490'));
      block(pen, { x: -56, y: -66, width: 112, height: 12 }, '#8892c0', 4);
      for (const x of [-26, 26]) {
        disc(pen, x, -12, 12, INK);
        ring(pen, x, -12, 10, '#8892c0', 3);
        rivet(pen, x, -12, '#d9a441', 3.5);
      }
    },
  },
  clockwork: {
    light: '#ffd080',
    edge: '#fff0b8',
    wall: (pen) =>
      layCourses(pen, { width: 80, height: 120, gap: 2, stagger: 0 }, '#1c0e0c', (box, dice) => {
        const { x, y, width, height } = box;
        const wood = mix('#54291e', '#6e3c26', dice());
        block(pen, box, wood);
        rectangle(pen, x + 10, y + 11, width - 20, height - 24, '#220f0c', 3);
        block(pen, { x: x + 13, y: y + 15, width: width - 26, height: height - 31 }, mix(wood, INK, 0.15));
        for (const along of [26, 39, 52])
          line(pen, `M${x + along} ${y + 22}q${8 * dice() - 4} 36 0 74`, '#220f0c40', 1.2);
        for (const along of [5.5, width - 5.5]) rivet(pen, x + along, y + 6.5, '#d9a441', 1.8);
      }),
    post(pen) {
      rectangle(pen, 0, -1, 9, PIECE_PX + 2, roundness(pen, 0, 9, '#c8703c'));
      rectangle(pen, 9, -1, 19, PIECE_PX + 2, roundness(pen, 9, 19, '#dca63c'));
      rectangle(pen, -1, 33, POST_PX + 1, 14, '#3a220c', 2);
      rectangle(pen, -1, 33, POST_PX + 1, 12, roundness(pen, 0, POST_PX, '#f0c860'), 2);
      for (const x of [6, 14, 22]) rivet(pen, x, 39, '#a8742a', 1.7);
    },
    floor(pen) {
      rectangle(pen, 0, 0, PIECE_PX + 1, FLOOR_PX, '#1c0e0c');
      for (let i = 0; i < 4; i++)
        block(pen, { x: 20 * i, y: 0, width: 20, height: 15 }, i % 2 ? '#2a5c5c' : '#e8dab4', 0);
      block(pen, { x: 0, y: 15, width: PIECE_PX, height: 10 }, '#c89434', 0);
      for (let x = 3; x < PIECE_PX; x += 16)
        polygon(pen, [x, 24, x + 11, 24, x + 8.5, 33, x + 2.5, 33], '#a8742a');
    },
    lamp(pen) {
      paintGear(pen, 34, 44, 6, 0.8, '#a85c30');
      disc(pen, 0, 4, 43, '#00000060');
      disc(pen, 0, 0, 42, roundness(pen, -50, 96, '#dca63c'));
      disc(pen, 0, 0, 34, '#fff0c8');
      for (let hour = 0; hour < 12; hour++)
        placed(pen, 0, 0, 1, (hour * TAU) / 12, () => line(pen, 'M0-30V-25', '#54291e', hour % 3 ? 1.2 : 3));
      line(pen, 'M-13-10L0 0L19-14', '#2a1410', 3);
      rivet(pen, 0, 0, '#c8402e', 3.5);
    },
    prop(pen) {
      paintGear(pen, 38, -104, 6, 0.4, '#b8683a');
      paintGear(pen, -12, -40, 9, 1.5, '#d09c38');
    },
  },
  forge: {
    light: '#ff6a26',
    edge: '#ffc890',
    wall: (pen) =>
      layCourses(pen, { width: 60, height: 30, gap: 3, stagger: 0.5 }, '#240a0e', (box, dice) => {
        if (dice() < 0.16)
          rectangle(pen, box.x - 1.5, box.y + 6, box.width + 3, box.height - 3.5, '#f0581e', 3);
        block(pen, box, mix('#42202a', '#74302c', dice()), 3);
        if (dice() < 0.25)
          line(pen, `M${box.x + 12 + 30 * dice()} ${box.y + 2}l4 8l-5 6l3 8`, '#1c080c', 1.3);
      }),
    post(pen) {
      rectangle(pen, 0, -1, POST_PX, PIECE_PX + 2, '#1a1420');
      rectangle(pen, 7, -1, 14, PIECE_PX + 2, roundness(pen, 4, 22, '#ff6a1e'));
      line(pen, 'M5 0L23 20L5 40L23 60L5 80', '#3c384c', 7);
      for (const x of [0, 21]) rectangle(pen, x, -1, 7, PIECE_PX + 2, roundness(pen, x, 7, '#6c6880'));
      for (const y of [20, 60]) for (const x of [3.5, 24.5]) rivet(pen, x, y, '#a8a4bc', 1.7);
    },
    floor(pen) {
      block(pen, { x: 0, y: 0, width: PIECE_PX, height: FLOOR_PX }, '#56526a', 1);
      const lava = linear(pen, 0, 14, 0, 28, [
        [0, '#b8200e'],
        [1, '#ffc850'],
      ]);
      for (let x = 9; x < 70; x += 11) rectangle(pen, x, 14, 7, 14, lava, 3);
      for (const x of [5, 40, 75]) rivet(pen, x, 7, '#a8a4bc', 1.8);
    },
    lamp(pen) {
      shape(pen, 'M-44 46V-6a44 44 0 0 1 88 0V46z', '#3c384c');
      const fire = radial(pen, 0, 40, 80, [
        [0, '#fff0a0'],
        [0.45, '#ff7a26'],
        [1, '#8a1410'],
      ]);
      shape(pen, 'M-33 38V-6a33 33 0 0 1 66 0V38z', fire);
      for (const x of [-14, 12]) placed(pen, x, 38, 1.1, 0, () => paintFlame(pen));
      line(pen, 'M-17-33V38M0-38V38M17-33V38M-33 4H33', '#1a1420', 4);
      block(pen, { x: -50, y: 38, width: 100, height: 13 }, '#6c6880');
    },
    prop(pen) {
      block(pen, { x: -30, y: -30, width: 60, height: 30 }, '#6e4228', 4);
      shape(
        pen,
        'M-62-76H44V-60Q18-58 16-44L30-30H-30L-16-44Q-18-58-30-60Q-52-62-62-76z',
        roundness(pen, -90, 150, '#605c78'),
      );
      neon(pen, 'M-14-80H26', '#ff7a26', 4);
    },
  },
  moon: {
    light: '#8ac8ff',
    edge: '#b8f4ff',
    wall: (pen) =>
      layCourses(pen, { width: 120, height: 80, gap: 3, stagger: 0.5 }, '#10142c', (box, dice) => {
        const { x, y, width, height } = box;
        block(pen, box, mix('#3e4a78', '#566494', dice()), 7);
        for (const across of [8, width - 8])
          for (const down of [9, height - 11]) rivet(pen, x + across, y + down, '#2a3258', 1.8);
        const fitting = dice();
        if (fitting < 0.3)
          for (let slot = 0; slot < 4; slot++) rectangle(pen, x + 22, y + 20 + 9 * slot, 46, 4, '#1a2040', 2);
        else if (fitting < 0.55)
          for (const [i, colour] of ['#5ef2c0', '#ffd257', '#1a2040'].entries())
            rectangle(pen, x + 62 + 13 * i, y + 54, 9, 5, colour, 2);
      }),
    post(pen) {
      rectangle(pen, 0, -1, POST_PX, PIECE_PX + 2, '#1a2040');
      rectangle(pen, 0, 1, POST_PX, PIECE_PX - 2, roundness(pen, -10, POST_PX + 12, '#c4d0f0'), 5);
      rectangle(pen, 9, 14, 10, 46, '#1a2040', 5);
      neon(pen, 'M14 20V54', '#4ad8ff', 2.4);
      rectangle(pen, 0, 67, POST_PX, 5, '#ff8a3d');
    },
    floor(pen) {
      block(pen, { x: 0, y: 0, width: PIECE_PX, height: FLOOR_PX }, '#3a446e', 1);
      block(pen, { x: 0.5, y: 0, width: PIECE_PX - 1, height: 15 }, '#b4c0e4');
      for (let x = 4; x < 40; x += 12) polygon(pen, [x + 5, 19, x + 11, 19, x + 6, 28, x, 28], '#ffc94d');
      neon(pen, 'M54 23.5H70', '#4ad8ff', 2);
    },
    lamp(pen) {
      block(pen, { x: -54, y: -44, width: 108, height: 88 }, '#b4c0e4', 26);
      rectangle(pen, -44, -34, 88, 66, '#050820', 19);
      pen.clip();
      for (let star = 0; star < 14; star++)
        disc(pen, ((star * 37) % 80) - 40, ((star * 23) % 60) - 30, 0.8, '#ffffff');
      disc(pen, 12, 22, 32, roundness(pen, -22, 70, '#2f86e8'));
      shape(pen, 'M0 0q10-8 18-2t-4 10t2 14q-14-2-16-22zM28 8q10 2 10 14q-10 0-10-14z', '#5ed08a');
      polygon(pen, [-44, 10, -6, -34, 8, -34, -44, 26], '#ffffff14');
    },
    prop(pen) {
      paintCrate(pen, -58, 0, 62, '#8896c4');
      paintCrate(pen, 8, 0, 50, '#e8843c');
      paintCrate(pen, -42, -62, 42, '#c4d0f0');
    },
  },
  tanglewood: {
    light: '#c8f060',
    edge: '#d8ffa0',
    wall: (pen) =>
      layCourses(pen, { width: 240, height: 30, gap: 3, stagger: 0.5 }, '#140e08', (box, dice) => {
        const { x, y, width, height } = box;
        block(pen, box, mix('#43301a', '#634424', dice()), 13);
        line(pen, `M${x + 24 + 40 * dice()} ${y + 10}h${50 + 40 * dice()}m-24 8h60`, '#1c120870', 1.4);
        for (const size of [9, 4.5]) ring(pen, x + width - 14, y + height / 2 - 1, size, '#a87c4470', 1.4);
        if (dice() > 0.45) return;
        const along = x + 30 + 110 * dice();
        for (let leaf = 0; leaf < 6; leaf++)
          oval(
            pen,
            along + 10 * leaf,
            y + 9 + 6 * (leaf % 2),
            9,
            4.5,
            leaf % 2 ? '#2c7034' : '#3f8c3a',
            leaf,
          );
      }),
    post(pen) {
      rectangle(pen, 0, -1, POST_PX, PIECE_PX + 2, roundness(pen, -6, POST_PX + 8, '#7a5230'));
      line(pen, 'M6 0Q9 20 6 40T6 80M21 8V30M20 50V72', '#2c180c80', 1.5);
      line(pen, 'M14 0Q34 20 14 40T14 80', '#4aa83c', 4);
      for (const [x, y, angle] of [
        [16, 14, 0.6],
        [11, 50, -0.7],
        [12, 70, 0.5],
      ])
        oval(pen, x, y, 8, 4, '#7fd858', angle);
      disc(pen, 21, 26, 3, '#ff9ad8');
    },
    floor(pen) {
      rectangle(pen, 0, 0, PIECE_PX + 1, FLOOR_PX, '#4a2e18');
      line(pen, 'M0 22Q20 14 40 24T80 22', '#7a5230', 4);
      for (const x of [14, 52, 68]) oval(pen, x, 29 - (x % 5), 4, 2.5, '#8c8468');
      for (let x = 5; x < PIECE_PX; x += 10) oval(pen, x, 7, 6.5, 4 + (x % 3) * 1.5, '#3f9438');
      rectangle(pen, 0, 0, PIECE_PX + 1, 6, '#62bc48');
    },
    lamp(pen) {
      line(pen, 'M0-74Q8-54 0-34', '#4aa83c', 3);
      rectangle(pen, -23, -28, 46, 60, '#d8ff9a50', 14);
      block(pen, { x: -16, y: -38, width: 32, height: 13 }, '#a86a38', 3);
      for (let fly = 0; fly < 7; fly++) {
        const [x, y] = [((fly * 17) % 30) - 15, ((fly * 13) % 42) - 18];
        disc(pen, x, y, 6, '#f0ff8a50');
        disc(pen, x, y, 2.4, '#ffffd8');
      }
    },
    prop(pen) {
      placed(pen, -20, 0, 0.8, 0, () => paintLeaves(pen));
      for (const [x, size] of [
        [26, 1],
        [-14, 0.55],
      ])
        placed(pen, x, 0, size, 0, () => {
          shape(pen, 'M-12 0Q-6-30-8-60H8Q6-30 12 0z', roundness(pen, -14, 28, '#f0e2c0'));
          shape(pen, 'M-40-54Q-36-98 0-98Q36-98 40-54Q0-46-40-54z', roundness(pen, -56, 110, '#e84a48'));
          for (const along of [-22, 0, 21]) oval(pen, along, along ? -67 : -83, 7, 5, '#fff2d8');
        });
    },
  },
  arcade: {
    light: '#ff5ac8',
    edge: BOUNDARY,
    wall: (pen) =>
      layCourses(pen, { width: 40, height: 40, gap: 2, stagger: 0 }, '#0a0620', (box, dice) => {
        const lit = dice() < 0.1 ? ['#8a2a9a', '#1c5aa8'][Math.round(dice())] : undefined;
        block(pen, box, lit ?? mix('#221456', '#30196a', dice()), 4);
      }),
    post(pen) {
      block(pen, { ...PIECE, y: -4, height: PIECE_PX + 8 }, '#2a1a66', 0);
      pen.lineCap = 'butt';
      neon(pen, `M22 0V${PIECE_PX}`, BOUNDARY, 2.2);
      for (const y of [10, 30, 50, 70]) {
        disc(pen, 9, y, 7, '#ff6ad530');
        rivet(pen, 9, y, y % 40 === 10 ? '#ffd257' : '#ff6ad5', 3.4);
      }
    },
    floor(pen) {
      rectangle(pen, 0, 0, PIECE_PX + 1, FLOOR_PX, '#0a0620');
      for (const [i, colour] of ['#c838b8', '#2a78e0'].entries()) {
        block(pen, { x: 40 * i + 1, y: 3, width: 38, height: 16 }, colour, 3);
        block(pen, { x: 41 - 40 * i, y: 20, width: 38, height: 14 }, mix(colour, INK, 0.5), 3);
      }
    },
    lamp(pen) {
      neon(pen, 'M10-52L-28 8H-4L-12 52L28-12H4z', '#ff6ad5');
    },
    prop(pen) {
      block(pen, { x: -36, y: -132, width: 72, height: 132 }, '#4a2a9a', 7);
      rectangle(pen, -30, -126, 60, 16, '#ffd257', 3);
      rectangle(pen, -28, -104, 56, 44, '#060a1e', 5);
      for (const [x, y, size] of [
        [-12, -88, 7],
        [14, -92, 4],
      ])
        ring(pen, x, y, size, '#5ef2c0', 1.5);
      line(pen, 'M4-64V-82', '#ff6ad5', 2);
      block(pen, { x: -41, y: -54, width: 82, height: 15 }, '#c838b8', 4);
      for (const x of [-20, 8, 22]) rivet(pen, x, -48, x < 0 ? '#ff4d62' : '#8fe3ff', 4);
      rectangle(pen, -8, -28, 16, 14, INK, 2);
    },
  },
};
