import { TAU } from './geometry.ts';

/** The units that a level's numbers are stored in. */
export interface Units {
  length: string;
  time: string;
  mass: string;
  charge: string;
  /** How many metres, seconds and kilograms they are, if they have a size. */
  inSi?: { length: number; time: number; mass: number };
  /** How people read and type them; 'school' by default. */
  numbers?: Numbers;
}

/** In km, days and kg with y up; in the stored units with y up; or just as a file has them, with y down. */
export const NUMBERS = ['school', 'scene', 'file'] as const;
export type Numbers = (typeof NUMBERS)[number];

/** The arcade's own: pixels, seconds, and its units of mass and charge. */
export const GAME_UNITS: Units = { length: 'px', time: 's', mass: 'mu', charge: 'qu' };

const SI_GRAVITY = 6.6743e-11;
const AU_METRES = 149_597_870_700;
/** G times the Sun's mass, which is known far better than either. */
const SUN_PULL = 1.32712440018e20;
const SUN_KILOGRAMS = SUN_PULL / SI_GRAVITY;
const EARTH_KILOGRAMS = 3.986004418e14 / SI_GRAVITY;
/** The year of a circular orbit of 1 AU, 365.257 days, which makes G exactly 4π². */
const YEAR_SECONDS = TAU * AU_METRES * Math.sqrt(AU_METRES / SUN_PULL);
const DAY_SECONDS = 86_400;
const LIGHT_YEAR_METRES = 9_460_730_472_580_800;

export const UNIT_SYSTEMS = ['game', 'astronomical', 'si', 'scaled'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

interface UnitsWithConstants extends Units {
  /** The usual G and k in these units. A scene states its own. */
  gravity: number;
  coulomb: number;
}

export const UNITS: Readonly<Record<UnitSystem, UnitsWithConstants>> = {
  game: { ...GAME_UNITS, gravity: 1e6, coulomb: 1e6 },
  astronomical: {
    length: 'AU',
    time: 'yr',
    mass: 'M☉',
    charge: 'qu',
    gravity: TAU * TAU,
    coulomb: 0,
    inSi: { length: AU_METRES, time: YEAR_SECONDS, mass: SUN_KILOGRAMS },
  },
  si: {
    length: 'm',
    time: 's',
    mass: 'kg',
    charge: 'C',
    gravity: SI_GRAVITY,
    coulomb: 8.9875517862e9,
    inSi: { length: 1, time: 1, mass: 1 },
  },
  scaled: { length: 'lu', time: 'tu', mass: 'mu', charge: 'qu', gravity: 1, coulomb: 1 },
};

/** The powers of length, time and mass in each measure. Charge has a size in SI only, so it is never converted. */
const POWERS = {
  length: [1, 0, 0],
  time: [0, 1, 0],
  mass: [0, 0, 1],
  area: [2, 0, 0],
  speed: [1, -1, 0],
  acceleration: [1, -2, 0],
  force: [1, -2, 1],
  energy: [2, -2, 1],
  potential: [2, -2, 0],
  momentum: [1, -1, 1],
  angularMomentum: [2, -1, 1],
  gravity: [3, -2, -1],
  charge: undefined,
  coulomb: undefined,
  electricField: undefined,
  voltage: undefined,
  angle: undefined,
  number: undefined,
} as const;

/** What a number measures. An angle is in degrees. */
export type Measure = keyof typeof POWERS;

export interface Unit {
  /** In English, as files have it. `unitLabel` is for the screen. */
  name: string;
  /** Divide a stored number by this to get it in this unit. */
  size: number;
}

export function storedUnit({ length, time, mass, charge }: Units, measure: Measure): Unit {
  const isSi = `${mass} ${length} ${time}` === 'kg m s';
  const force = isSi ? 'N' : `${mass}·${length}/${time}²`;
  const energy = isSi ? 'J' : `${mass}·${length}²/${time}²`;
  const names: Record<Measure, string> = {
    length,
    time,
    mass,
    charge,
    area: `${length}²`,
    speed: `${length}/${time}`,
    acceleration: `${length}/${time}²`,
    force,
    energy,
    potential: isSi ? 'J/kg' : `${length}²/${time}²`,
    momentum: `${mass}·${length}/${time}`,
    angularMomentum: `${mass}·${length}²/${time}`,
    gravity: `${length}³/(${mass}·${time}²)`,
    coulomb: `${mass}·${length}³/(${charge}²·${time}²)`,
    electricField: `${force}/${charge}`,
    voltage: isSi ? 'V' : `${energy}/${charge}`,
    angle: '°',
    number: '',
  };
  return { name: names[measure], size: 1 };
}

/** How many SI units one stored unit is, if it has a size. */
function sizeInSi({ inSi }: Units, measure: Measure): number | undefined {
  const powers = POWERS[measure];
  if (!inSi || !powers) return undefined;
  return [inSi.length, inSi.time, inSi.mass].reduce((size, base, i) => {
    let product = size;
    for (let left = Math.abs(powers[i]); left > 0; left--) product *= powers[i] > 0 ? base : 1 / base;
    return product;
  }, 1);
}

/** A unit's name and its size in SI. It is shown from that size up, or from `least`. */
type Rung = readonly [name: string, size: number, least?: number];

/** From the smallest up. The unit at `plain` is for 0, and for sizes that no prefix helps. */
const LADDERS: Partial<Record<Measure, { plain: number; rungs: readonly Rung[] }>> = {
  length: {
    plain: 5,
    rungs: [
      ['fm', 1e-15, 1e-18],
      ['pm', 1e-12],
      ['nm', 1e-9],
      ['µm', 1e-6],
      ['mm', 1e-3],
      ['m', 1, 0.1],
      ['km', 1e3],
      ['million km', 1e9],
      ['billion km', 1e12],
      ['light-years', LIGHT_YEAR_METRES, 1e15],
    ],
  },
  time: {
    plain: 5,
    rungs: [
      ['fs', 1e-15],
      ['ps', 1e-12],
      ['ns', 1e-9],
      ['µs', 1e-6],
      ['ms', 1e-3, 1e-4],
      ['s', 1, 0.01],
      ['min', 60, 300],
      ['hours', 3600, 3 * 3600],
      ['days', DAY_SECONDS, 2 * DAY_SECONDS],
      ['years', YEAR_SECONDS, 1000 * DAY_SECONDS],
      ['million years', 1e6 * YEAR_SECONDS],
      ['billion years', 1e9 * YEAR_SECONDS],
    ],
  },
  speed: {
    plain: 1,
    rungs: [
      ['mm/s', 1e-3, 1e-5],
      ['m/s', 1, 0.01],
      ['km/s', 1e3],
    ],
  },
  acceleration: {
    plain: 2,
    rungs: [
      ['µm/s²', 1e-6, 1e-8],
      ['mm/s²', 1e-3],
      ['m/s²', 1, 0.1],
    ],
  },
  area: {
    plain: 0,
    rungs: [
      ['m²', 1],
      ['km²', 1e6],
    ],
  },
  gravity: { plain: 0, rungs: [['m³/(kg·s²)', 1]] },
  mass: { plain: 0, rungs: [['kg', 1]] },
  force: { plain: 0, rungs: [['N', 1]] },
  energy: { plain: 0, rungs: [['J', 1]] },
  potential: { plain: 0, rungs: [['J/kg', 1]] },
  momentum: { plain: 0, rungs: [['kg·m/s', 1]] },
  angularMomentum: { plain: 0, rungs: [['kg·m²/s', 1]] },
};

/** The school unit that suits a stored number of this size. Units that have no size stay as they are. */
export function unitFor(units: Units, measure: Measure, value: number): Unit {
  const [ladder, stored] = [LADDERS[measure], sizeInSi(units, measure)];
  if (!ladder || !stored || (units.numbers ?? 'school') !== 'school') return storedUnit(units, measure);
  // Rounded, so that 999.99 m is "1 km" and not "1000 m".
  const inSi = Number((Math.abs(value) * stored).toPrecision(3));
  // Nothing at all reads best in the unit that the level's other numbers will have.
  const size = inSi > 0 && inSi < Infinity ? inSi : stored > 1 ? stored / 1e3 : 0;
  const [name, inUnit] =
    ladder.rungs.findLast(([, own, least = own]) => size >= least) ?? ladder.rungs[ladder.plain];
  return { name, size: inUnit / stored };
}

/**
 * Sizes in SI, with the names that people write for them in English, Portuguese and Spanish, less accents and
 * spaces. They are not in the catalogue, since a table must read the same on a page in any language.
 */
const WRITTEN: Partial<Record<Measure, readonly (readonly [size: number, names: string])[]>> = {
  length: [
    [1e-15, 'fm'],
    [1e-12, 'pm'],
    [1e-9, 'nm'],
    [1e-6, 'μm um'],
    [1e-3, 'mm millimetre millimeter milimetro'],
    [1e-2, 'cm centimetre centimeter centimetro'],
    [1, 'm metre meter metro'],
    [1e3, 'km kilometre kilometer quilometro kilometro'],
    [1e6, 'Mm'],
    [1e9, 'Gm'],
    [1609.344, 'mi mile milha milla'],
    [AU_METRES, 'AU UA astronomicalunit unidadeastronomica unidadastronomica unidadesastronomicas'],
    [LIGHT_YEAR_METRES, 'ly lightyear anoluz anosluz'],
    [(AU_METRES * 1_296_000) / TAU, 'pc parsec'],
  ],
  time: [
    [1e-15, 'fs'],
    [1e-12, 'ps'],
    [1e-9, 'ns'],
    [1e-6, 'μs us'],
    [1e-3, 'ms'],
    [1, 's sec second seg segundo'],
    [60, 'min minute minuto'],
    [3600, 'h hr hour hora'],
    [DAY_SECONDS, 'd day dia'],
    [7 * DAY_SECONDS, 'week semana'],
    [YEAR_SECONDS, 'y yr year ano'],
    [1e3 * YEAR_SECONDS, 'kyr'],
    [1e6 * YEAR_SECONDS, 'Myr'],
  ],
  mass: [
    [1e-3, 'g gram grama gramo'],
    [1, 'kg kilogram kilo quilo quilograma kilogramo'],
    [1e3, 't tonne tonelada'],
    [EARTH_KILOGRAMS, 'M⊕ Mearth earth earthmass earthmasses'],
    [EARTH_KILOGRAMS, 'Mterra terra massadaterra massasdaterra massaterrestre massasterrestres'],
    [EARTH_KILOGRAMS, 'Mtierra tierra masadelatierra masasdelatierra masaterrestre masasterrestres'],
    [
      1.26686534e17 / SI_GRAVITY,
      'Mjup Mjupiter jupiter jupitermass jupitermasses massadejupiter massasdejupiter masadejupiter masasdejupiter',
    ],
    [SUN_KILOGRAMS, 'M☉ M⊙ Msun Msol sun solar solarmass solarmasses'],
    [
      SUN_KILOGRAMS,
      'sol sois soles massasolar massassolares massadosol massasdosol masasolar masassolares masadelsol masasdelsol',
    ],
  ],
  speed: [
    [1 / 3.6, 'kph'],
    [0.44704, 'mph'],
  ],
  force: [[1, 'N newton']],
  energy: [[1, 'J joule julio']],
};

/** Without accents, which people leave out, and with ² as 2. */
export function plainLetters(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

function squeezed(name: string): string {
  return plainLetters(name).replace(/[\s_^]|-(?!\d)|\.$/g, '');
}

function writtenSize(measure: Measure, name: string): number | undefined {
  const sizesOf = (matches: (known: string) => boolean): number[] =>
    (WRITTEN[measure] ?? []).filter(([, names]) => names.split(' ').some(matches)).map(([size]) => size);
  const lower = name.toLowerCase();
  // Letter case counts only where it has to, as between mm and Mm. "ms" is no plural of "m".
  const found = [
    sizesOf((known) => known === name),
    sizesOf((known) => known.toLowerCase() === lower),
    sizesOf((known) => known.length > 1 && `${known.toLowerCase()}s` === lower),
  ].find((sizes) => sizes.length > 0);
  if (found) return found.length === 1 ? found[0] : undefined;
  const rate = /^(.+?)(?:\/|p[eo]r)(.+?)(2?)$/.exec(name) ?? /^(.+?)[·*]?(s|h|d|yr)-(?:1|(2))$/.exec(name);
  if (!rate || measure !== (rate[3] ? 'acceleration' : 'speed')) return undefined;
  const [length, time] = [writtenSize('length', rate[1]), writtenSize('time', rate[2])];
  return length && time && length / time / (rate[3] ? time : 1);
}

/** The first that fits counts. A Spanish billón is a thousand of the English or the Brazilian. */
const MULTIPLES: readonly (readonly [size: number, words: RegExp])[] = [
  [1e12, /^billon(es)?/i],
  [1e9, /^(billions?|bilh(ao|oes)|(mil|miles\s+de)\s+(millones|milhoes))/i],
  [1e6, /^(millions?|milh(ao|oes)|millon(es)?)/i],
  [1e3, /^(thousands?|milhares|miles(?=\s+de\s)|mil(?![a-z]))/i],
];
const POWER_OF_TEN = /^[x×*]?\s*(?:10\^|1e)([+-]?\d+)/i;

/** Parts "millions of km" or "10^24 kg" into a number and the unit that is left. */
function splitMultiple(written: string): { multiple: number; rest: string } {
  const text = plainLetters(written.replace(/(?<=10)(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])/, '^')).replaceAll('−', '-');
  const [multiple, prefix] = MULTIPLES.find(([, words]) => words.test(text)) ?? [
    Number(`1e${POWER_OF_TEN.exec(text)?.[1] ?? 0}`),
    POWER_OF_TEN,
  ];
  return { multiple, rest: squeezed(text.replace(prefix, '').replace(/^[\s_]+(of|de)(?![a-z])/i, '')) };
}

/** Whether this is a word such as "million", with no unit after it. */
export function isMultiple(written: string): boolean {
  const { multiple, rest } = splitMultiple(written);
  return multiple > 1 && rest === '';
}

/** The unit that a person wrote, such as "km/s", "million km" or "10^24 kg", if it suits the measure. */
export function findUnit(units: Units, measure: Measure, written: string): Unit | undefined {
  const name = written.trim();
  const { multiple, rest } = splitMultiple(name);
  const is = (known: string): boolean => squeezed(known).toLowerCase() === rest.toLowerCase();
  if (
    is(storedUnit(units, measure).name) ||
    (measure === 'angle' && /^(deg|degree|grau|grado)s?$/i.test(rest))
  )
    return { name, size: multiple };
  if (measure === 'angle' && /^rad(ian[oe]?)?s?$/i.test(rest)) return { name, size: (multiple * 360) / TAU };
  const stored = sizeInSi(units, measure);
  const size =
    writtenSize(measure, rest) ??
    (WRITTEN[measure] ? undefined : LADDERS[measure]?.rungs.find(([known]) => is(known))?.[1]);
  return size && stored ? { name, size: (multiple * size) / stored } : undefined;
}
