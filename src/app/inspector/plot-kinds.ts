import { attraction, inverseDistance } from '../../physics/force-law.ts';
import { withCentre } from '../../physics/orbit.ts';
import { type Totals, totals } from '../../physics/totals.ts';
import type { ChartSpec } from './chart.ts';
import { WINDOW_SAMPLES } from './history.ts';
import type { Inspection } from './inspection.ts';
import { type Pose, poseOf } from './reference-frame.ts';
import { CROWD_BODIES, quickTotals, type Sample } from './sample.ts';
import { trackInFrame, type Waypoint, wayAround } from './tracks.ts';
import type { Units } from './units.ts';

type Lines = Pick<ChartSpec, 'xs' | 'series' | 'leastSpan'>;

interface PlotKind {
  label: string;
  unit: keyof Units;
  /** What it needs besides the system: a selected body, or one that orbits something. */
  of: 'system' | 'body' | 'orbit';
  /** The samples run from the present back. */
  lines(inspection: Inspection, samples: Sample[]): Lines;
}

const COLOURS = ['#5ee6ff', '#ffb454', '#7ee8a2'];
/** The least span of an axis, as a share of the parts that a total is summed from. */
const LEAST_SHARE = 0.1;

/** Of three lines the last is their sum or their magnitude, and is dashed. */
function linesOf<Item extends { time: number }>(
  items: Item[],
  parts: Record<string, (item: Item) => number>,
): Lines {
  const ordered = items.toReversed();
  return {
    xs: ordered.map(({ time }) => time),
    series: Object.entries(parts).map(([label, read], i) => ({
      label,
      colour: COLOURS[i],
      values: ordered.map(read),
      look: i === 2 ? 'dashes' : undefined,
    })),
  };
}

function totalled(samples: Sample[]): (Totals & { time: number })[] {
  return samples.flatMap(({ time, totals }) => (totals ? [{ ...totals, time }] : []));
}

/** The sum of every body's momentum, whatever its direction, times `lever`. */
function grossMomentum({ bodies }: Inspection, lever: (x: number, y: number) => number): number {
  const { count, x, y, vx, vy, mass } = bodies;
  let sum = 0;
  for (let i = 0; i < count; i++)
    sum += Math.abs(mass[i]) * Math.sqrt(vx[i] ** 2 + vy[i] ** 2) * lever(x[i], y[i]);
  return sum;
}

function inFrame(inspection: Inspection, samples: Sample[]): Waypoint[] {
  const poses = samples.map((sample) => poseOf(inspection.frame.value, sample));
  const known = poses.includes(undefined) ? poses.slice(0, poses.indexOf(undefined)) : poses;
  return trackInFrame(samples, known as Pose[], inspection.selected.value ?? -1);
}

function aroundCentre(inspection: Inspection, samples: Sample[]): Waypoint[] {
  const { bodies, selectedIndex } = inspection;
  const centreIds = inspection.centreOf(selectedIndex).map((index) => bodies.id[index]);
  return [...wayAround(samples, bodies.id[selectedIndex], centreIds)];
}

const speedOf = ({ vx, vy }: Waypoint): number => Math.hypot(vx, vy);
const reachOf = ({ x, y }: Waypoint): number => Math.hypot(x, y);

const PLOT_KINDS: readonly PlotKind[] = [
  {
    label: 'Energy',
    unit: 'energy',
    of: 'system',
    lines: (_, samples) =>
      linesOf(
        totalled(samples).filter(({ energy }) => !Number.isNaN(energy)),
        {
          Kinetic: ({ kinetic }) => kinetic,
          Potential: ({ potential }) => potential,
          Total: ({ energy }) => energy,
        },
      ),
  },
  {
    label: 'Momentum',
    unit: 'momentum',
    of: 'system',
    lines: (inspection, samples) => ({
      ...linesOf(totalled(samples), {
        x: ({ momentumX }) => momentumX,
        'y (down)': ({ momentumY }) => momentumY,
      }),
      leastSpan: LEAST_SHARE * grossMomentum(inspection, () => 1),
    }),
  },
  {
    label: 'Angular momentum',
    unit: 'angularMomentum',
    of: 'system',
    lines: (inspection, samples) => ({
      ...linesOf(totalled(samples), {
        'Clockwise about the origin': ({ angularMomentum }) => angularMomentum,
      }),
      leastSpan: LEAST_SHARE * grossMomentum(inspection, (x, y) => Math.abs(x) + Math.abs(y)),
    }),
  },
  {
    label: 'Position',
    unit: 'length',
    of: 'body',
    lines: (inspection, samples) =>
      linesOf(inFrame(inspection, samples), { x: ({ x }) => x, 'y (down)': ({ y }) => y }),
  },
  {
    label: 'Velocity',
    unit: 'speed',
    of: 'body',
    lines: (inspection, samples) =>
      linesOf(inFrame(inspection, samples), {
        x: ({ vx }) => vx,
        'y (down)': ({ vy }) => vy,
        Speed: speedOf,
      }),
  },
  {
    label: 'Distance',
    unit: 'length',
    of: 'orbit',
    lines: (inspection, samples) =>
      linesOf(aroundCentre(inspection, samples), {
        [`From ${inspection.nameOfCentre(inspection.centreOf(inspection.selectedIndex))}`]: reachOf,
      }),
  },
  {
    label: 'Orbital energy per mass',
    unit: 'potential',
    of: 'orbit',
    lines(inspection, samples) {
      const { bodies, laws, selectedIndex: body } = inspection;
      const two = withCentre(bodies, body, inspection.centreOf(body));
      const pull = attraction(two, laws, 0, 1) + attraction(two, laws, 1, 0);
      const contact = two.radius[0] + two.radius[1];
      const kinetic = (at: Waypoint): number => speedOf(at) ** 2 / 2;
      const potential = (at: Waypoint): number => -pull * inverseDistance(reachOf(at) ** 2, contact);
      return linesOf(aroundCentre(inspection, samples), {
        Kinetic: kinetic,
        Potential: potential,
        Total: (at) => kinetic(at) + potential(at),
      });
    },
  },
];

export function availablePlots(inspection: Inspection): PlotKind[] {
  const body = inspection.selectedIndex;
  const { count, mass, held } = inspection.bodies;
  // Where only bodies without mass move, as Toshi does, every total is a constant.
  let massMoves = false;
  for (let i = 0; i < count; i++) massMoves ||= mass[i] > 0 && !held[i];
  const has = { system: massMoves || body < 0, body: body >= 0, orbit: inspection.centreOf(body).length > 0 };
  return PLOT_KINDS.filter(({ of }) => has[of]);
}

/** The last minute of play, up to the present. */
export function plotSpec(inspection: Inspection, { label, unit, of, lines }: PlotKind): ChartSpec {
  const { present, laws, history, units } = inspection;
  if (of === 'system')
    present.totals =
      history.at(present.time)?.totals ??
      (present.count > CROWD_BODIES ? quickTotals(present) : totals(present, laws));
  const samples: Sample[] = [];
  for (const sample of history.before(present)) {
    samples.push(sample);
    if (sample.time <= present.time - WINDOW_SAMPLES * history.sampleTime) break;
  }
  const subject = of === 'system' ? 'all the bodies' : inspection.nameOf(inspection.selected.value);
  return {
    title: `${inspection.playfield.run.level.name}: ${label.toLowerCase()} of ${subject}`,
    x: { label: 'Time', unit: units.time },
    y: { label, unit: units[unit] },
    ...lines(inspection, samples),
  };
}
