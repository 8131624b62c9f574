import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LIMITS } from '../src/documents/limits.ts';
import { botKits } from '../src/games/bot-kits.ts';
import { Kind } from '../src/games/space-junk/model/kinds.ts';
import * as library from '../src/index.ts';
import { ENGINE, MAY_IMPORT, SCREEN } from '../tools/layer-rules.ts';
import { builtPackage } from './built-package.ts';

const { folder, cli, node, write } = builtPackage();
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const manual = read('docs/command-and-library.md') + read('docs/bots.md');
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

it.skipIf(process.platform === 'win32').each([
  ['this manual', manual],
  ['the manual of 1.0.0', read('test/fixtures/release-1/examples.md')],
])('runs every example of the command and the library in %s, in order', (_, page) => {
  for (const { language, file, exit, code } of blocksOf(page)) {
    const script = write(file ?? (language === 'ts' ? 'example.mts' : 'example.mjs'), code);
    if (file) continue;
    const run = {
      sh: () => inShell(code),
      js: () => node(script),
      json: () => node(cli, 'check', script),
      ts: () => node('--import', 'tsx', script),
    };
    const { status, stderr } = run[language]();
    const complaints = stderr.replace(/^.*(: The run is marked: By a bot|Bubbles left: \d+)\.\n/gm, '');
    expect({ code, status, complaints }).toEqual({ code, status: exit, complaints: '' });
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

/** The manual describes the columns of `bodies` once for all games. */
const promisedIn = (guide, named) =>
  Object.entries(guide).flatMap(([field, about]) => [
    field,
    ...(typeof about === 'string'
      ? []
      : promisedIn(about[1], named).filter((inner) => field !== 'bodies' || named.includes(inner))),
  ]);

it.each([
  [
    'Bubble Trouble',
    'bubbleTrouble',
    { bubbles: [{ x: 99, y: 99 }], blocks: [{ x: 9, y: 9, width: 20, height: 20 }] },
    {},
  ],
  ['Space Junk', 'spaceJunk', {}, {}],
  ['Toshi Bird', 'toshiBird', { stages: [{ targets: [{ x: 999, y: 99 }] }] }, { launch: 1 }],
])('names all the controls of %s, and only state that it has', (title, name, fields, input) => {
  const { game } = library.games[name];
  const run = new library.Run(game, library.createLevel({ game }, fields), 1);
  run.advance(input);
  const [controls, state] = manual
    .split(`### ${title}\n\n`)[1]
    .split('\n\n', 2)
    .map((table) => table.match(/(?<=`)\w+(?=`)/g));
  expect(controls.sort()).toEqual(Object.keys(game.inputSchema.entries).sort());
  expect(new Set([...state, 'score', 'stars'])).toEqual(
    new Set(promisedIn(botKits.get(game.id).state, state)),
  );
  expect(state.filter((field) => !JSON.stringify(run.state).includes(`"${field}":`))).toEqual([]);
});

it("numbers Space Junk's kinds as the game does", () => {
  const numbered = [...manual.matchAll(/(\d+) `(\w+)`/g)].map(([, number, kind]) => [kind, Number(number)]);
  expect(Object.fromEntries(numbered)).toEqual(Kind);
});

it('shows levels that are valid and can be won', () => {
  const levels = blocksOf(formats)
    .filter(({ language }) => language === 'json')
    .map(({ code }) => library.readDocument(code));
  expect(levels.filter(({ model }) => model.bot)).not.toEqual([]);
  for (const { model, level } of levels.filter(({ model }) => model.bot))
    expect(library.solve(model.game, level, model.bot).status.phase).toBe('won');
});

it('states the limits that hold', () => {
  for (const [name, limit] of Object.entries(LIMITS))
    expect(formats).toContain(
      /bytes/i.test(name) ? `| ${limit / 1024 / 1024} MB` : `| ${limit.toLocaleString('en')}`,
    );
});

it('gives each layer as the linter holds it', () => {
  const page = read('docs/architecture.md').split('## Layers')[1].split('\n## ')[0];
  const groups = { _engine_: ENGINE, _screen_: SCREEN };
  const rows = [...page.matchAll(/^\| ([a-z]\w+) +\|.*\|([^|]*)\|$/gm)].map(([, layer, cell]) => [
    layer,
    (cell.match(/\w+/g) ?? []).flatMap((word) => groups[word] ?? word),
  ]);
  expect(Object.fromEntries(rows)).toEqual(MAY_IMPORT);
  for (const layers of Object.values(groups))
    expect(page).toContain(`is ${layers.slice(0, -1).join(', ')} and ${layers.at(-1)}.`);
});

it('links only to pages, headings and pictures that exist', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\p{L}\d -]/gu, '')
          .replaceAll(' ', '-')}`,
    );
  const written = readdirSync('docs', { recursive: true }).filter((name) =>
    /(?<!^reference)\.md$/.test(name),
  );
  const broken = ['README.md', 'CHANGELOG.md', ...written.map((name) => `docs/${name}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)]+)\)/g)].flatMap(([, link]) => {
      const target = new URL(link, new URL(`../${page}`, import.meta.url));
      const exists =
        existsSync(target) &&
        (!target.hash || anchorsOf(readFileSync(target, 'utf8')).includes(decodeURI(target.hash)));
      return exists ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
