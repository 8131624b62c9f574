import { type Drawing, ellipse } from './drawing.tsx';

export type MagpieMood = 'smug' | 'alarmed' | 'bruised';

const NIGHT = '#141a33';
const WHITE = '#ffffff';

const BODY: Drawing = [
  ['M70 20L138 -26L128 4L142 14L120 30L128 48L72 58z', '#2fc9c0'],
  ['M-6 -92Q0 -128 22 -122Q10 -110 16 -96Q30 -118 44 -106Q30 -100 28 -86z', '#5b7cff'],
  [ellipse(0, 0, 100), '#aebfff'],
  [ellipse(0, 0, 93), '#232c58'],
  ['M-78 46Q-30 6 26 40Q48 58 40 83A92 92 0 0 1 -78 46z', '#f2f5ff'],
  ['M34 8Q80 -8 90 24Q80 62 50 70Q26 44 34 8z', '#4a68f0'],
  ['M50 24Q66 30 70 50', '#7ff0e4', 7],
  ['M-90 -36Q-20 -66 50 -42Q60 -18 42 -2Q-24 -14 -92 0z', '#c2334d'],
];

const BEAK_SHUT: Drawing = [
  ['M-14 8Q-44 -8 -104 16Q-50 40 -14 22z', '#ffb43d'],
  ['M-92 16Q-50 22 -18 12', '#9a5410', 4],
];
const BEAK_OPEN: Drawing = [
  ['M-16 10L-80 8L-70 42L-18 30z', '#7a1420'],
  ['M-14 12Q-44 -14 -104 4Q-50 22 -14 16zM-16 24Q-48 34 -84 44Q-40 58 -16 32z', '#ffb43d'],
];

function eye(x: number, size: number, pupil: number): Drawing {
  return [
    [ellipse(x, -27, 18 * size, 19 * size), WHITE],
    [ellipse(x - 6, -25, pupil), NIGHT],
  ];
}

const FACES: Record<MagpieMood, Drawing> = {
  smug: [...eye(-54, 1, 8), ...eye(2, 1, 8), ['M-78 -50L-34 -38M-18 -38L26 -50', NIGHT, 12], ...BEAK_SHUT],
  alarmed: [...eye(-54, 1.3, 5), ...eye(2, 1.3, 5), ...BEAK_OPEN],
  bruised: [
    ...eye(-54, 1.1, 6),
    ['M-12 -40L16 -14M16 -40L-12 -14', WHITE, 8],
    ['M10 -82L56 -58', '#ffe0b8', 18],
    ['M28 -73L38 -67', '#d9a777', 14],
    ...BEAK_OPEN,
  ],
};

export const CROWN: Drawing = [
  ['M-56 -76L-72 -138L-34 -112L-6 -152L22 -112L60 -138L46 -76Q-6 -94 -56 -76z', '#ffd23f'],
  ['M-54 -82Q-6 -100 46 -82', '#d98a26', 9],
  [ellipse(-6, -114, 9) + ellipse(-72, -140, 8) + ellipse(-6, -154, 8) + ellipse(60, -140, 8), '#ff5d6c'],
];

/** A thief in a mask, facing left. The round of its body is what collides. */
export function magpie(mood: MagpieMood): Drawing {
  return [...BODY, ...FACES[mood]];
}
