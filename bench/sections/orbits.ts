import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { TAU } from '../../src/core/geometry.ts';
import { createRandom, randomBetween } from '../../src/core/random.ts';
import { createLevel, games, totals } from '../../src/index.ts';
import orbits from '../../test/reference/orbits.json' with { type: 'json' };
import { bundleForNode, ROOT } from '../../tools/bundle.ts';
import { cpuMilliseconds, errorAtMost, figure, type Row, type Section } from '../measure.ts';

/** One run of `orbicade simulate` by the clock, with Node's start-up. */
function referenceOrbit(folder: string, { scene, until, expected, tolerance }: (typeof orbits)[number]): Row {
  const file = join(folder, 'scene.json');
  writeFileSync(file, JSON.stringify(scene));
  const started = performance.now();
  const csv = execFileSync(process.execPath, [
    join(folder, 'cli.js'),
    'simulate',
    file,
    '--until',
    `${until}`,
  ]);
  const milliseconds = performance.now() - started;
  const last = Papa.parse<{ x: number; y: number }>(csv.toString().trimEnd(), {
    header: true,
    dynamicTyping: true,
  }).data.slice(-expected.length);
  const miss = Math.max(...expected.map(([x, y], i) => Math.hypot(last[i].x - x, last[i].y - y)));
  const error = errorAtMost(miss, tolerance);
  return {
    measure: `simulate: ${scene.name}`,
    result: `${error.result}, ${figure(milliseconds)} ms`,
    target: `${error.target}, < 1 s`,
    met: error.met && milliseconds < 1000,
  };
}

function energyDrift(eccentricity: number): Row {
  const { game } = games.lab;
  const vy = Math.sqrt((1 - eccentricity) / (1 + eccentricity));
  const bodies = [
    { mass: 0.75, x: 0, y: 0, vy: -0.25 * vy },
    { mass: 0.25, x: 1 + eccentricity, y: 0, vy: 0.75 * vy },
  ];
  const scene = createLevel(games.lab, { gravity: 1, step: TAU / 100, bodies });
  const state = game.start(scene, scene.seed);
  const before = totals(state.bodies, scene).energy;
  const milliseconds = cpuMilliseconds(() => {
    while (state.tick < 100_000) game.step(scene, state, {}, []);
  });
  return {
    measure: `Energy after 1,000 periods, eccentricity ${eccentricity.toFixed(2)}`,
    ...errorAtMost(Math.abs(totals(state.bodies, scene).energy / before - 1), 1e-8),
    detail: `${figure(milliseconds)} ms`,
  };
}

export const measure: Section = async (seed) => {
  // Inside the project, where the bundle finds its dependencies.
  const folder = join(ROOT, '.cache/bench');
  await bundleForNode(folder);
  return [
    ...orbits.map((orbit) => referenceOrbit(folder, orbit)),
    ...[randomBetween(createRandom(seed), 0, 0.9), 0.99].map(energyDrift),
  ];
};
