import { spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { bundleForNode, ROOT } from '../tools/bundle.ts';

/** A fresh bundle of the command and library, laid out as the package is, for one file of tests. */
export function builtPackage() {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.cache/package-'));
  const cli = join(folder, 'dist/node/cli.js');
  beforeAll(async () => {
    await bundleForNode(join(folder, 'dist/node'));
    for (const name of ['package.json', 'examples'])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  const node = (...words) =>
    spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  return {
    folder,
    cli,
    node,
    orbicade: (...words) => node(cli, ...words),
    start: (...words) => spawn(process.execPath, [cli, ...words], { cwd: folder }),
    write(name, content) {
      mkdirSync(join(folder, name, '..'), { recursive: true });
      writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
      return name;
    },
  };
}
