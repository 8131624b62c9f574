import type { Scene } from '../../src/games/lab/model/scene.ts';
import { createLevel, games, loadLevel, Run, totals } from '../../src/index.ts';
import races from '../../test/reference/races.json' with { type: 'json' };
import { cluster } from '../../tools/cluster.ts';
import { atMost, cpuMilliseconds, figure, median, type Row, type Section } from '../measure.ts';

const ROUNDS = 3;
const { game } = games.lab;

interface Race {
  name: string;
  scene: Scene;
  until: number;
  /** Where the bodies should end. Without them, the error is that of the energy. */
  positions?: number[][];
  targetSeconds?: number;
}

function runOnce({ scene, until, positions }: Race): { seconds: number; error: number } {
  const run = new Run(game, scene);
  const before = totals(run.state.bodies, scene).energy;
  const milliseconds = cpuMilliseconds(() => {
    while (run.tick < Math.round(until / scene.step)) run.advance({});
  });
  const { bodies, stopped } = run.state;
  if (stopped) throw new Error(stopped);
  const error = positions
    ? Math.max(...positions.map(([x, y], i) => Math.hypot(bodies.x[i] - x, bodies.y[i] - y)))
    : Math.abs(totals(bodies, scene).energy / before - 1);
  return { seconds: milliseconds / 1000, error };
}

function row(race: Race): Row {
  const { name, targetSeconds, positions } = race;
  const rounds = Array.from({ length: targetSeconds ? ROUNDS : 1 }, () => runOnce(race));
  const seconds = median(rounds.map((round) => round.seconds));
  return {
    measure: `Lab: ${name}`,
    ...(targetSeconds ? atMost(seconds, targetSeconds, ' s') : { result: `${figure(seconds)} s` }),
    detail: `${positions ? 'worst miss' : 'energy'} ${rounds[0].error.toExponential(1)}`,
  };
}

const TARGET_SECONDS = { planets: 0.17, belt: 2, 'cluster-60': 0.4, 'cluster-200': 4 };

export const measure: Section = (seed) => {
  const raced = (Object.keys(TARGET_SECONDS) as (keyof typeof TARGET_SECONDS)[]).map((name) => ({
    ...races[name],
    name,
    scene: createLevel(games.lab, races[name].scene),
    targetSeconds: TARGET_SECONDS[name],
  }));
  const drawn = [
    [100, 1],
    [1000, 0.03],
    [2000, 1],
  ].map(([count, until]) => ({
    name: `a drawn cluster of ${figure(count)}, to ${until}`,
    scene: createLevel(games.lab, { gravity: 1, step: 0.01, bodies: cluster(count, seed) }),
    until,
  }));
  const galaxies = {
    name: 'lab/galaxy-collision, 100 ticks',
    scene: loadLevel(games.lab, 'galaxy-collision'),
    until: 2,
  };
  return [...raced, ...drawn, galaxies].map(row);
};
