import * as v from 'valibot';
import { noteSchema } from '../../../core/level.ts';
import type { Scene } from '../model/scene.ts';
import { UNITS, type UnitSystem } from '../model/units.ts';
import { type Factors, factorOfField } from './field-units.ts';
import { coulombFor, scalesOf } from './scales.ts';

const LATEST_NOTE_SECONDS = v.getDefault(noteSchema.entries.untilSeconds);
/** Enough to leave every reading as it was, and few enough that there and back gives what was typed. */
const DIGITS = 13;
/** In units of no fixed size, the view is made from this to ten times this across. */
const LEAST_SPAN: Partial<Record<UnitSystem, number>> = { game: 200, scaled: 2 };

/** The power of ten that brings `size` to between `least` and ten times that. */
function powerToReach(least: number, size: number): number {
  return 10 ** Math.ceil(Math.log10(least / size));
}

/** Game and scaled units have no size. Lengths and masses then keep their digits, and time makes G the usual one. */
function motionFactors(scene: Scene, units: UnitSystem): Omit<Factors, 'charge'> {
  const [from, to] = [UNITS[scene.units].inSi, UNITS[units].inSi];
  if (from && to)
    return { length: from.length / to.length, time: from.time / to.time, mass: from.mass / to.mass };
  const scales = scalesOf(scene);
  const leastSpan = LEAST_SPAN[units];
  const length = leastSpan ? powerToReach(leastSpan, scales.span) : 1;
  const mass = leastSpan ? powerToReach(1, scales.mass) : 1;
  if (scene.gravity === 0) return { length, mass, time: leastSpan ? powerToReach(0.3, scales.time) : 1 };
  return { length, mass, time: Math.sqrt((scene.gravity * length ** 3) / (mass * UNITS[units].gravity)) };
}

/** Only SI has a unit of charge with a size, so charges are scaled to make k the usual one. */
function factorsFor(scene: Scene, units: UnitSystem): Factors {
  const motion = motionFactors(scene, units);
  const unscaled = coulombFor(scene) * (factorOfField({ ...motion, charge: 1 }, 'coulomb') as number);
  return { ...motion, charge: Math.sqrt(unscaled / coulombFor({ ...scene, units, coulomb: 0 })) };
}

function scaled<Value>(value: Value, factors: Factors, field = ''): Value {
  if (Array.isArray(value)) return value.map((item) => scaled(item, factors)) as Value;
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [name, scaled(part, factors, name)]),
    ) as Value;
  const factor = factorOfField(factors, field);
  return typeof value === 'number' && factor
    ? (Number((value * factor).toPrecision(DIGITS)) as Value)
    : value;
}

/** The same scene, with the same motion, in other units. */
export function inUnits(scene: Scene, units: UnitSystem): Scene {
  if (units === scene.units) return scene;
  const converted = scaled(scene, factorsFor(scene, units));
  // A note's times have a limit, which also stands for "to the end".
  const notes = converted.notes.map((note, i) => ({
    ...note,
    fromSeconds: Math.min(note.fromSeconds, LATEST_NOTE_SECONDS),
    untilSeconds:
      scene.notes[i].untilSeconds === LATEST_NOTE_SECONDS
        ? LATEST_NOTE_SECONDS
        : Math.min(note.untilSeconds, LATEST_NOTE_SECONDS),
  }));
  return { ...converted, units, notes };
}
