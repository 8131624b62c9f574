import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { changeOf, missionWith } from '../../../../test/mission-scenes.ts';
import { attemptAt, missionOf } from '../../../../test/mission-solutions.ts';
import { readDocument, writeDocument } from '../../../index.ts';
import {
  makeHandIn,
  markHandIn,
  marksCsv,
  newAttempt,
  readHandIns,
  rowsOf,
  seedFor,
  writeHandIn,
  writeHandInLink,
} from '../../missions.ts';

const SITE = 'https://school.example/orbicade/';
const mars = missionOf('mars');
const cannon = missionOf('cannon');
const handInBy = (student, slip = 1, fields = {}) =>
  makeHandIn(mars, student, { ...attemptAt('mars', seedFor(mars, student), slip), ...fields }, slip === 1);
const table = (handIns, scene = mars) =>
  rowsOf(
    scene,
    handIns.map((handIn) => markHandIn(scene, handIn)),
  );
const summary = (rows) =>
  rows.map(({ student, verdict, flags }) =>
    [student, verdict.outcome, ...flags.map(({ kind }) => kind)].join(' '),
  );
const [ada, ben] = [handInBy('Ada'), handInBy('Ben', 0.7)];

describe('marking', () => {
  it('gives one seed however a name is typed, and another for another name or class', () => {
    const seeds = ['Zoë Ng', ' zoe  NG. ', 'Zoe\u0308-Ng'].map((name) => seedFor(mars, name));
    expect(new Set(seeds).size).toBe(1);
    const others = ['Zoe', '李', '王', 'कमल', 'कमला', '🚀', '🪐'].map((name) => seedFor(mars, name));
    expect(new Set([seeds[0], seedFor({ ...mars, seed: 2 }, 'Zoë Ng'), ...others]).size).toBe(9);
  });

  it('believes nothing that a hand-in says', () => {
    const wide = {
      ...mars,
      mission: { ...mars.mission, goals: [{ ...mars.mission.goals[0], distance: 9, maxSpeed: 0 }] },
    };
    const towed = handInBy('Eve', 1, {
      changes: [changeOf({ body: 'Mars', x: 1, y: 0, fromRest: true, vy: -6.283 })],
    });
    const rows = table([
      ada,
      ben,
      { ...ada, student: 'Cal' },
      makeHandIn(wide, 'Dee', newAttempt(seedFor(mars, 'Dee')), true),
      towed,
      { ...handInBy('Fay', 0.7), passed: true },
    ]);
    expect(summary(rows)).toEqual([
      'Ada passed',
      'Ben failed',
      'Cal failed other-seed false-claim',
      'Dee failed other-mission false-claim',
      'Eve failed false-claim',
      'Fay failed false-claim',
    ]);
    expect(rows[2].flags[0].words).toBe('Made by Ada, and renamed.');
    expect(rows[4].reasons).toContain('Mars was moved, which this mission does not allow.');
  });

  it("fails most neighbours who type in one student's burns", () => {
    const copies = Array.from({ length: 20 }, (_, i) =>
      handInBy(`Student ${i}`, 1, { changes: ada.attempt.changes }),
    );
    const rows = table([ada, ...copies]);
    expect(rows.filter(({ verdict }) => verdict.outcome === 'passed').length).toBeLessThan(5);
    expect(rows.every(({ flags }) => flags.some(({ kind }) => kind === 'same-work'))).toBe(true);
  });

  it('flags long answers that match and names that repeat, but no honest coincidence', () => {
    const essay = 'Mars moves on while the probe is still flying.';
    const said = (student, answer) => handInBy(student, 1, { answers: ['Ahead of you', '', answer] });
    const rows = table([
      said('Ada', essay),
      said('Ben', essay.toUpperCase()),
      said('Cal', '44°'),
      said('Dee', '44°'),
      said('dee', ''),
    ]);
    expect(summary(rows)).toEqual([
      'Ada passed same-words',
      'Ben passed same-words',
      'Cal passed',
      'Dee passed same-name',
      'dee passed same-name',
    ]);
    const shots = ['Ada', 'Ben'].map((student) =>
      makeHandIn(cannon, student, { ...attemptAt('cannon', 1), seed: seedFor(cannon, student) }, false),
    );
    expect(table(shots, cannon).flatMap(({ flags }) => flags)).toEqual([]);
  });

  it('marks against a translated mission, and against one whose goal the teacher has eased', () => {
    const translated = JSON.parse(
      JSON.stringify(mars).replaceAll('Probe', 'Sonde').replaceAll('"Sun"', '"Soleil"'),
    );
    expect(summary(table([ada], translated))).toEqual(['Ada passed']);
    const goals = [{ ...mars.mission.goals[0], distance: 0.5, maxSpeed: 0 }];
    expect(summary(table([ben], { ...mars, mission: { ...mars.mission, goals } }))).toEqual([
      'Ben passed other-mission',
    ]);
  });

  it.each([{ integrator: 'rk4' }, { integrator: 'leapfrog' }, { step: 0.000_17 }])(
    'gives the same verdicts with %j',
    (other) => {
      const marks = [ada, ben].map((handIn) => markHandIn({ ...mars, ...other }, handIn).verdict);
      expect(marks.map(({ outcome }) => outcome)).toEqual(['passed', 'failed']);
      expect(marks[1].goals[0].miss.value / markHandIn(mars, ben).verdict.goals[0].miss.value).toBeCloseTo(
        1,
        3,
      );
    },
  );

  it('keeps a pass that the student saw when the path has since moved by a hair, and no more than that', () => {
    const outcome = (y, passed) => {
      const bodies = [
        { name: 'Post', mass: 0, x: 0, y: 0 },
        { name: 'Ship', mass: 0, x: -5, y, vx: 1 },
      ];
      const scene = missionWith(
        { bodies },
        { goals: [{ kind: 'reach', body: 'Ship', target: 'Post', distance: 1 }] },
      );
      return markHandIn(scene, makeHandIn(scene, 'Ada', newAttempt(1), passed)).verdict.outcome;
    };
    expect([outcome(1.0005, true), outcome(1.0005, false), outcome(1.002, true)]).toEqual([
      'passed',
      'failed',
      'failed',
    ]);
  });

  it('gives any valid hand-in a row, within its budget of work', () => {
    const twoSuns = missionOf('two-suns');
    const unlocked = ['Planet', 'Star A'].map((body) => ({
      body,
      burn: true,
      move: true,
      weigh: true,
      atStartOnly: false,
    }));
    const scene = { ...twoSuns, mission: { ...twoSuns.mission, unlocked } };
    const extreme = (most) => fc.constantFrom(0, 1e-300, 0.5, -0.5, most, -most);
    const body = fc.constantFrom('Planet', 'Star A', 'Star B', '');
    const change = fc.record(
      {
        time: fc.constantFrom(0, 0.001, 1e24),
        body,
        around: body,
        forward: extreme(1e15),
        vx: extreme(1e15),
        x: extreme(1e24),
        y: extreme(1e24),
        mass: extreme(1e45),
      },
      { requiredKeys: ['time', 'body'] },
    );
    fc.assert(
      fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
        const attempt = { ...newAttempt(1), changes: changes.map(changeOf) };
        const [{ handIn }] = readHandIns(writeHandIn(makeHandIn(scene, 'Ada', attempt, true)));
        const rows = rowsOf(scene, [JSON.parse(JSON.stringify(markHandIn(scene, handIn, { work: 3e5 })))]);
        expect(rows[0].reasons).not.toEqual([]);
        expect(marksCsv(scene, rows)).not.toMatch(/NaN|undefined|null/);
      }),
      { numRuns: 60 },
    );
  });

  it('writes a CSV in which no text is a formula', () => {
    const csv = marksCsv(
      mars,
      table([handInBy('=cmd|"x"', 1, { tries: 4, answers: ['Ahead of you', '', '+1,\n@two;-3'] }), ben]),
    );
    const [header, first, second] = Papa.parse(csv.trim()).data;
    expect(header.slice(0, 8).join()).toBe(
      'student,verdict,why,delta_v (km/s),burns,time (days),tries,flags',
    );
    expect(header.slice(8)).toEqual([mars.mission.steps[0].text, mars.mission.steps[2].text]);
    expect(first).toEqual([
      '\'=cmd|"x"',
      'passed',
      '',
      '5.6',
      '2',
      expect.any(String),
      '4',
      '',
      'Ahead of you',
      "'+1,\n'@two;'-3",
    ]);
    expect(second[2]).toMatch(/million km behind Mars/);
  });
});

describe('reading hand-ins', () => {
  const link = (handIn) => writeHandInLink(handIn, SITE);
  const zoe = handInBy('Zoë O’Neil / 李');

  it('finds every link in a mail, however it is wrapped, and names the one that is cut short', () => {
    expect(link(ada)).toMatch(/^https:\/\/school\.example\/orbicade\/#\/mark\/Ada\/1\.[\w.-]{100,600}$/);
    const text = `Dear teacher {7B}, <${link(ada)}>.\r\n"Ben",${link(ben).slice(0, -30)}\n${link(zoe).replace(/.{72}/g, '$&\r\n  ')} bye`;
    expect(readHandIns(text)).toEqual([
      { label: 'Ada', handIn: ada },
      { label: 'Ben', problem: expect.stringContaining('incomplete') },
      { label: 'Zoë O Neil 李', handIn: zoe },
    ]);
  });

  it('reads a file as people save it', () => {
    const text = writeHandIn(zoe);
    const saved = [
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      text.replace('"student"', '"Student"'),
    ];
    for (const source of saved) expect(readHandIns(source)).toEqual([{ label: '', handIn: zoe }]);
  });

  it.each([
    ['', 'This is empty.'],
    [`// mine\n${writeHandIn(ada)}`, 'JSON allows no comments'],
    ['see you tomorrow', 'This holds no hand-in.'],
    [writeDocument({ kind: 'level', level: mars }), 'not a hand-in.'],
    [JSON.stringify({ ...ada, student: ' ' }), 'student must be a name'],
    [JSON.stringify({ ...ada, format: 2 }), 'from a newer Orbicade'],
    [
      JSON.stringify({
        ...ada,
        attempt: { ...ada.attempt, changes: Array(201).fill(ada.attempt.changes[0]) },
      }),
      'attempt.changes must hold at most 200',
    ],
    [`{${' '.repeat(2e6)}}`, 'larger than the limit of 1 MB'],
    ['#/mark/'.repeat(1001), 'limit of 1000 hand-ins'],
  ])('case %# is refused with its cause', (source, cause) => {
    expect(readHandIns(source)).toEqual([{ label: '', problem: expect.stringContaining(cause) }]);
  });

  it('is not taken for a level', () => {
    for (const source of [writeHandIn(ada), link(ada)])
      expect(() => readDocument(source)).toThrow('This is a hand-in');
  });

  it('marks the stored samples as on the day that they were made', () => {
    const read = (name) => readFileSync(new URL(`../../../../test/fixtures/${name}`, import.meta.url));
    const { level } = readDocument(read('mars.mission.json'));
    const handIns = ['mars.hand-in.json', 'mars.hand-ins.txt'].flatMap((name) => readHandIns(read(name)));
    const rows = table(
      handIns.map(({ handIn }) => handIn),
      level,
    );
    expect(summary(rows)).toEqual(['Ada passed', 'Ben failed', 'Zoë passed']);
    expect(rows[1].reasons[0].replaceAll('\u00a0', ' ')).toBe(
      'At its nearest, Probe was 66 million km behind Mars.',
    );
  });
});
