import { expect, it } from 'vitest';
import { spend, TooMuchWork, withWorkLimit } from './work.ts';

it('throws once a limit is spent, and not after the job', () => {
  expect(() => withWorkLimit(10, () => spend(10))).not.toThrow();
  expect(() => withWorkLimit(10, () => spend(11))).toThrow(TooMuchWork);
  expect(() => spend(1e300)).not.toThrow();
});

it('counts inner work toward the outer limit, and lets only the limit that ran out answer', () => {
  const inner = (units) =>
    withWorkLimit(
      6,
      () => spend(units) ?? 'done',
      () => 'inner',
    );
  const outer = (job) => withWorkLimit(10, job, () => 'outer');
  expect(outer(() => inner(5))).toBe('done');
  expect(outer(() => inner(7))).toBe('inner');
  expect(outer(() => inner(6) && inner(5))).toBe('outer');
});
