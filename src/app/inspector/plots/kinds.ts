import { indexOfBody } from '../../../core/body-index.ts';
import { signOfY } from '../../../core/measures.ts';
import { PLOT_NAMES, type PlotName } from '../../../core/plot-names.ts';
import type { Measure } from '../../../core/units.ts';
import { t, tIn } from '../../../core/words.ts';
import { withCentre } from '../../../physics/orbit.ts';
import type { Inspection } from '../inspection.ts';
import type { Pairing, Probe } from './probes.ts';

export interface Line {
  label: string;
  /** What its stored values are multiplied by, where that is not 1. */
  sign?: number;
}

interface PlotKind {
  /** Worded when it is asked for, since a saved picture needs it in English. */
  label(): string;
  measure: Measure;
  /** What it needs besides the system: a selected body, one that orbits something, or two bodies. */
  of: 'system' | 'body' | 'orbit' | 'pair';
  /** Without these, it has a line for each orbit, so a second body can be set beside the first. */
  lines?(inspection: Inspection, probe: Probe): Line[];
  /** The least span of its axis, so that rounding in a constant does not fill the plot. */
  leastSpan?(inspection: Inspection): number;
  /** It changes little beside its size, so its axis leaves out 0. */
  closeUp?: boolean;
}

/** The least span of an axis, as a share of the parts that a total is summed from. */
const LEAST_SHARE = 0.1;

/** The sum of every body's momentum, whatever its direction, times `lever`. */
function grossMomentum({ bodies }: Inspection, lever: (x: number, y: number) => number): number {
  const { count, x, y, vx, vy, mass } = bodies;
  let sum = 0;
  for (let i = 0; i < count; i++)
    sum += Math.abs(mass[i]) * Math.sqrt(vx[i] ** 2 + vy[i] ** 2) * lever(x[i], y[i]);
  return sum;
}

function energies(): Line[] {
  return [
    { label: tIn('energy', 'Kinetic') },
    { label: tIn('energy', 'Potential') },
    { label: tIn('energy', 'Total') },
  ];
}

function components({ units }: Inspection): Line[] {
  const sign = signOfY(units);
  return [{ label: 'x' }, { label: sign > 0 ? t('{quantity} (down)', { quantity: 'y' }) : 'y', sign }];
}

function nameOfCentre(inspection: Inspection, { centre }: Pairing): string {
  return inspection.nameOfCentre(centre.map((id) => indexOfBody(inspection.bodies, id)));
}

export const PLOT_KINDS: Record<PlotName, PlotKind> = {
  energy: { label: () => t('Energy'), measure: 'energy', of: 'system', lines: energies },
  momentum: {
    label: () => t('Momentum'),
    measure: 'momentum',
    of: 'system',
    lines: components,
    leastSpan: (inspection) => LEAST_SHARE * grossMomentum(inspection, () => 1),
  },
  'angular-momentum': {
    label: () => t('Angular momentum'),
    measure: 'angularMomentum',
    of: 'system',
    lines({ units }) {
      const sign = signOfY(units);
      return [
        { label: sign > 0 ? t('Clockwise about the origin') : t('Anticlockwise about the origin'), sign },
      ];
    },
    leastSpan: (inspection) => LEAST_SHARE * grossMomentum(inspection, (x, y) => Math.abs(x) + Math.abs(y)),
  },
  position: { label: () => t('Position'), measure: 'length', of: 'body', lines: components },
  velocity: {
    label: () => t('Velocity'),
    measure: 'speed',
    of: 'body',
    lines: (inspection) => [...components(inspection), { label: tIn('physics', 'Speed') }],
  },
  distance: { label: () => t('Distance'), measure: 'length', of: 'orbit' },
  'orbital-energy': {
    label: () => t('Orbital energy per mass'),
    measure: 'potential',
    of: 'orbit',
    lines: energies,
  },
  'semi-major-axis': { label: () => t('Semi-major axis'), measure: 'length', of: 'orbit', closeUp: true },
  eccentricity: { label: () => t('Eccentricity'), measure: 'number', of: 'orbit', leastSpan: () => 1e-3 },
  'periapsis-direction': {
    label: () => t('Direction of periapsis'),
    measure: 'angle',
    of: 'orbit',
    leastSpan: () => 1,
  },
  separation: {
    label: () => t('Distance between two bodies'),
    measure: 'length',
    of: 'pair',
    lines: (inspection, { pairings: [to] }) => [
      {
        label: t('From {centre} to {name}', {
          centre: nameOfCentre(inspection, to),
          name: inspection.shownNameOf(to.body),
        }),
      },
    ],
  },
  'angle-between': {
    label: () => t('Angle between two bodies'),
    measure: 'angle',
    of: 'pair',
    lines(inspection, { pairings: [to, from] }) {
      const [name, centre] = [inspection.shownNameOf(to.body), nameOfCentre(inspection, to)];
      const label = from
        ? t('Anticlockwise from {first} to {name}, seen from {centre}', {
            first: inspection.shownNameOf(from.body),
            name,
            centre,
          })
        : t('Anticlockwise from the right to {name}, seen from {centre}', { name, centre });
      return [{ label }];
    },
    leastSpan: () => 1,
  },
};

export function linesOf(inspection: Inspection, probe: Probe): Line[] {
  return (
    PLOT_KINDS[probe.name].lines?.(inspection, probe) ??
    probe.pairings.map((pairing) => ({
      label: t('{name} around {centre}', {
        name: inspection.shownNameOf(pairing.body),
        centre: nameOfCentre(inspection, pairing),
      }),
    }))
  );
}

export function availablePlots(inspection: Inspection): PlotName[] {
  const body = inspection.selectedIndex;
  const { count, mass, held } = inspection.bodies;
  // Where only bodies without mass move, as Toshi does, every total is a constant.
  let massMoves = false;
  for (let i = 0; i < count; i++) massMoves ||= mass[i] > 0 && !held[i];
  const has = {
    system: massMoves || body < 0,
    body: body >= 0,
    orbit: inspection.centreOf(body).length > 0,
    pair: body >= 0 && count > 1,
  };
  return PLOT_NAMES.filter((name) => has[PLOT_KINDS[name].of] && !inspection.hidden.plot(name));
}

/** The index of the second body, or -1. A plot of two bodies always has one: the last, until the user chooses. */
export function partnerIn(inspection: Inspection, name: PlotName): number {
  const { bodies, selectedIndex, plotPartner } = inspection;
  const chosen = indexOfBody(bodies, plotPartner.value ?? -1);
  const partner = chosen === selectedIndex ? -1 : chosen;
  if (PLOT_KINDS[name].of !== 'pair') return PLOT_KINDS[name].lines ? -1 : partner;
  const last = Math.max(1, Math.min(bodies.count, inspection.notable) - 1);
  return partner >= 0 ? partner : last - Number(last === selectedIndex);
}

/** What an available plot measures, with the bodies and the frame that are chosen now. */
export function probeFor(inspection: Inspection, name: PlotName): Probe {
  const { bodies, selectedIndex: body, laws, frame } = inspection;
  const probe: Probe = { name, law: { gravity: laws.gravity, coulomb: laws.coulomb }, pairings: [] };
  const { of } = PLOT_KINDS[name];
  if (of === 'system') return probe;
  if (of === 'body') return { ...probe, motion: { body: bodies.id[body], frame: frame.value } };
  const pairing = (index: number, centre: number[]): Pairing => {
    const { charge, radius, held } = withCentre(bodies, index, centre);
    return {
      body: bodies.id[index],
      centre: centre.map((each) => bodies.id[each]),
      traits: { charge, radius, held },
    };
  };
  const partner = partnerIn(inspection, name);
  if (of === 'orbit') {
    const orbiting = [body, partner].filter((index) => inspection.centreOf(index).length > 0);
    return { ...probe, pairings: orbiting.map((index) => pairing(index, inspection.centreOf(index))) };
  }
  // An angle is seen from what the selected body orbits, unless that is the other body, or a lighter one.
  const centre = inspection.centreOf(body);
  const hasThirdPoint =
    centre.some((index) => bodies.mass[index] >= bodies.mass[body]) && !centre.includes(partner);
  const pairings =
    name === 'angle-between' && hasThirdPoint
      ? [pairing(partner, centre), pairing(body, centre)]
      : [pairing(partner, [body])];
  return { ...probe, pairings };
}
