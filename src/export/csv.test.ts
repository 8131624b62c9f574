import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { toy, toyLevel, toyRun } from '../../test/toy-game.ts';
import { createLevel, games } from '../index.ts';
import { csvChunks, csvText } from './csv.ts';

const lines = (source, times) =>
  [...csvChunks(toy, source, times)]
    .map(({ text }) => text)
    .join('')
    .trimEnd()
    .split('\n');
const ticksIn = (source, times) =>
  lines(source, times)
    .slice(1)
    .map((line) => Math.round(line.split(',')[0] * 60));

it.each([
  [{ until: 1 }, [0, 60]],
  [{ until: 0 }, [0]],
  [{ until: 1, every: 0.5 }, [0, 30, 60]],
  [{ until: 1, every: 0.4 }, [0, 24, 48, 60]],
  [{ until: 0.1, every: 0.04 }, [0, 2, 5, 6]],
  [{ until: 0.05, every: 1e-9 }, [0, 1, 2, 3]],
])('samples %o at whole ticks, each once', (times, ticks) => {
  expect(ticksIn(toyLevel(), times)).toEqual(ticks);
});

it('runs a recording to its end and no further, at full precision', () => {
  const run = toyRun(90);
  const { x, y, vx } = run.state.bodies;
  for (const times of [{}, { until: 99 }])
    expect(lines(run.recording(), times).at(-1).split(',').slice(0, 5)).toEqual(
      ['1.5', 'puck', x[0], y[0], vx[0]].map(String),
    );
});

it('escapes formulas in names, leaves negative numbers alone, and names the nameless by id', () => {
  const things = ['=1+1', 'a,"b"', ''].map((name) => ({ kind: 'gem', name, x: -5 }));
  const [header, _puck, ...rows] = lines(toyLevel({ things }), { until: 0 });
  expect(header).toMatch(/^t,body,x,y,vx,vy,/);
  expect(rows.map((row) => row.slice(0, row.indexOf(',-5,')))).toEqual([`0,"'=1+1"`, '0,"a,""b"""', '0,3']);
});

it('makes no formula of a name, whichever separator a spreadsheet splits at', () => {
  expect(csvText('a;=1+1;')).toBe(`"a;'=1+1;"`);
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a=+-@;,"\t\r\n ') }), (name) => {
      const row = `0,${csvText(name)},1`;
      const [cells] = Papa.parse(row, { delimiter: ',', newline: '\n' }).data;
      expect(cells.map((cell) => cell.replaceAll("'", ''))).toEqual(['0', name, '1']);
      for (const cell of [...cells, ...row.split(/[;\t\r\n]/)]) expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
    }),
    { numRuns: 500 },
  );
});

it('ends at the last time that could be followed', () => {
  const { game } = games.lab;
  const scene = createLevel(games.lab, {
    gravity: 0,
    step: 1e15,
    bodies: [{ mass: 1, x: 0, y: 0, vx: 4e14 }],
  });
  for (const every of [undefined, game.secondsPerTick(scene)]) {
    const text = [...csvChunks(games.lab, scene, { until: 1e16, every })].map((chunk) => chunk.text).join('');
    const rows = text
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(',').map(Number));
    expect(rows.map(([t]) => t)).toEqual(every ? [0, 1e15, 2e15] : [0, 2e15]);
    for (const [t, , x] of rows) expect(x).toBeCloseTo(t * 4e14, -15);
  }
});
