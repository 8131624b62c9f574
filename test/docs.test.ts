import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LIMITS } from '../src/documents/limits.ts';
import * as library from '../src/index.ts';
import { builtPackage } from './built-package.ts';

const { folder, cli, node, write } = builtPackage();
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const manual = read('docs/command-and-library.md');
const formats = read('docs/formats.md');

/** A fence may say `file=name` to be saved instead of run, or `exit=1` to be expected to fail. */
const blocksOf = (page) =>
  [...page.matchAll(/^```(\w+)(?: file=(\S+))?(?: exit=(\d))?\n(.*?)^```/gms)].map(
    ([, language, file, exit = 0, code]) => ({ language, file, exit: Number(exit), code }),
  );

const inShell = (code) =>
  spawnSync('sh', ['-ec', `orbicade() { "$NODE" "$CLI" "$@"; }\n${code}`], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, CLI: cli },
  });

it.skipIf(process.platform === 'win32')('runs every example of the command and the library, in order', () => {
  for (const { language, file, exit, code } of blocksOf(manual)) {
    const script = write(file ?? 'example.mjs', code);
    if (file) continue;
    const { status, stderr } = language === 'js' ? node(script) : inShell(code);
    expect({ code, status, stderr }).toEqual({ code, status: exit, stderr: '' });
  }
});

it('has an example of each export, and quotes the example bot as it is', () => {
  const imports = manual
    .match(/^import .* from 'orbicade';$/gm)
    .join()
    .match(/\w+/g);
  expect(Object.keys(library).filter((name) => !imports.includes(name))).toEqual([]);
  expect(manual).toContain(read('examples/bot.js').replace(/.*\n/, ''));
});

it('shows levels that are valid and can be won', () => {
  const levels = blocksOf(formats)
    .filter(({ language }) => language === 'json')
    .map(({ code }) => library.readDocument(code));
  expect(levels).toHaveLength(Object.keys(library.games).length);
  for (const { model, level } of levels.filter(({ model }) => model.bot))
    expect(library.solve(model.game, level, model.bot).status.phase).toBe('won');
});

it('states the limits that hold', () => {
  for (const [name, limit] of Object.entries(LIMITS))
    expect(formats).toContain(
      /bytes/i.test(name) ? `| ${limit / 1024 / 1024} MB` : `| ${limit.toLocaleString('en')}`,
    );
});
