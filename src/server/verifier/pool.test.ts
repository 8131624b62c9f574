import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.ts';
import { Verifier } from './pool.ts';

it('stops a check that never ends, refuses a full queue, and goes on checking', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'orbicade-pool-'));
  const worker = join(folder, 'worker.mjs');
  writeFileSync(worker, "export default ({ job }) => { while (job === 'endless'); return { value: job }; };");
  const limits = { ...DEFAULT_LIMITS, queue: 1 };
  const verifier = new Verifier(limits, worker);
  onTestFinished(() => verifier.close().then(() => rmSync(folder, { recursive: true })));
  const outcome = (job) => verifier.run('ada', job).catch(({ code }) => code);

  expect(await outcome('first')).toBe('first');
  limits.checkSeconds = 0.25;
  const [endless, waiting] = [outcome('endless'), outcome('endless')];
  expect([await outcome('one too many'), await endless, await waiting]).toEqual([
    'busy',
    'too-much-work',
    'too-much-work',
  ]);
  limits.checkSeconds = DEFAULT_LIMITS.checkSeconds;
  expect(await outcome('last')).toBe('last');
});
