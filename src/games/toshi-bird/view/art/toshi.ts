import { type Drawing, ellipse } from './drawing.tsx';

export type Mood = 'ready' | 'blinking' | 'flying' | 'scared' | 'dizzy' | 'happy' | 'sad';

const INK = '#3a1d0e';
const WHITE = '#ffffff';

const BODY: Drawing = [
  ['M-34 -92L-48 -122', '#cfe3ff', 7],
  [ellipse(-50, -126, 12), '#ff5d6c'],
  [ellipse(0, 0, 100), '#27508f'],
  ['M-12 -62Q-34 -84 -20 -88Q-6 -84 0 -68Q0 -92 14 -90Q20 -80 12 -62z', '#ff8a2b'],
  [ellipse(0, 8, 82, 78), '#f7a11e'],
  [ellipse(5, 1, 76, 71), '#ffd23f'],
  [ellipse(16, 48, 46, 27), '#fff1b8'],
  [ellipse(-14, 22, 14, 9), '#ff8f6b'],
];

const WING_DOWN: Drawing = [['M-38 14Q-70 4 -78 30Q-66 34 -68 44Q-40 52 -38 14z', '#e8830f']];
const WING_UP: Drawing = [['M-38 26Q-44 -14 -76 -16Q-70 -2 -79 6Q-70 34 -38 26z', '#e8830f']];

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
  ready: [...WING_DOWN, ...openEyes(12, 6, 0), ...BEAK_SHUT],
  blinking: [...WING_DOWN, ['M-10 -14Q6 -4 22 -14M36 -14Q50 -4 66 -14', INK, 7], ...BEAK_SHUT],
  flying: [...WING_UP, ...openEyes(12, 8, -1), ['M-16 -46L22 -36M38 -36L66 -44', INK, 8], ...BEAK_OPEN],
  scared: [
    ...WING_UP,
    ...openEyes(6, 2, 0, 1.18),
    ...BEAK_OPEN,
    ['M-40 -56Q-58 -26 -42 -24Q-26 -26 -40 -56z', '#8fe3ff'],
  ],
  dizzy: [...WING_DOWN, ['M-8 -32L20 -4M20 -32L-8 -4M38 -32L64 -6M64 -32L38 -6', INK, 8], ...BEAK_OPEN],
  happy: [...WING_UP, ['M-10 -10Q6 -38 22 -10M36 -10Q51 -38 66 -10', INK, 8], ...BEAK_OPEN],
  sad: [
    ...WING_DOWN,
    ...openEyes(14, 2, 6),
    ['M-16 -36L18 -50M38 -50L68 -36', INK, 7],
    ...BEAK_SHUT,
    ['M-8 4Q-24 32 -9 34Q6 32 -8 4z', '#5ccfff'],
  ],
};

const HELMET: Drawing = [
  ['M-72 69Q0 92 72 69A100 100 0 0 1 -72 69z', '#e9f1ff'],
  ['M-48 87Q0 99 48 87', '#ff5d6c', 7],
  [ellipse(0, 0, 96.5), '#d5ecff', 7],
  ['M-80 -26A84 84 0 0 1 -44 -72', '#ffffffd0', 10],
  ['M78 -34A84 84 0 0 1 84 -10', '#ffffff70', 6],
];

/** Toshi faces right. His helmet's glass is exactly what collides. */
export function toshi(mood: Mood): Drawing {
  const crack: Drawing = mood === 'dizzy' ? [['M70 -68L48 -56L52 -42M48 -56L28 -62', WHITE, 5]] : [];
  return [...BODY, ...FACES[mood], ...HELMET, ...crack];
}
