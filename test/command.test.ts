import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { readDocument } from '../src/documents/files.ts';
import { writeLink } from '../src/documents/links.ts';
import { catalog, models } from '../src/games/models.ts';
import { builtPackage } from './built-package.ts';
import orbits from './reference/orbits.json' with { type: 'json' };

const { folder, cli, orbicade, node, start, write } = builtPackage();
const read = (name) => readFileSync(join(folder, name), 'utf8');
const scene = (...bodies) => ({ format: 1, game: 'lab', gravity: 1, step: 0.01, bodies });
const rowsOf = (csv) =>
  csv
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));

function expectBadInput({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect([status, stderr.trimEnd().split('\n').length]).toEqual([2, 1]);
}

it('lists the levels, with the classics under their fixed ids', () => {
  const listed = JSON.parse(orbicade('levels', '--json').stdout);
  expect(listed).toHaveLength(catalog.length);
  expect(listed).toContainEqual({
    id: 'space-junk/classic-mode',
    game: 'space-junk',
    name: 'Classic Mode',
    kind: 'classic',
  });
  expect(listed.filter(({ kind }) => kind === 'classic').map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      ...['they-dont-like-you', 'spawners', 'war-of-the-worlds'].map((slug) => `space-junk/${slug}`),
      'toshi-bird/story',
      'toshi-bird/challenge',
      'bubble-trouble/classic',
    ]),
  );
});

describe('a solved level', () => {
  let solved: ReturnType<typeof orbicade>;
  const altered = (name, changes) => write(name, { ...JSON.parse(read('run.json')), ...changes });
  beforeAll(() => {
    solved = orbicade('solve', 'toshi-bird/challenge', '--seed', '5', '--out', 'run.json');
  });

  it('prints one line, which verify repeats for the file and for a link of any origin', () => {
    expect(solved).toMatchObject({ status: 0, stderr: '' });
    expect(solved.stdout).toMatch(/^{"outcome":"won","score":\d+,"ticks":\d+,"hash":"\w+"}\n$/);
    expect(JSON.parse(read('run.json'))).toMatchObject({ format: 1, game: 'toshi-bird', seed: 5 });
    const link = writeLink(readDocument(read('run.json'), models), 'https://example.org/games/');
    expect(orbicade('verify', 'run.json', link)).toMatchObject({
      status: 0,
      stdout: solved.stdout.repeat(2),
      stderr: expect.stringMatching(/^(orbicade: .*: The run is marked: By a bot\.\n){2}$/),
    });
  });

  it('is told apart from a player’s, whose help is named too', () => {
    const helped = altered('helped.json', { maker: { kind: 'player', name: 'Ada' }, assisted: true });
    expect(orbicade('check', helped).stdout).toContain('The run is marked: By Ada, Assisted.');
    expect(orbicade('verify', altered('plain.json', { maker: undefined })).stderr).toBe('');
  });

  it('plays the same from the file that show prints', () => {
    write('shown.json', orbicade('show', 'toshi-bird/challenge').stdout);
    expect(orbicade('solve', 'shown.json', '--seed=5').stdout).toBe(solved.stdout);
    symlinkSync('shown.json', join(folder, 'soft.json'));
    linkSync(join(folder, 'shown.json'), join(folder, 'hard.json'));
    for (const out of ['./shown.json', 'soft.json', 'hard.json'])
      expectBadInput(orbicade('solve', 'shown.json', '--out', out), /would overwrite/);
  });

  it('has the same level at its address in a browser', () => {
    const address = 'https://example.org/#/play/toshi-bird/challenge?seed=5';
    expect(JSON.parse(orbicade('show', address).stdout)).toEqual(JSON.parse(read('run.json')).level);
    expectBadInput(orbicade('show', `${address}x`), /seed must be a number, not "5x"/);
    expectBadInput(orbicade('show', `${address}&daily`), /only "seed" is read, not "daily"/);
  });

  it('is not reproduced with an altered score, and the highest code stands', () => {
    const cheat = altered('cheat.json', { result: { ...JSON.parse(solved.stdout), score: 99_999 } });
    const { status, stdout, stderr } = orbicade('verify', cheat, 'run.json');
    expect([status, stdout]).toEqual([1, solved.stdout.repeat(2)]);
    expect(stderr).toMatch(/cheat\.json: .*result\.score is recorded as 99999/);
    expect(orbicade('verify', 'missing.json', cheat)).toMatchObject({ status: 2, stdout: solved.stdout });
  });

  it('is not re-run under other rules, but still gives its level', () => {
    const old = altered('old.json', { rulesVersion: 99 });
    expect(orbicade('verify', old)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/rulesVersion 99/),
    });
    expectBadInput(orbicade('simulate', old), /rulesVersion 99/);
    expect(JSON.parse(orbicade('show', old).stdout)).toEqual(JSON.parse(read('run.json')).level);
  });

  it('is simulated to its end', () => {
    const { status, stdout } = orbicade('simulate', 'run.json');
    expect(status).toBe(0);
    expect(rowsOf(stdout).at(-1)[0] * 60).toBeCloseTo(JSON.parse(solved.stdout).ticks, 9);
  });
});

describe('a bot file', () => {
  const solveWith = (code) => orbicade('solve', 'bubble-trouble/classic', '--bot', write('bot.mjs', code));

  it('from the examples wins the story', () => {
    const { status, stdout } = orbicade('solve', 'toshi-bird/story', '--bot', 'examples/bot.js');
    expect([status, JSON.parse(stdout).outcome]).toEqual([0, 'won']);
  });

  it('that loses gives exit 1, in a CommonJS project too, and logs to standard error', () => {
    write('old/package.json', { type: 'commonjs' });
    const bot = write('old/bot.js', 'export default () => { console.log("hello"); return () => {}; };');
    const { status, stdout, stderr } = orbicade('solve', 'bubble-trouble/classic', '--bot', bot);
    expect([status, JSON.parse(stdout).outcome, stderr]).toEqual([
      1,
      'lost',
      expect.stringMatching(/^hello\norbicade: (A bubble took|The time ran out).*Bubbles left: \d+\.\n$/),
    ]);
  });

  it.each([
    ['export default () => () => {\n  return { move: 1,, };\n};', /bot\.mjs:2: The bot failed to load/],
    ['\n\nJSON.parse("{");', /bot\.mjs:3: The bot failed to load/],
    [
      'export default (state) => state.shooters[0];',
      /bot\.mjs:1: The bot failed when it was given the level/,
    ],
    ['export default () => ({});', /must take the level and return a function/],
    ['export default () =>\n(state) => state.no.such;', /bot\.mjs:2: The bot failed at tick 0/],
    ['export default () => () => ({ mvoe: 1 });', /input\.mvoe is not a known field\. Did you mean "move"/],
    ['export default () => async () => ({});', /cannot be async/],
    ['export default () => (state) => { state.score++; };', /changed the state/],
  ])('is told of its mistake: %s', (code, message) => expectBadInput(solveWith(code), message));
});

describe('league', () => {
  const LEVEL = 'bubble-trouble/first-pop';

  it('gives each seed the result that solve gives, however much the bot and its files remember', () => {
    write('count.mjs', 'export const calls = { made: 0 };');
    const bot = write(
      'counting.js',
      "import { calls } from './count.mjs';\nexport default () => () => ({ move: Math.sign(90 - ++calls.made), fire: calls.made % 2 });",
    );
    const league = orbicade('league', LEVEL, '--bot', bot, '--seeds', '3', '--json');
    const { hash, ...alone } = JSON.parse(orbicade('solve', LEVEL, '--bot', bot, '--seed', '3').stdout);
    expect(league.status).toBe(0);
    expect(JSON.parse(league.stdout)).toEqual([1, 2, 3].map((seed) => ({ level: LEVEL, seed, ...alone })));
  });

  it('plays a whole campaign, and keeps what the bot logs off standard output', () => {
    const bot = write('idle.mjs', 'export default () => { console.log("hi"); return () => ({}); };');
    const { stdout, stderr } = orbicade('league', 'bubble-trouble', '--bot', bot, '--json');
    const campaign = JSON.parse(orbicade('levels', '--json').stdout).filter(
      ({ game, kind }) => game === 'bubble-trouble' && kind === 'campaign',
    );
    expect(JSON.parse(stdout).map(({ level }) => level)).toEqual(campaign.map(({ id }) => id));
    expect(stderr).toBe('hi\n'.repeat(campaign.length));
  });

  it('sets a bot beside the built-in one, and says why it lost', () => {
    const { stdout } = orbicade(
      'league',
      LEVEL,
      '--bot',
      write('still.mjs', 'export default () => () => {};'),
    );
    expect(stdout).toMatch(
      /still\.mjs +Built-in bot\n.*first-pop +1 +lost 0 +won \d+ +\w.*\nWins +0 of 1 +1 of 1/,
    );
  });

  it.each([
    [['bubble-truble'], /Did you mean "bubble-trouble"/],
    [[LEVEL, '--seeds', '0'], /from 1 to 1000/],
    [[LEVEL, '--bot', 'none.mjs'], /none\.mjs: There is no such file/],
  ])('refuses %s', (words, message) => expectBadInput(orbicade('league', ...words), message));

  it('names the line, the level and the seed of a mistake', () => {
    const bot = write(
      'wrong.mjs',
      'export default (level) =>\n(state) => level.seed === 2 ? state.no.such : {};',
    );
    expectBadInput(
      orbicade('league', LEVEL, '--bot', bot, '--seeds=3', '--json'),
      /wrong\.mjs:2: The bot failed at tick 0.*first-pop, seed 2/,
    );
  });
});

it('runs the library example', () => {
  expect(node('examples/library.js').stdout).toMatch(/has won.*\n.*\nThe link verifies/);
});

describe('simulate', () => {
  it.each(orbits.map((orbit) => [orbit.scene.name, orbit]))(
    'reproduces the reference orbit %s',
    (_name, orbit) => {
      const { stdout } = orbicade(
        'simulate',
        write('orbit.json', orbit.scene),
        '--until',
        String(orbit.until),
      );
      const last = rowsOf(stdout).slice(orbit.scene.bodies.length);
      expect(last).toHaveLength(orbit.expected.length);
      for (const [i, [x, y]] of orbit.expected.entries())
        expect(Math.hypot(last[i][2] - x, last[i][3] - y)).toBeLessThan(orbit.tolerance);
    },
  );

  it('says why a scene stops, after the rows up to there', () => {
    const runaway = { ...scene({ mass: 1, x: 0, y: 0 }), uniformGravityX: 1e30, step: 1e18 };
    const result = orbicade('simulate', write('runaway.json', runaway), '--until', '1e20');
    expectBadInput(result, /runaway\.json: .*too far or too fast/);
    expect(rowsOf(result.stdout).map(([t]) => Number(t))).toEqual([0]);
  });

  it('stops quietly when its reader has seen enough', async () => {
    const child = start('simulate', 'examples/two-stars.json', '--until', '1e6', '--every', '0.01');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});

it.each([
  [['show', 'space-junk/clasic-mode'], /no such file or level\. Did you mean "space-junk\/classic-mode"/],
  [['check', 'examples'], /examples: This cannot be read/],
  [['check', 'package.json'], /package\.json: format is missing/],
  [['verify', 'examples/two-stars.json'], /is a level, not a replay/],
  [['verify', 'https://example.org/#/open/1.abc'], /link is incomplete/],
  [['solve', 'lab/planets'], /no goal/],
  [['solve', 'toshi-bird/story', '--seed', '1.5'], /--seed.*whole number/],
  [['simulate', 'lab/planets'], /--until/],
  [['simulate', 'lab/planets', '--until', '1', '--step', '1'], /--step are for a table/],
  [['simulate', 'lab/planets', '--until', '1e300'], /limit/],
  [['simulate', 'lab/planets', '--until', '1', '--every', '0'], /--every.*above 0/],
  [['sovle'], /unknown command.*solve/],
  [['--host', ''], /--host/],
  [['--public-url', 'example.org'], /--public-url.*such as https:/],
])('refuses %j with one message', (words, message) => expectBadInput(orbicade(...words), message));

it("lets none of a user's control characters reach the terminal", () => {
  const name = 'a\x1b[2J\x9b\r\u202eb';
  const good = write('good.json', { ...scene({ name, mass: 1, x: 0, y: 0 }), name });
  const outputs = [
    orbicade('check', good, write('bad.json', { ...scene(), [name]: 1 }), name),
    orbicade('simulate', good, '--until', '0'),
    orbicade('show', good),
  ];
  for (const { stdout, stderr } of outputs) {
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
  expect(JSON.parse(outputs[2].stdout).name).toBe(name);
});

it('serves the site on loopback and nothing beside it, and explains a port in use', async () => {
  write('dist/site/index.html', 'home');
  write('dist/site-notes.txt', 'private');
  const server = start('--port', '0', '--no-open', '--public-url', 'https://example.org/arcade#/');
  onTestFinished(() => void server.kill());
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  const fetchRaw = async (path, headers) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
    return [response.statusCode, await text(response)];
  };
  for (const path of [
    '/../site-notes.txt',
    '/%2e%2e/%2e%2e/package.json',
    '/..%5c..%5cpackage.json',
    '/%00',
    '/%',
  ])
    expect(await fetchRaw(path)).toEqual([404, '']);
  expect(await fetchRaw('/address.json')).toEqual([
    200,
    '{"publicUrl":"https://example.org/arcade/","api":true}',
  ]);
  expect(await fetchRaw('/', { range: 'bytes=3-1' })).toEqual([200, 'home']);
  expectBadInput(
    orbicade('serve', '--port', port, '--no-open'),
    new RegExp(`Port ${port} is in use.*--port`),
  );
});

it('told to let others in, gives links the address on the room’s network', async () => {
  write('dist/site/index.html', 'home');
  // The adapters are made up, and the server stays on loopback.
  const pretence = write(
    'pretence.cjs',
    `const adapter = (address) => [{ address, family: 'IPv4', internal: false }];
    require('node:os').networkInterfaces = () => ({ docker0: adapter('172.17.0.1'), wlan0: adapter('192.168.1.5') });
    const { prototype } = require('node:net').Server;
    const { listen } = prototype;
    prototype.listen = function ({ port }) { return listen.call(this, port, '127.0.0.1'); };`,
  );
  const words = ['--require', `./${pretence}`, cli, '--host', '0.0.0.0', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, words, { cwd: folder });
  onTestFinished(() => void server.kill());
  const printed = String(await once(server.stdout, 'data'));
  const [local, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);
  const networkUrl = `http://192.168.1.5:${port}/`;
  expect(printed).toContain(`Shared links start with ${networkUrl}`);
  expect(await (await fetch(`${local}address.json`)).json()).toEqual({ networkUrl, api: true });
});
