import { expect, test } from 'vitest';
import { presetOf } from '../../../../test/lab-scenes.ts';
import { withEdits } from '../../../core/paths.ts';
import { presetWorlds } from './index.ts';

// Each entry does what a preset's question tells a student to do, and checks that the scene answers it.

/** The preset with some values changed, each given as `'bodies.1.x': value`. */
const changed = (slug, changes) =>
  presetOf(slug, (scene) =>
    withEdits(
      scene,
      Object.entries(changes).map(([path, value]) => ({
        path: path.split('.').map((step) => (/^\d/.test(step) ? Number(step) : step)),
        value,
      })),
    ),
  );

/** A reading after each tick from now until a time. */
function readings(run, until, read) {
  const values = [];
  run.runTo(until, () => values.push(read()));
  return values;
}

const indices = (from, count) => Array.from({ length: count }, (_, i) => from + i);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const degrees = ({ vx, vy }) => (Math.atan2(-vy, vx) * 180) / Math.PI;

const ANSWERS = {
  'free-fall'(slug) {
    const run = changed(slug, { 'bodies.1.y': -4.905 });
    expect(run.runTo(0.99).motion(1).vy).toBeGreaterThan(9);
    expect(run.runTo(1.01).motion(1).vy).toBeLessThan(0);
  },

  projectiles(slug) {
    const { bodies } = presetOf(slug).scene;
    const ranges = (times) => {
      const faster = bodies.map((body) => ({ ...body, vx: times * body.vx, vy: times * body.vy }));
      const run = changed(slug, { bodies: faster }).runTo(15);
      return indices(0, 5).map((i) => run.motion(i).x);
    };
    const longest = 400 / 9.81;
    const shares = [0.5, Math.sqrt(0.75), 1, Math.sqrt(0.75), 0.5];
    for (const times of [1, 2, 3])
      expect(ranges(times)).toEqual(shares.map((share) => expect.closeTo(times ** 2 * share * longest, 2)));
  },

  'elastic-collisions'(slug) {
    for (const y of [-1.65, -1.8, -1.95]) {
      const run = changed(slug, { 'bodies.1.y': y }).runTo(2.6);
      expect(degrees(run.motion(1)) - degrees(run.motion(0))).toBeCloseTo(90, 4);
    }
  },

  'inelastic-collisions'(slug) {
    const lost = (restitution) => {
      const run = changed(slug, { restitution }).runTo(3);
      const energy = (i) => run.scene.bodies[i].mass * run.motion(i).speed ** 2;
      return [1 - energy(0) - energy(1), 1 - energy(4) - energy(5)];
    };
    expect([...lost(0), ...lost(0.5)]).toEqual(
      [0.5, 0.75, 0.375, 0.5625].map((share) => expect.closeTo(share, 8)),
    );
  },

  'newtons-cradle'(slug) {
    const run = changed(slug, { 'bodies.0.mass': 2 }).runTo(1.3);
    expect(run.motion(4).vx).toBeCloseTo(2, 8);
    expect(run.totals()).toMatchObject({ momentumX: expect.closeTo(3, 8), kinetic: expect.closeTo(2.25, 8) });
  },

  'circular-speed'(slug) {
    const run = changed(slug, { 'bodies.4.y': -16e6, 'bodies.4.vx': 4991 });
    const period = run.orbit('7.06 km/s', 'Earth').period;
    expect(period / presetOf(slug).orbit('7.06 km/s', 'Earth').period).toBeCloseTo(Math.sqrt(8), 2);
    expect(run.runTo(period).orbit('7.06 km/s', 'Earth').eccentricity).toBeLessThan(1e-3);
  },

  'escape-speed'(slug) {
    const run = changed(slug, { 'bodies.2.vx': 0, 'bodies.2.vy': -9982.34937277 });
    expect(Math.max(...readings(run, 60_000, () => run.motion('Escape speed').vy))).toBeLessThan(0);
  },

  'kepler-ellipses'(slug) {
    for (const [body, eccentricity] of [0, 0.5, 0.85].entries()) {
      const { periapsis, apoapsis } = presetOf(slug).orbit(body + 1, 0);
      expect([apoapsis + periapsis, (apoapsis - periapsis) / 2]).toEqual([
        expect.closeTo(2, 6),
        expect.closeTo(eccentricity, 6),
      ]);
    }
  },

  'kepler-areas'(slug) {
    const run = presetOf(slug);
    const [near, far] = [run.motion(1, 0), run.runTo(0.5).motion(1, 0)];
    expect([far.distance / near.distance, near.speed / far.speed]).toEqual([
      expect.closeTo(4, 5),
      expect.closeTo(4, 5),
    ]);
  },

  'kepler-periods'(slug) {
    const run = changed(slug, { 'bodies.0.mass': 2 }).runTo(3.5);
    for (const planet of indices(1, 5)) {
      const { period, semiMajorAxis } = run.orbit(planet, 0);
      expect(period ** 2 / semiMajorAxis ** 3).toBeCloseTo(0.5, 6);
    }
  },

  'binary-star'(slug) {
    const { period, semiMajorAxis } = presetOf(slug).runTo(4).orbit(1, 0);
    expect(semiMajorAxis ** 3 / period ** 2).toBeCloseTo(3, 6);
  },

  'eulers-spiral'(slug) {
    const gain = (step) => {
      const run = changed(slug, { step });
      return -run.totals().energy + run.runTo(1).totals().energy;
    };
    expect(gain(0.001) / gain(0.002)).toBeCloseTo(0.55, 1);
  },

  'sun-earth-moon'(slug) {
    const run = presetOf(slug);
    const path = readings(run, 0.2, () => run.motion('Moon', 'Sun'));
    const isForward = ({ x, y, vx, vy }) => x * vy - y * vx < 0;
    const curvesInward = ({ vx, vy }, i) => path[i].vx * vy - path[i].vy * vx < 0;
    expect([path.every(isForward), path.slice(1).every(curvesInward)]).toEqual([true, true]);
  },

  planets(slug) {
    const run = presetOf(slug);
    const seen = readings(run, 4, () => run.motion('Mars', 'Earth'));
    const backward = seen.filter(({ x, y, vx, vy }) => x * vy - y * vx > 0);
    expect(backward.length).toBeGreaterThan(50);
    expect(Math.max(...backward.map(({ distance }) => distance))).toBeLessThan(0.8);
  },

  'hohmann-transfer'(slug) {
    const run = changed(slug, { 'impulses.1': undefined });
    expect(run.runTo(0.25 + 2 * 0.709).motion('Probe', 'Sun').distance).toBeCloseTo(1, 3);
  },

  'gravity-assist'(slug) {
    const run = presetOf(slug);
    const near = readings(run, 4, () => run.motion('Probe', 'Jupiter')).filter(
      ({ distance }) => distance < 0.2,
    );
    expect(near.length).toBeGreaterThan(20);
    expect(near.at(-1).speed / near[0].speed).toBeCloseTo(1, 1);
  },

  trojans(slug) {
    const atL1 = changed(slug, {
      'bodies.2.x': 4.848,
      'bodies.2.y': 0,
      'bodies.2.vx': 0,
      'bodies.2.vy': -2.57,
    });
    expect(atL1.runTo(1).motion(2, 'Jupiter').distance).toBeCloseTo(0.35, 1);
    expect(Math.max(...readings(atL1, 12, () => atL1.motion(2, 'Jupiter').distance))).toBeGreaterThan(2);
    const heavy = changed(slug, { 'bodies.1.mass': 50 * 0.0009548 });
    expect(Math.max(...readings(heavy, 200, () => heavy.motion('Greek 2', 'Sun').distance))).toBeGreaterThan(
      10,
    );
  },

  'horseshoe-orbit'(slug) {
    const run = presetOf(slug);
    const axes = readings(run, 45, () => run.orbit('Asteroid', 'Sun').semiMajorAxis);
    expect([axes[0] < 0.99, Math.max(...axes) > 1.01]).toEqual([true, true]);
  },

  'jupiter-and-saturn'(slug) {
    const run = changed(slug, { step: 4 });
    const planets = ['Jupiter', 'Saturn'];
    // What the two share is m√a·e², so the lighter planet's eccentricity swings further.
    const shares = () =>
      planets.map((name, i) => {
        const { semiMajorAxis, eccentricity } = run.orbit(name, 'Sun');
        return run.scene.bodies[i + 1].mass * Math.sqrt(semiMajorAxis) * eccentricity ** 2;
      });
    const during = (from) => {
      run.runTo(from);
      const all = readings(run, from + 900, shares);
      return planets.map((_, i) => mean(all.map((pair) => pair[i])));
    };
    const [early, late] = [during(12_500), during(39_500)];
    expect(early[0]).toBeGreaterThan(3 * late[0]);
    expect((late[1] - early[1]) / (early[0] - late[0])).toBeCloseTo(1, 1);
  },

  'asteroid-belt'(slug) {
    const run = changed(slug, { 'recipes.0.count': 300 });
    const near = (distance) =>
      indices(2, 300).filter((i) => Math.abs(run.motion(i, 0).distance - distance) < 0.06);
    const [inner, resonant] = [near(2.2), near(3.3)];
    const jupiter = run.orbit('Jupiter', 'Sun').period;
    expect(mean(resonant.map((i) => jupiter / run.orbit(i, 0).period))).toBeCloseTo(2, 1);
    run.runTo(60);
    const stretch = (group) => mean(group.map((i) => run.orbit(i, 0).eccentricity));
    expect(stretch(resonant)).toBeGreaterThan(5 * stretch(inner));
  },

  'figure-eight'(slug) {
    const widest = (mass) => {
      const run = changed(slug, { 'bodies.0.mass': mass });
      return Math.max(...readings(run, 16 * 6.33, () => run.motion(0, 1).distance));
    };
    expect(widest(1)).toBeLessThan(2.1);
    expect(widest(1.01)).toBeGreaterThan(2.6);
  },

  pythagorean(slug) {
    const [first, moved] = [presetOf(slug), changed(slug, { 'bodies.0.x': 1.001 })];
    const apart = (time) => Math.abs(first.runTo(time).motion(0).x - moved.runTo(time).motion(0).x);
    expect(apart(30)).toBeLessThan(0.01);
    expect(apart(70)).toBeGreaterThan(1);
  },

  'rutherford-scattering'(slug) {
    const run = changed(slug, { 'bodies.4.y': -2.28e-14 }).runTo(1.6e-19);
    expect(Math.abs(degrees(run.motion(4)) - 90)).toBeLessThan(1);
  },

  'planet-formation'(slug) {
    const left = (mass) =>
      changed(slug, { 'recipes.0.count': 30, 'recipes.0.bodyRadius': 0.015, 'recipes.0.mass': mass }).runTo(
        10,
      ).bodies.count;
    expect(left(0.01)).toBeLessThan(27);
    expect(left(0.04)).toBeLessThan(left(0.01));
  },

  'galaxy-collision'(slug) {
    const run = presetOf(slug, (scene) => ({
      ...scene,
      recipes: scene.recipes.map((recipe, i) => ({ ...recipe, count: 150, mass: 0, spin: i === 0 ? 1 : -1 })),
    })).runTo(6);
    const lost = (core) =>
      indices(2 + 150 * core, 150).filter((i) => run.motion(i, core).distance > 1).length;
    expect(lost(1)).toBeGreaterThan(2 * lost(0));
  },
};

test.each(presetWorlds.flatMap(({ levels }) => levels.map(({ slug }) => slug)))(
  '%s answers its own question',
  (slug) => ANSWERS[slug](slug),
);
