import { TAU } from '../../../../core/geometry.ts';
import { createRandom, nextRandom } from '../../../../core/random.ts';
import type { Sky } from '../../../../render/backdrop.ts';
import { disc, linear, mix, radial, withAlpha } from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import type { Level } from '../../model/level.ts';

/** Scenery is dim and far larger than any body, so that nobody tries to dodge it. It is painted at radius 1. */
function scenery(across: number, down: number, size: number, paint: (pen: Pen) => void): Sky['scenery'] {
  return (pen, width, height) => {
    const radius = size * Math.sqrt(width * height);
    pen.save();
    pen.translate(across * width, down * height);
    pen.scale(radius, radius);
    paint(pen);
    pen.restore();
  };
}

function haze(pen: Pen, radius: number, colour: string, alpha: number): void {
  const stops = [0, 0.25, 0.5, 0.75, 1].map((at) => [at, withAlpha(colour, alpha * (1 - at) ** 2)] as const);
  disc(pen, 0, 0, radius, radial(pen, 0, 0, radius, stops));
}

function galaxy(pen: Pen): void {
  const random = createRandom(5);
  pen.rotate(-0.5);
  pen.scale(1, 0.42);
  haze(pen, 1.1, '#8fa8ff', 0.3);
  for (let star = 0; star < 2400; star++) {
    const reach = nextRandom(random);
    const angle = (star % 2) * Math.PI + reach * 6.5 + (nextRandom(random) - nextRandom(random)) * 1.1;
    const [size, colour] = star % 2 ? [0.009, '#a9bcff18'] : [0.004, '#dfe6ff50'];
    disc(pen, reach * Math.cos(angle), reach * Math.sin(angle), size, colour);
  }
  haze(pen, 0.3, '#ffe9c8', 0.55);
}

/** The night side of a vast world, with light on its rim. */
function limb(pen: Pen, air: string, night: string): void {
  const glow = radial(pen, 0, 0, 1.25, [
    [0.79, withAlpha(air, 0.36)],
    [0.83, withAlpha(air, 0.13)],
    [1, withAlpha(air, 0)],
  ]);
  disc(pen, 0, 0, 1.25, glow);
  const ground = radial(pen, 0, 0, 1, [
    [0.75, night],
    [1, `${night}90`],
  ]);
  disc(pen, 0, 0, 1, ground);
}

function ringedGiant(pen: Pen): void {
  const rings = (from: number): void => {
    for (let band = 0; band < 7; band++) {
      pen.beginPath();
      pen.ellipse(0, 0, 1.35 + band * 0.11, 0.3 + band * 0.028, 0, from, from + TAU / 2);
      pen.strokeStyle = band % 3 === 1 ? '#9fe8dc0c' : '#9fe8dc1c';
      pen.lineWidth = 0.035;
      pen.stroke();
    }
  };
  pen.rotate(-0.35);
  rings(Math.PI);
  const day = linear(pen, 0.8, -0.7, -0.3, 0.5, [
    [0, '#12394a'],
    [1, '#050f1c'],
  ]);
  disc(pen, 0, 0, 1, day);
  rings(0);
}

function pulsar(pen: Pen): void {
  pen.rotate(0.9);
  haze(pen, 0.5, '#8fb8ff', 0.2);
  pen.scale(0.04, 0.3);
  haze(pen, 1, '#bfe6ff', 0.4);
  pen.scale(35, 0.1);
  haze(pen, 1, '#bfe6ff', 0.4);
}

function dustLanes(pen: Pen): void {
  pen.rotate(-0.4);
  pen.scale(1, 0.07);
  for (const alpha of [0.12, 0.26, 0.1]) {
    haze(pen, 1, '#e09a5a', alpha);
    pen.translate(0.1, 1.5);
  }
}

/** Curtains of light that hang across the sky. */
function aurora(pen: Pen): void {
  for (let ray = 0; ray < 150; ray++) {
    const along = ray / 75 - 1;
    const height = 0.2 + 0.09 * Math.sin(along * 23) * Math.sin(along * 7 + 1);
    pen.save();
    pen.translate(along, 0.09 * Math.sin(along * 4.4) + 0.03 * Math.sin(along * 11) - 0.18 * along);
    pen.scale(0.06, height);
    haze(pen, 1, mix('#4dffb8', '#9a8cff', Math.max(0, along)), 0.06 * (1 - along ** 4));
    pen.restore();
  }
}

/** A black hole, seen by the light that it bends. */
function blackHole(pen: Pen): void {
  pen.rotate(-0.3);
  const light = radial(pen, 0, 0, 1, [
    [0.3, '#d9c2ff38'],
    [0.38, '#a078ff22'],
    [1, '#a078ff00'],
  ]);
  disc(pen, 0, 0, 1, light);
  disc(pen, 0, 0, 0.3, '#020208');
  pen.scale(1.7, 0.1);
  haze(pen, 1, '#e6d2ff', 0.22);
}

export interface Heavens extends Sky {
  /** The colours of the level's suns, in order. */
  suns: readonly string[];
}

export const SKIES: Record<Level['backdrop'], Heavens> = {
  deep: {
    seed: 11,
    base: '#060a1e',
    clouds: ['#142c78', '#3a1660'],
    suns: ['#ffb84a', '#8cc4ff'],
    scenery: scenery(0.83, 0.24, 0.17, galaxy),
  },
  dawn: {
    seed: 4,
    base: '#0a0e2a',
    clouds: ['#1c3c86', '#5c2450'],
    suns: ['#ffc95e', '#ff9a7a'],
    scenery: scenery(0, 1.3, 0.5, (pen) => limb(pen, '#ff9f8a', '#090c24')),
  },
  giants: {
    seed: 23,
    base: '#04101c',
    clouds: ['#07484e', '#142c66'],
    suns: ['#ffd27a', '#8cc4ff'],
    scenery: scenery(0.1, 0.84, 0.17, ringedGiant),
  },
  ion: {
    seed: 8,
    base: '#0a0724',
    clouds: ['#2e1268', '#053452'],
    suns: ['#8cc4ff', '#ffb84a'],
    scenery: scenery(0.15, 0.25, 0.3, pulsar),
  },
  rust: {
    seed: 31,
    base: '#0e0b18',
    clouds: ['#4e2a14', '#1e2a40'],
    suns: ['#ffcf6e', '#ff8a5c'],
    scenery: scenery(0.5, 0.4, 1.1, dustLanes),
  },
  ember: {
    seed: 17,
    base: '#10061a',
    clouds: ['#560f2a', '#2c1252'],
    suns: ['#ff8a5c', '#ffd27a'],
    scenery: scenery(1.1, -0.12, 0.45, (pen) => limb(pen, '#ff4d5e', '#12040f')),
  },
  aurora: {
    seed: 14,
    base: '#03121a',
    clouds: ['#06402f', '#0c2a58'],
    suns: ['#ffe9a8', '#8cc4ff'],
    scenery: scenery(0.42, 0.16, 0.8, aurora),
  },
  void: {
    seed: 57,
    base: '#04040e',
    clouds: ['#1c1040', '#0a1630'],
    suns: ['#cfe0ff', '#ff9a7a'],
    scenery: scenery(0, 1, 0.62, blackHole),
  },
  belt: { seed: 42, base: '#040716', clouds: ['#0c2050', '#1e1040'], suns: ['#ffd9a0', '#8cc4ff'] },
};
