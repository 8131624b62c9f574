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
