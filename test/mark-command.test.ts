import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { judgeAttempt, newAttempt } from '../src/games/missions.ts';
import { readDocument } from '../src/index.ts';
import { builtPackage } from './built-package.ts';

const { cli, node, write } = builtPackage();
const orbicade = (...words) => node(cli, ...words);
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const [file, links] = ['mars.hand-in.json', 'mars.hand-ins.txt'].map((name) => read(`fixtures/${name}`));
const verdicts = ({ stdout }) =>
  Papa.parse(stdout.trim(), { header: true }).data.map((row) => `${row.student} ${row.verdict}`);

it('marks files, links and lists of links, each hand-in once', () => {
  const mission = write('mission.json', read('fixtures/mars.mission.json'));
  const result = orbicade(
    'mark',
    mission,
    write('ada.json', file),
    links.split('\n')[1],
    write('links.txt', links),
  );
  expect([result.status, result.stderr]).toEqual([0, '']);
  expect(verdicts(result)).toEqual(['Ada passed', 'Zoë passed', 'Ben failed']);
});

it('names each hand-in that cannot be read, and marks the rest', () => {
  const cut = write('cut.txt', links.replace(/.{20}\n/, '\n'));
  const result = orbicade('mark', 'lab/mars', cut, 'nobody.json');
  expect(result.status).toBe(2);
  expect(result.stderr).toMatch(
    /^orbicade: .*cut\.txt: Ben: This link is incomplete.*\norbicade: nobody\.json: This cannot be read.*\n$/,
  );
  expect(verdicts(result)).toEqual(['Zoë passed']);
});

it.each([
  ['lab/free-fall', 'This is not a mission'],
  [links.split('\n')[0], 'This is a hand-in'],
])('refuses to mark in %s', (mission, cause) => {
  const { status, stdout, stderr } = orbicade('mark', mission, links);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});

it('lists the missions as a kind of their own', () => {
  const listed = JSON.parse(orbicade('levels', '--json').stdout).filter(({ kind }) => kind === 'mission');
  expect(listed.length).toBeGreaterThanOrEqual(12);
  expect(listed).toContainEqual({ id: 'lab/mars', game: 'lab', name: 'To Mars', kind: 'mission' });
});

it("the manual's mission is valid, and is passed by a Hohmann transfer", () => {
  const { level } = readDocument(/```json\n(.*?)```/s.exec(read('../docs/missions.md'))[1]);
  const unvaried = { ...level, mission: { ...level.mission, variations: [] } };
  const burn = {
    time: 0.1595,
    body: 'Probe',
    vx: 0,
    vy: 0,
    forward: -0.527,
    outward: 0,
    around: '',
    fromRest: false,
  };
  expect(judgeAttempt(unvaried, { ...newAttempt(1), changes: [burn] }).outcome).toBe('passed');
});
