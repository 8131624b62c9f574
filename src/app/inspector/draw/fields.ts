import type { BodiesView } from '../../../core/game.ts';
import { clamp, lerp, type Point } from '../../../core/geometry.ts';
import { formatMeasure } from '../../../core/measures.ts';
import { roundDown } from '../../../core/numbers.ts';
import { t } from '../../../core/words.ts';
import { addBody, createBodies } from '../../../physics/bodies.ts';
import { electricFieldAt, type FieldSample, gravityAt } from '../../../physics/field.ts';
import { daylight, ink } from '../../../render/daylight.ts';
import { arrow, strokeWith, withAlpha } from '../../../render/paint.ts';
import { alongAxes, fromFrame } from '../reference-frame.ts';
import type { Picture } from './picture.ts';

const FIELD_COLOUR = '#8fb4ff';
const CONTOUR_COLOUR = '#b79bff';
/** Probes times sources in one frame. */
const MOST_PAIRS = 150_000;
/** More sources than this are gathered into lumps. */
const MOST_SOURCES = 150;
const LUMPS_ACROSS = 12;
const RANGE_PROBES_ACROSS = 20;
const CONTOURS = 11;
/** Contours go on this far into a well; deeper ones would only blot it. */
const OUTLYING_CONTOURS = 6;

interface Probes {
  columns: number;
  cellPx: number;
  samples: FieldSample[];
  isElectric: boolean;
  /** At any point of the world. */
  at(point: Point): FieldSample;
}

/** A crowd as a few bodies, one for each square of a coarse grid over the screen and its surroundings. */
function lumped(picture: Picture, weights: ArrayLike<number>): BodiesView {
  const { bodies, camera } = picture;
  const side = Math.max(camera.width, camera.height) / camera.scale / LUMPS_ACROSS;
  const place = (offset: number): number => clamp(Math.floor(offset / side), -LUMPS_ACROSS, LUMPS_ACROSS);
  const sums = new Map<number, { weight: number; x: number; y: number }>();
  for (let i = 0; i < bodies.count; i++) {
    if (weights[i] === 0) continue;
    const square = place(bodies.x[i] - camera.x) * 100 + place(bodies.y[i] - camera.y);
    // Opposite signs are kept apart, or their centre could lie anywhere.
    const key = 2 * square + Number(weights[i] > 0);
    const sum = sums.get(key) ?? { weight: 0, x: 0, y: 0 };
    sum.weight += weights[i];
    sum.x += weights[i] * bodies.x[i];
    sum.y += weights[i] * bodies.y[i];
    sums.set(key, sum);
  }
  const lumps = createBodies();
  for (const { weight, x, y } of sums.values())
    addBody(lumps, { x: x / weight, y: y / weight, mass: weight, charge: weight, radius: side / 2 });
  return lumps;
}

/** Gravity on a grid over the screen or, where there is none, the electric field. A turning frame adds its own. */
function probe(picture: Picture, finestPx: number): Probes {
  const { bodies, laws, camera, pose } = picture;
  const isElectric = !(laws.gravity || laws.uniformGravityX || laws.uniformGravityY) && laws.coulomb > 0;
  const sources =
    bodies.count > MOST_SOURCES ? lumped(picture, isElectric ? bodies.charge : bodies.mass) : bodies;
  const cellPx = Math.max(finestPx, Math.sqrt((camera.width * camera.height * sources.count) / MOST_PAIRS));
  const columns = Math.ceil(camera.width / cellPx) + 1;
  const rows = Math.ceil(camera.height / cellPx) + 1;
  const outward = isElectric ? 0 : pose.spin * pose.spin;
  const sampleAt = (at: Point): FieldSample => {
    const sample = (isElectric ? electricFieldAt : gravityAt)(sources, laws, at);
    const [x, y] = [at.x - pose.x, at.y - pose.y];
    sample.x += outward * x;
    sample.y += outward * y;
    sample.potential -= (outward * (x * x + y * y)) / 2;
    return sample;
  };
  const samples = Array.from({ length: columns * rows }, (_, i) =>
    sampleAt(camera.toWorld({ x: (i % columns) * cellPx, y: Math.floor(i / columns) * cellPx })),
  );
  return { columns, cellPx, samples, isElectric, at: sampleAt };
}

function fieldText({ pose }: Picture, { isElectric }: Probes, strength: string): string {
  if (isElectric) return t('Electric field, {strength} (log scale)', { strength });
  return pose.spin === 0
    ? t('Gravitational field, {strength} (log scale)', { strength })
    : t('Gravitational and centrifugal field, {strength} (log scale)', { strength });
}

function potentialText({ pose }: Picture, { isElectric }: Probes, step: string): string {
  if (isElectric) return t('Electric potential, every {step}', { step });
  return pose.spin === 0
    ? t('Gravitational potential, every {step}', { step })
    : t('Gravitational and centrifugal potential, every {step}', { step });
}

/** The values that these shares of the numbers lie below. */
function quantiles(numbers: readonly number[], shares: readonly number[]): number[] {
  const sorted = Float64Array.from(numbers).sort();
  return shares.map((share) => sorted[Math.floor(share * (sorted.length - 1))]);
}

export function drawField(picture: Picture): void {
  const { pen, pose, size } = picture;
  const probes = probe(picture, 44 * size);
  const { columns, cellPx, samples } = probes;
  const strengths = samples.map(({ x, y }) => Math.hypot(x, y));
  const [usual] = quantiles(strengths, [0.5]);
  if (!(usual > 0)) return;
  samples.forEach((sample, i) => {
    if (strengths[i] === 0) return;
    const share = clamp(0.45 + 0.16 * Math.log(strengths[i] / usual), 0.12, 1);
    const along = alongAxes(pose, sample.x, sample.y);
    const px = (0.8 * cellPx * share) / strengths[i];
    const { x, y } = picture.turn(along.x * px, along.y * px);
    pen.globalAlpha = lerp(0.25, 0.9, share);
    arrow(
      pen,
      (i % columns) * cellPx - x / 2,
      Math.floor(i / columns) * cellPx - y / 2,
      x,
      y,
      ink(FIELD_COLOUR),
      1.3 * size,
    );
  });
  pen.globalAlpha = 1;
  const measure = probes.isElectric ? 'electricField' : 'acceleration';
  const text = fieldText(picture, probes, formatMeasure(picture.inspection.units, measure, usual, 2));
  picture.key.push({ text, colour: FIELD_COLOUR, px: 0.8 * cellPx * 0.45, look: 'arrow' });
}

const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** The potentials that contours are spread between. They come from the framing, which every screen shares. */
function usualPotentials({ inspection: { lens }, pose }: Picture, probes: Probes): number[] {
  const { x, y, span, width, height } = lens.framing ?? lens.read();
  const share = (place: number): number => (place + 0.5) / RANGE_PROBES_ACROSS - 0.5;
  const potentials = Array.from({ length: RANGE_PROBES_ACROSS ** 2 }, (_, i) => {
    const inFrame = {
      x: x + share(i % RANGE_PROBES_ACROSS) * Math.max(span, width),
      y: y + share(Math.floor(i / RANGE_PROBES_ACROSS)) * Math.max(span, height),
    };
    return probes.at(fromFrame(pose, inFrame)).potential;
  });
  // A turning frame's features all lie near the top of its potential.
  return quantiles(potentials, pose.spin === 0 ? [0.04, 0.96] : [0.5, 1]);
}

/** Lines of equal potential, by marching squares. */
export function drawContours(picture: Picture): void {
  const { pen, size, inspection } = picture;
  const probes = probe(picture, 12 * size);
  const { columns, cellPx } = probes;
  const heights = probes.samples.map(({ potential }) => potential);
  const [low, high] = usualPotentials(picture, probes);
  const wanted = (high - low) / CONTOURS;
  if (!(wanted > 0)) return;
  // The spacing holds still while the picture changes a little.
  if (inspection.contourStep > 2 * wanted || inspection.contourStep < wanted / 3)
    inspection.contourStep = roundDown(1.5 * wanted);
  const step = inspection.contourStep;
  pen.beginPath();
  for (let i = 0; i < heights.length - columns; i++) {
    if (i % columns === columns - 1) continue;
    const levels = CORNERS.map(({ x, y }) => heights[i + x + y * columns] / step);
    const first = Math.ceil(Math.max(low / step - OUTLYING_CONTOURS, Math.min(...levels)));
    const count = Math.floor(Math.min(high / step + OUTLYING_CONTOURS, Math.max(...levels))) - first + 1;
    for (let n = 0; n < count; n++) {
      let crossings = 0;
      CORNERS.forEach((from, k) => {
        const next = (k + 1) % 4;
        if (levels[k] < first + n === levels[next] < first + n) return;
        const share = (first + n - levels[k]) / (levels[next] - levels[k]);
        const x = ((i % columns) + lerp(from.x, CORNERS[next].x, share)) * cellPx;
        const y = (Math.floor(i / columns) + lerp(from.y, CORNERS[next].y, share)) * cellPx;
        if (crossings++ % 2 === 0) pen.moveTo(x, y);
        else pen.lineTo(x, y);
      });
    }
  }
  pen.lineCap = 'butt';
  strokeWith(pen, withAlpha(ink(CONTOUR_COLOUR), daylight.peek() ? 0.7 : 0.55), 1);
  pen.lineCap = 'round';
  const measure = probes.isElectric ? 'voltage' : 'potential';
  const text = potentialText(picture, probes, formatMeasure(picture.inspection.units, measure, step));
  picture.key.push({ text, colour: CONTOUR_COLOUR, px: 0, look: 'bar' });
}
