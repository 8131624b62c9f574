import { TAU } from '../../../../core/geometry.ts';
import type { Sky } from '../../../../render/backdrop.ts';
import {
  disc,
  line,
  linear,
  polygon,
  radial,
  ring,
  strokeWith,
  trace,
  withAlpha,
} from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import type { Level } from '../../model/level.ts';

// Scenery stays faint and soft, so that none of it is taken for something solid.

function haze(pen: Pen, x: number, y: number, radius: number, colour: string, alpha: number): void {
  const stops = [
    [0, withAlpha(colour, alpha)],
    [0.35, withAlpha(colour, alpha * 0.35)],
    [1, withAlpha(colour, 0)],
  ] as const;
  disc(pen, x, y, radius, radial(pen, x, y, radius, stops));
}

/** Spreads evenly over 0 to 1 as `i` counts up. */
function scatter(i: number, stride: number): number {
  return (i * stride) % 1;
}

function sunrise(pen: Pen, width: number, height: number): void {
  const span = Math.max(width, height);
  haze(pen, width * 0.04, height * 1.04, span * 0.85, '#ff7a45', 0.55);
  haze(pen, width * 0.04, height * 1.04, span * 0.3, '#ffe2a0', 0.7);
}

function galaxy(pen: Pen, width: number, height: number): void {
  const size = Math.max(width, height) * 0.26;
  pen.translate(width * 0.8, height * 0.24);
  pen.rotate(-0.45);
  pen.scale(1, 0.38);
  haze(pen, 0, 0, size, '#6f8cff', 0.3);
  haze(pen, 0, 0, size * 0.2, '#dfe6ff', 0.4);
  for (let i = 0; i < 900; i++) {
    const out = scatter(i, 0.618);
    const angle = (i % 2) * Math.PI + out * 7 + scatter(i, 0.7549) * 0.9;
    disc(
      pen,
      size * out * Math.cos(angle),
      size * out * Math.sin(angle),
      1.2,
      withAlpha('#b9c8ff', 0.3 * (1 - out)),
    );
  }
}

function sugar(pen: Pen, width: number, height: number): void {
  for (let i = 1; i < 34; i++) {
    const colour = ['#ff7ac8', '#7ad7ff', '#ffd27a'][i % 3];
    haze(
      pen,
      width * scatter(i, 0.7549),
      height * scatter(i, 0.5698),
      24 + 70 * scatter(i, 0.618),
      colour,
      0.17,
    );
  }
}

function gears(pen: Pen, width: number, height: number): void {
  const unit = Math.max(width, height) / 10;
  for (const [x, y, size] of [
    [0.08, 0.92, 2.3],
    [0.34, 1.06, 1.2],
    [0.93, 0.1, 1.9],
    [0.72, -0.04, 0.9],
  ]) {
    const radius = size * unit;
    pen.setLineDash([(TAU * radius) / Math.round(size * 12) / 2]);
    ring(pen, x * width, y * height, radius, '#e0b45c14', unit * 0.22);
    pen.setLineDash([]);
    ring(pen, x * width, y * height, radius - unit * 0.24, '#e0b45c14', unit * 0.26);
    ring(pen, x * width, y * height, radius * 0.3, '#e0b45c10', unit * 0.14);
  }
}

function curtains(pen: Pen, width: number, height: number): void {
  for (const [colour, level, wave] of [
    ['#3dffb0', 0.42, 0],
    ['#7a8cff', 0.78, 2],
  ] as const) {
    for (let x = 0; x < width; x += 3) {
      const hem = height * (level + 0.1 * Math.sin(x / 190 + wave) + 0.03 * Math.sin(x / 61));
      const top = hem - height * (0.3 + 0.04 * Math.sin(x / 23));
      const bright = withAlpha(colour, 0.11 + 0.03 * Math.sin(x / 17) * Math.sin(x / 47));
      pen.fillStyle = linear(pen, 0, top, 0, hem, [
        [0, withAlpha(colour, 0)],
        [0.85, bright],
        [1, withAlpha(colour, 0)],
      ]);
      pen.fillRect(x, top, 3, hem - top);
    }
  }
}

function meteors(pen: Pen, width: number, height: number): void {
  for (let i = 1; i < 12; i++) {
    const [x, y, tail] = [
      width * scatter(i, 0.7549),
      height * scatter(i, 0.5698),
      50 + 110 * scatter(i, 0.618),
    ];
    trace(pen, [x, y, x + tail, y - tail / 2]);
    strokeWith(
      pen,
      linear(pen, x, y, x + tail, y - tail / 2, [
        [0, '#ffc9a040'],
        [1, '#ff7a4500'],
      ]),
      1.5,
    );
  }
}

/** Far mesas, one range behind another, under a low sun. */
function mesas(pen: Pen, width: number, height: number): void {
  haze(pen, width * 0.82, height * 0.9, Math.max(width, height) * 0.55, '#ffb054', 0.4);
  for (const range of [0, 1, 2]) {
    const top = height * (0.6 + 0.11 * range);
    const ridge = Array.from({ length: 15 }, (_, i) => {
      const y = top + height * 0.2 * scatter(i + 5 * range, 0.618);
      return [width * ((i - 0.4 * range) / 13), y, width * ((i + 0.75 - 0.4 * range) / 13), y];
    });
    const rock = linear(pen, 0, top, 0, height, [
      [0, '#c2603028'],
      [1, '#1a0a1440'],
    ]);
    polygon(pen, [-width, height, ...ridge.flat(), 2 * width, height], rock);
  }
}

/** A pale moon behind banks of cloud, and far magpies wheeling round it. */
function roost(pen: Pen, width: number, height: number): void {
  const span = Math.max(width, height);
  haze(pen, width * 0.2, height * 0.16, span * 0.45, '#9fe8e0', 0.3);
  haze(pen, width * 0.2, height * 0.16, span * 0.07, '#f0fffc', 0.5);
  for (let i = 1; i < 16; i++) {
    const [x, y] = [width * 0.45 * scatter(i, 0.7549), height * 0.38 * scatter(i, 0.5698)];
    const wing = 4 + 7 * scatter(i, 0.618);
    line(
      pen,
      `M${x - wing} ${y}q${wing / 2} ${-wing / 2} ${wing} ${wing / 4}q${wing / 2} ${-wing} ${wing} ${-wing / 2}`,
      '#04101c90',
      1.8,
    );
  }
  pen.scale(1, 0.22);
  for (let i = 1; i < 22; i++)
    haze(
      pen,
      width * scatter(i, 0.5698),
      (height / 0.22) * scatter(i, 0.7549),
      span * 0.24,
      i % 2 ? '#6f8fc0' : '#020610',
      0.22,
    );
}

export const SKIES: Record<Level['backdrop'], Sky> = {
  dawn: { seed: 21, base: '#12123a', clouds: ['#6e2a58', '#1c3070'], scenery: sunrise },
  abyss: { seed: 22, base: '#03040f', clouds: ['#1c1257', '#062a4a'], scenery: galaxy },
  candy: { seed: 23, base: '#1a0b33', clouds: ['#5c1456', '#1f2475'], scenery: sugar },
  aurora: { seed: 24, base: '#04141f', clouds: ['#06423f', '#141f57'], scenery: curtains },
  clockwork: { seed: 25, base: '#0e0e1f', clouds: ['#4a3210', '#12304a'], scenery: gears },
  canyon: { seed: 28, base: '#1a0d1c', clouds: ['#6b2f1c', '#3b1a45'], scenery: mesas },
  storm: { seed: 29, base: '#06121e', clouds: ['#12404f', '#2a2560'], scenery: roost },
  ember: { seed: 26, base: '#130818', clouds: ['#611c14', '#30124d'], scenery: meteors },
  ink: { seed: 27, base: '#070b1e', clouds: ['#1b2f7a', '#42205c'] },
};
