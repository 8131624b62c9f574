import type { Meter } from './meter.ts';

/** The language itself, and the few helpers that Node has too and that only compute. */
const KEPT = new Set(
  `globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt Object Function Array Boolean Number BigInt
  String Symbol Math JSON Date RegExp Map Set WeakMap WeakSet WeakRef Promise Proxy Reflect Iterator Intl
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  decodeURI decodeURIComponent encodeURI encodeURIComponent ArrayBuffer DataView Int8Array Uint8Array
  Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array Float64Array
  BigInt64Array BigUint64Array TextEncoder TextDecoder structuredClone atob btoa crypto`.split(/\s+/),
);

/** Takes all else from this worker, so that what browsers add later is out of reach too. */
export function stripGlobals(): void {
  const now = performance.now.bind(performance);
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope))
    for (const name of Object.getOwnPropertyNames(scope))
      if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
  Object.assign(globalThis, { performance: { now } });
}

type Sized = { length: number; BYTES_PER_ELEMENT?: number } | undefined;

/** These can fill gigabytes in one call, with no loop of the bot's in which to notice. */
export function meterBulkFills(meter: Meter): void {
  const guard = (owner: object, name: string, filled: (self: Sized, first: Sized) => Sized): void => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: Sized, ...given: Sized[]): unknown {
      const list = filled(this, given[0]);
      meter.allow(list?.length ?? 0, list?.BYTES_PER_ELEMENT);
      return original.apply(this, given);
    });
  };
  const TypedArray = Object.getPrototypeOf(Float64Array);
  for (const kind of [Array, TypedArray]) {
    guard(kind.prototype, 'fill', (self) => self);
    guard(kind, 'from', (_, first) => first);
  }
}
