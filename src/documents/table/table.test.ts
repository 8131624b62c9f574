import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { csvChunks, games, loadLevel, Run, readTable } from '../../index.ts';
import { isTable, readBodyTable, sceneFromTable } from './index.ts';

const read = (text, options) => readTable(text, { gravity: 1, step: 0.01, ...options });
const rowsOf = ({ bodies }) => bodies.map(({ name, mass, x, y, vx, vy }) => [name, mass, x, y, vx, vy]);
const near = (rows) =>
  rows.map((row) => row.map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 9) : cell)));
const WANTED = [
  ['Sun', 1, 0, 0, 0, 0],
  ['Mars b', 0.25, 1.524, -2, 0.5, 1000],
];

describe('the same bodies, however they are written', () => {
  test.each([
    'name,mass,x,y,vx,vy\nSun,1,0,0,0,0\nMars b,0.25,1.524,-2,0.5,1000',
    '\uFEFFVY;Name; X ;Y;Mass;Vx\r\n0;Sun;0;0;1;0\r\n1.000;Mars b;1,524;−2;0,25;0,5\r\n;;;;;\r\n',
    'My bodies, by Ada\n\nBody\tm\tPosition X\ty_pos\tVelocity x\tv_y\tz\nSun\t1\t0\t0\t\t\t0\nMars b\t2.5E-1\t1.524\t-2\t.5\t1,000\t0.0',
    'sep=,\n,name,mass,x,y,vx,vy,Notes\n0,Sun,1,0,0,0,0,hot\n1,"Mars b","0,25","1,524",-2,"0,5",1000,"red,\nsmall"',
    '| name | mass | x | y | vx | vy |\n|---|--:|---|---|---|---|\n| Sun | 1 | 0 | 0 | 0 | 0 |\n| Mars b | 0.25 | 1.524 | -2 | 0.5 | 1000 |',
    '# name mass x y vx vy\rSun 1 0 0 0 0\r# the fourth\r"Mars b" 0.25 1.524 -2 0.5 1000',
    'name    mass  x      y   vx   vy\nSun     1     0      0   0    0\nMars b  0.25  1.524  -2  0.5  1000',
    't,body,x,y,vx,vy,mass\n1,Sun,9,9,9,9,1\n0,Sun,0,0,0,0,1\n0,Mars b,1.524,-2,0.5,1000,0.25',
  ])('%j', (text) => {
    expect(isTable(text)).toBe(true);
    expect(rowsOf(read(text))).toEqual(WANTED);
  });
});

test.each([
  'name,mass (10^24 kg),x [km],y in km,vx_km_s,vy/km/s\nA,6,2,3,4,5',
  'name,mass,x,y,vx,vy\n,10²⁴ kg,km,(km),km/s,km s-1\nA,6,2,3,4,5',
  '```csv\nname,mass,x （km）,y,vx,vy\nA,6e24 kg,2000 m,３ km,4 km/s,5000m/s\n```',
])('units in %j are turned into SI, with the real G', (text) => {
  const scene = readTable(text, { step: 1 });
  expect(scene).toMatchObject({ units: 'si', gravity: 6.6743e-11 });
  expect(rowsOf(scene)).toEqual([['A', expect.closeTo(6e24, -12), 2000, 3000, 4000, 5000]]);
  expect(() => read(text)).toThrow('where G is 6.6743e-11 and not 1');
});

test('the stored sample opens as it always did', () => {
  const scene = readTable(readFileSync('test/fixtures/earth-and-moon.table.csv'), { step: 60 });
  expect(rowsOf(scene)[2]).toEqual(near([['Probe, the first', 1200, 0, 42_164_000, -3074.7, 0]])[0]);
});

test("directions and orbits turn from the table's x toward its y, whichever way the screen has it", () => {
  const text =
    'name,mass (Msun),x (AU),y (AU),speed (AU/yr),direction,around,a (AU),e\nSun,1,0,0,,,,,\nA,0,0,2,3,90,,,\nB,0,,,,,Sun,1,0';
  const upright = [
    ['Sun', 1, 0, 0, 0, 0],
    ['A', 0, 0, 2, 0, 3],
    ['B', 0, 1, 0, 0, 2 * Math.PI],
  ];
  const scene = readTable(text, { step: 0.01 });
  expect(scene.units).toBe('astronomical');
  expect(rowsOf(scene)).toEqual(near(upright));
  const onScreen = sceneFromTable(games.lab, readBodyTable(text), { step: 0.01, yUp: true });
  expect(rowsOf(onScreen)).toEqual(near(upright.map((row) => row.with(3, -row[3]).with(5, -row[5]))));
  expect(rowsOf(read('name,mass,around,a\nSun,1,,\nB,0,Sun,4'))[1]).toEqual(['B', 0, 4, 0, 0, 0.5]);
});

test('our own CSV starts the same run again, with names that a spreadsheet would take for formulas', () => {
  const preset = loadLevel(games.lab, 'figure-eight');
  const level = {
    ...preset,
    bodies: preset.bodies.map((body, i) => ({ ...body, name: ['=1+1', 'a;-b', '#3'][i] })),
  };
  const csvOf = (scene) =>
    [...csvChunks(games.lab, scene, { until: 1, every: 0.5 })].map(({ text }) => text).join('');
  const again = read(csvOf(level));
  expect(readBodyTable(csvOf(level)).isOwn).toBe(true);
  expect(new Run(games.lab.game, again).state.bodies.count).toBe(3);
  expect(csvOf(again)).toBe(csvOf(level));
});

test.each([
  ['mass,x,y,z\n1,0,0,0\n1,1,0,0.5', 'Row 3: "z" is 0.5, but the Lab is flat'],
  ['mass,x,y,vz\n1,0,0,-1', '"vz" is -1'],
  ['mass,x,y,r\n1,0,0,1', 'The column "r" is not known'],
  ['masss,x,y\n1,0,0', 'The column "masss" is not known. Did you mean "mass"?'],
  ['mass,x,y,Body type\n1,0,0,star', 'The column "Body type" is not known'],
  ['mass,x,X position,y\n1,0,0,0', 'The columns "x" and "X position" both give x'],
  ['name,x,y\nA,0,0', 'no column "mass"'],
  ['mass,x,y,vx\n1,0,0,1', 'no column "vy"'],
  ['mass (kg),x (furlongs),y (km)\n1,0,0', 'The unit "furlongs" of the column "x (furlongs)"'],
  ['mass (kg),x (kg),y (km)\n1,0,0', 'not known as a unit of length'],
  ['mass,x (km),y (km)\n1,0,0', 'The column "mass" has no unit'],
  ['mass;x;y\n1;1,524;0', 'Row 2: "1,524" under "x" could mean 1524 or 1.524'],
  ['mass,x,y\n1,1,5,0', 'Row 2 has "0" in column 4, which has no heading'],
  ['mass,x,y,vx,vy\n1,1,5', 'Row 2: it ends before the column "vx"'],
  ['mass,x,y\n\n1,,0', 'Row 3: x is missing'],
  ['mass,x,y\n1,0,0\n-1,1,0', 'Row 3: mass can be negative only on a pinned body'],
  ['mass,x,y\nheavy,0,0', 'Row 2: "heavy" under "mass" must be a number'],
  ['name,mass,x,y\nA,1,0,0\nTotal,1,0,0', 'Row 3: this is a sum'],
  ['name,mass,x,y\n"A,1,0,0', 'quotation mark'],
  ['mass,x,y\n1,2,0\n1,3 km,0', '"3 km" under "x" must be a number'],
  ['mass,x,y', 'no bodies'],
  ['1,2,3', 'needs a row of headings'],
])('%j is refused with its cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a table past the limits is refused before its cells are read', () => {
  expect(() => read(`mass,x,y\n${'1,b,c\n'.repeat(50_001)}`)).toThrow('limit of 50,000 bodies');
  expect(() => read(`mass,x,y\n${'a\n'.repeat(250_001)}"`)).toThrow('limit of 250,000 rows');
});

test('a host may be named in another case, unless that could be either of two bodies', () => {
  const hosts = 'name,mass,around,a\nSun,1,,\nMars,0,sun,2';
  expect(read(hosts).bodies[1].x).toBe(2);
  expect(() => read(`${hosts}\nSUN,0,Mars,1`)).toThrow('names no body: "sun"');
});

test('384.400 is refused in a table that has both kinds of decimal mark', () => {
  const table = (mass) => `name;mass;x;y\nMoon;${mass};384.400;1,02`;
  expect(read(table('7,35e22')).bodies[0].x).toBe(384_400);
  expect(() => read(table('7.35e22'))).toThrow(/Row 2: "384.400" under "x" could mean 384400 or 384\.4,/);
});

test('a dash in a row of units gives no unit', () => {
  const { bodies } = readTable('name,mass (kg),x,y\n-,-,km,km\nA,1,2,0', { step: 1 });
  expect(bodies.map(({ x }) => x)).toEqual([2000]);
});
