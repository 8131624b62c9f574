import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { KERNELS_FILE, kernelsSource } from '../../../tools/kernels/source.ts';

it('the generated kernels are what the generator writes now', () => {
  expect(readFileSync(KERNELS_FILE, 'utf8').replaceAll('\r\n', '\n')).toBe(kernelsSource());
});
