import type { InputChange } from '../core/recording.ts';
import { t } from '../core/words.ts';
import { DocumentError } from './error.ts';
import { LIMITS } from './limits.ts';

/**
 * Inputs as columns of varints, which deflate well. First come the gaps between ticks. Then, for
 * each control, a column with 0 where it is idle and otherwise its step from the last value that
 * was not, so an aim that is recorded only on the ticks of burns costs about a byte for each.
 */
interface PackedInputs {
  controls: string[];
  bytes: Uint8Array;
}

const MAX_CONTROLS = 32;
/** Five bytes hold 35 bits, more than any tick or control needs. */
const MAX_VARINT_SCALE = 128 * 128 * 128 * 128;

const zigzag = (step: number): number => (step < 0 ? -2 * step - 1 : 2 * step);
const unzigzag = (code: number): number => (code % 2 ? -(code + 1) / 2 : code / 2);

export function packInputs(inputs: readonly InputChange[]): PackedInputs {
  const used = inputs.flatMap(({ input }) => Object.keys(input).filter((control) => input[control] !== 0));
  const controls = [...new Set(used)].sort();
  const bytes: number[] = [];
  const write = (whole: number): void => {
    let rest = whole;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  };
  write(inputs.length);
  for (const [index, { tick }] of inputs.entries()) write(tick - (inputs[index - 1]?.tick ?? 0));
  for (const control of controls) {
    let last = 0;
    for (const { input } of inputs) {
      const value = input[control] ?? 0;
      write(value === 0 ? 0 : 1 + zigzag(value - last));
      last = value || last;
    }
  }
  return { controls, bytes: Uint8Array.from(bytes) };
}

export function unpackInputs({ controls, bytes }: PackedInputs): InputChange[] {
  const damaged = (): DocumentError => new DocumentError(t('are damaged.'), ['inputs']);
  let position = 0;
  const read = (): number => {
    for (let whole = 0, scale = 1; position < bytes.length && scale <= MAX_VARINT_SCALE; scale *= 128) {
      const byte = bytes[position++];
      whole += (byte % 128) * scale;
      if (byte < 128) return whole;
    }
    throw damaged();
  };
  const count = read();
  if (count > LIMITS.entries)
    throw new DocumentError(t('hold more than the limit of {limit} changes.', { limit: LIMITS.entries }), [
      'inputs',
    ]);
  if (controls.length > MAX_CONTROLS) throw damaged();
  let tick = 0;
  const inputs = Array.from({ length: count }, () => {
    tick += read();
    return { tick, input: {} as Record<string, number> };
  });
  for (const control of controls) {
    let last = 0;
    for (const { input } of inputs) {
      const code = read();
      if (code === 0) continue;
      last += unzigzag(code - 1);
      input[control] = last;
    }
  }
  if (position < bytes.length) throw damaged();
  return inputs;
}
