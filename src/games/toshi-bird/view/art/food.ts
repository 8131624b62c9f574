import { type Drawing, ellipse } from './drawing.tsx';

/** Specks on a sunflower spiral, which looks scattered and never clumps. */
function crumbs(from: number, to: number, size: number): string {
  return Array.from({ length: to - from }, (_, n) => {
    const i = from + n;
    const out = Math.sqrt(((i * 7) % 23) / 23 + 0.04);
    const y = Math.round(14 + 58 * out * Math.sin(i * 2.4));
    const narrowing = Math.min(1, (y + 70) / 85);
    return ellipse(Math.round(52 * narrowing * out * Math.cos(i * 2.4)), y, size);
  }).join('');
}

export const COXINHA: Drawing = [
  ['M0 -92C14 -92 22 -58 46 -26C92 36 62 86 0 86C-62 86 -92 36 -46 -26C-22 -58 -14 -92 0 -92z', '#b85c14'],
  ['M-1 -89C10 -88 16 -56 38 -24C76 32 46 74 -8 74C-62 74 -84 30 -44 -25C-21 -57 -13 -89 -1 -89z', '#ee9a2c'],
  ['M-4 -72C2 -50 14 -30 16 0C18 34 -8 52 -32 48C-60 40 -56 8 -34 -22C-20 -42 -12 -60 -4 -72z', '#fbbd4f'],
  [crumbs(0, 15, 3.2), '#b85c14'],
  [crumbs(15, 29, 2.6), '#ffe7a3'],
  ['M-46 12Q-42 -6 -28 -24', '#fff4cf', 7],
];

export const WATERMELON: Drawing = [
  ['M-100 -34A100 112 0 0 0 100 -34z', '#2fbf62'],
  ['M-85 -34A85 96 0 0 0 85 -34z', '#e6ffd6'],
  ['M-75 -34A75 85 0 0 0 75 -34z', '#ff4d6a'],
  [ellipse(-38, -6, 7, 11) + ellipse(0, 14, 7, 11) + ellipse(38, -6, 7, 11), '#40101c'],
];
