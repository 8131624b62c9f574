import { readFileSync } from 'node:fs';
import { indexOfBody } from '../src/core/body-index.ts';
import { idOfName } from '../src/games/lab/model/scene.ts';
import { createLevel, games, loadLevel, orbitOf, totals } from '../src/index.ts';

const { game } = games.lab;

/** A scene that a test can run and read. Bodies are given by name or by index. */
function experiment(scene) {
  const state = game.start(scene, scene.seed);
  const { bodies } = state;
  const events = [];
  const index = (body) => (typeof body === 'string' ? indexOfBody(bodies, idOfName(scene, body)) : body);
  const self = {
    scene,
    state,
    bodies,
    events,
    time: () => state.tick * scene.step,
    totals: () => totals(bodies, scene),
    orbit: (body, primary) => orbitOf(bodies, scene, index(body), index(primary)),
    /** Position and velocity, relative to `origin` if one is given. */
    motion(body, origin = undefined) {
      const read = (column) => column[index(body)] - (origin === undefined ? 0 : column[index(origin)]);
      const [x, y, vx, vy] = [bodies.x, bodies.y, bodies.vx, bodies.vy].map(read);
      return { x, y, vx, vy, distance: Math.hypot(x, y), speed: Math.hypot(vx, vy) };
    },
    runTo(time, afterEachTick = () => {}) {
      while (state.tick < Math.round(time / scene.step) && !state.stopped) {
        game.step(scene, state, {}, events);
        afterEachTick();
      }
      return self;
    },
  };
  return self;
}

export const sceneOf = (fields) => experiment(createLevel(games.lab, { gravity: 1, step: 0.01, ...fields }));

export const presetOf = (slug, change = (scene) => scene) => experiment(change(loadLevel(games.lab, slug)));

/** A scene from test/reference/faults. */
export const faultOf = (name, changes = {}) =>
  sceneOf({
    ...JSON.parse(readFileSync(new URL(`reference/faults/${name}.json`, import.meta.url), 'utf8')),
    ...changes,
  });

export function energyError(run, until) {
  const before = run.totals().energy;
  const after = run.runTo(until).totals().energy;
  return run.state.stopped ? Infinity : Math.abs(after / before - 1);
}

/** The deepest overlap as a part of a radius, the top speed, and the height of the highest ball's top. */
export function pileOf({ bodies: { count, x, y, vx, vy, radius }, scene: { walls } }) {
  const pile = { overlap: 0, speed: 0, height: 0 };
  for (let a = 0; a < count; a++) {
    const inWall = Math.max(walls.left - x[a], x[a] - walls.right, y[a] - walls.bottom) + radius[a];
    pile.overlap = Math.max(pile.overlap, inWall / radius[a]);
    pile.speed = Math.max(pile.speed, Math.hypot(vx[a], vy[a]));
    pile.height = Math.max(pile.height, walls.bottom - y[a] + radius[a]);
    for (let b = 0; b < a; b++) {
      const depth = radius[a] + radius[b] - Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
      pile.overlap = Math.max(pile.overlap, depth / Math.min(radius[a], radius[b]));
    }
  }
  return pile;
}
