import { type Drawing, ellipse, type Mark } from './drawing.tsx';

export type Mood = 'ready' | 'blinking' | 'flying' | 'scared' | 'dizzy' | 'happy' | 'sad';

const INK = '#3a1d0e';
const WHITE = '#ffffff';

/** How Toshi looks. A costume is worn over his face and under the glass, so it stays inside what collides. */
export interface ToshiLook {
  costume: Drawing;
  colours: Record<'feathers' | 'shade' | 'belly' | 'wing' | 'air' | 'rim' | 'scarf' | 'trail', string>;
}

const COLOURS: ToshiLook['colours'] = {
  feathers: '#ffd23f',
  shade: '#f7a11e',
  belly: '#fff1b8',
  wing: '#e8830f',
  air: '#27508f',
  rim: '#d5ecff',
  scarf: '#ff5d6c',
  trail: '#ffd98a',
};

const tuft = (colour: string): Drawing => [
  ['M-12 -62Q-34 -84 -20 -88Q-6 -84 0 -68Q0 -92 14 -90Q20 -80 12 -62z', colour],
];

export const TOSHI_LOOKS = {
  toshi: { costume: tuft('#ff8a2b'), colours: COLOURS },
  pilot: {
    costume: [
      ['M-80 4Q-86 -78 2 -80Q56 -78 72 -40Q10 -58 -34 -38Q-44 -6 -62 10z', '#8a4b22'],
      ['M-72 -34Q0 -72 62 -54', INK, 10],
      [ellipse(2, -62, 20, 15) + ellipse(42, -60, 17, 14), '#f3d9a4'],
      [ellipse(2, -62, 14, 10) + ellipse(42, -60, 11, 9), '#5ccfff'],
    ],
    colours: { ...COLOURS, rim: '#f3d9a4', scarf: WHITE, trail: WHITE },
  },
  chef: {
    costume: [
      [ellipse(-36, -60, 24, 20) + ellipse(0, -72, 28, 21) + ellipse(34, -64, 22, 18), WHITE],
      ['M-46 -56Q0 -72 50 -58L52 -44Q0 -56 -42 -38z', '#dfe6f7'],
      ['M44 8Q24 -2 12 14Q4 18 -2 8Q0 34 26 22zM50 6Q70 -6 80 6Q86 8 88 0Q92 22 68 18z', INK],
    ],
    colours: { ...COLOURS, air: '#1d6b5a', scarf: '#3fdc7a', trail: '#a8f5b8' },
  },
  parrot: {
    costume: [
      ['M-16 -58Q-62 -50 -68 -62Q-42 -80 -8 -64z', '#ff5d6c'],
      ['M-6 -58Q-44 -70 -40 -84Q-10 -88 6 -62z', '#ffd23f'],
      ['M0 -58Q-12 -86 4 -94Q24 -82 18 -58z', '#4da8ff'],
    ],
    colours: {
      ...COLOURS,
      feathers: '#4fdc6a',
      shade: '#1fa04e',
      belly: '#ffe45c',
      wing: '#2f7bea',
      scarf: '#ffd23f',
      trail: '#7dffb2',
    },
  },
  pirate: {
    costume: [
      ['M-78 -16Q-72 -80 4 -80Q54 -78 70 -42Q-10 -62 -78 -16z', '#23203f'],
      ['M-72 -26L-92 -14L-78 -6L-84 14L-64 -8z', '#23203f'],
      [ellipse(8, -67, 9, 8) + ellipse(-28, -58, 4) + ellipse(40, -60, 4) + ellipse(-54, -42, 4), WHITE],
      ['M-40 -36L6 -18L36 -48', '#23203f', 6],
      [ellipse(6, -16, 23, 26), '#23203f'],
    ],
    colours: {
      ...COLOURS,
      feathers: '#ff6b5e',
      shade: '#d93a3f',
      belly: '#ffd9c4',
      wing: '#a81f38',
      air: '#3f86b8',
      scarf: '#ffd23f',
      trail: '#ff9c8a',
    },
  },
  penguin: {
    costume: [
      ['M-46 -20Q-52 -84 20 -76', '#ff7ac8', 9],
      [ellipse(-48, -12, 21, 23), '#ff7ac8'],
      [ellipse(-51, -15, 12, 13), '#ffc4e6'],
    ],
    colours: {
      feathers: '#5468b8',
      shade: '#33427f',
      belly: WHITE,
      wing: '#1f2858',
      air: '#a8e4ff',
      rim: WHITE,
      scarf: '#5ee6ff',
      trail: '#9ff0ff',
    },
  },
  emperor: {
    costume: [
      ['M-40 -48L-52 -76L-24 -66L2 -93L24 -68L50 -78L44 -50Q2 -60 -40 -48z', '#ffc21f'],
      ['M-40 -48Q2 -60 44 -50', '#d98a0b', 7],
      [ellipse(2, -68, 7), '#e0245e'],
    ],
    colours: {
      feathers: '#fffaf0',
      shade: '#e0cdf2',
      belly: '#ffe9a8',
      wing: '#b79bff',
      air: '#5a2a9c',
      rim: '#ffd257',
      scarf: '#b06bff',
      trail: '#dcb3ff',
    },
  },
} satisfies Record<string, ToshiLook>;

function body({ colours }: ToshiLook): Drawing {
  return [
    ['M-34 -92L-48 -122', '#cfe3ff', 7],
    [ellipse(-50, -126, 12), colours.scarf],
    [ellipse(0, 0, 100), colours.air],
    [ellipse(0, 8, 82, 78), colours.shade],
    [ellipse(5, 1, 76, 71), colours.feathers],
    [ellipse(16, 48, 46, 27), colours.belly],
    [ellipse(-14, 22, 14, 9), '#ff8f6b'],
  ];
}

const WING_DOWN = 'M-38 14Q-70 4 -78 30Q-66 34 -68 44Q-40 52 -38 14z';
const WING_UP = 'M-38 26Q-44 -14 -76 -16Q-70 -2 -79 6Q-70 34 -38 26z';
const FLAPPING: readonly Mood[] = ['flying', 'scared', 'happy'];

const BEAK_SHUT: Drawing = [
  ['M24 22Q44 40 66 22z', '#d9480f'],
  ['M20 18Q36 -4 84 17Q48 32 20 18z', '#ff7a1a'],
];
const BEAK_OPEN: Drawing = [
  ['M22 16L68 14L58 42Q30 50 22 16z', '#7a1420'],
  ['M22 28Q42 42 70 38Q40 62 22 28z', '#e8590c'],
  ['M19 16Q36 -6 86 8Q50 27 19 16z', '#ff7a1a'],
];

function openEyes(pupil: number, lookX: number, lookY: number, size = 1): Drawing {
  return [6, 50].flatMap((x) => [
    [ellipse(x, -18, 21 * size, 25 * size), WHITE],
    [ellipse(x + lookX, -17 + lookY, pupil, pupil * 1.2), INK],
    [ellipse(x + lookX + pupil * 0.3, -17 + lookY - pupil * 0.5, pupil * 0.36), WHITE],
  ]);
}

const FACES: Record<Mood, Drawing> = {
  ready: [...openEyes(12, 6, 0), ...BEAK_SHUT],
  blinking: [['M-10 -14Q6 -4 22 -14M36 -14Q50 -4 66 -14', INK, 7], ...BEAK_SHUT],
  flying: [...openEyes(12, 8, -1), ['M-16 -46L22 -36M38 -36L66 -44', INK, 8], ...BEAK_OPEN],
  scared: [
    ...openEyes(6, 2, 0, 1.18),
    ...BEAK_OPEN,
    ['M-40 -56Q-58 -26 -42 -24Q-26 -26 -40 -56z', '#8fe3ff'],
  ],
  dizzy: [['M-8 -32L20 -4M20 -32L-8 -4M38 -32L64 -6M64 -32L38 -6', INK, 8], ...BEAK_OPEN],
  happy: [['M-10 -10Q6 -38 22 -10M36 -10Q51 -38 66 -10', INK, 8], ...BEAK_OPEN],
  sad: [
    ...openEyes(14, 2, 6),
    ['M-16 -36L18 -50M38 -50L68 -36', INK, 7],
    ...BEAK_SHUT,
    ['M-8 4Q-24 32 -9 34Q6 32 -8 4z', '#5ccfff'],
  ],
};

const helmet = ({ colours }: ToshiLook): Drawing => [
  ['M-72 69Q0 92 72 69A100 100 0 0 1 -72 69z', '#e9f1ff'],
  ['M-48 87Q0 99 48 87', colours.scarf, 7],
  [ellipse(0, 0, 96.5), colours.rim, 7],
  ['M-80 -26A84 84 0 0 1 -44 -72', '#ffffffd0', 10],
  ['M78 -34A84 84 0 0 1 84 -10', '#ffffff70', 6],
];

/** Toshi faces right. His helmet's glass is exactly what collides. */
export function toshi(mood: Mood, look: ToshiLook = TOSHI_LOOKS.toshi): Drawing {
  const crack: Drawing = mood === 'dizzy' ? [['M70 -68L48 -56L52 -42M48 -56L28 -62', WHITE, 5]] : [];
  const wing: Mark = [FLAPPING.includes(mood) ? WING_UP : WING_DOWN, look.colours.wing];
  return [...body(look), wing, ...FACES[mood], ...look.costume, ...helmet(look), ...crack];
}
