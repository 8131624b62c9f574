import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { presetOf } from '../../../../test/lab-scenes.ts';
import { lagrangePoints } from '../../../physics/lagrange.ts';
import { idOfName, sceneSchema, startingBodyCount } from '../model/scene.ts';
import { presetWorlds } from './index.ts';

const levels = presetWorlds.flatMap((world) => world.levels);
const degrees = (radians) => (radians * 180) / Math.PI;
const cross = (a, b) => a.x * b.y - a.y * b.x;
const turn = (a, b) => Math.atan2(cross(a, b), a.x * b.x + a.y * b.y);

/** The time of one whole turn about the primary, read from the motion and not from a formula. */
function measuredPeriod(run, body, primary) {
  let swept = 0;
  for (let last = run.motion(body, primary); ; ) {
    const now = run.runTo(run.time() + run.scene.step).motion(body, primary);
    const angle = Math.abs(turn(last, now));
    swept += angle;
    if (swept >= 2 * Math.PI) return run.time() - (run.scene.step * (swept - 2 * Math.PI)) / angle;
    last = now;
  }
}

/** The least and the greatest of a reading over the run. */
function extremes(run, until, read) {
  const values = [];
  run.runTo(until, () => values.push(read()));
  return [Math.min(...values), Math.max(...values)];
}

it.each(levels.map(({ slug, source }) => [slug, source]))('%s is a whole lesson', (_slug, source) => {
  const scene = v.parse(sceneSchema, source);
  expect(v.parse(sceneSchema, scene)).toEqual(scene);
  expect(scene.notice.match(/\.( |$)/g)).toHaveLength(2);
  expect(scene.question).toContain('?');
  const { selected, frameBody, framePartner } = scene.view;
  for (const name of [selected, frameBody, framePartner].filter(Boolean)) {
    expect(idOfName(scene, name)).toBeGreaterThanOrEqual(0);
  }
});

describe('the presets against theory', () => {
  it('free fall: every mass falls ½gt²', () => {
    const run = presetOf('free-fall').runTo(2);
    for (const body of [0, 1, 2]) expect(run.motion(body).y + 20).toBeCloseTo((9.81 * 4) / 2, 10);
  });

  it('projectiles: the range is v² sin 2θ / g', () => {
    for (const angle of [15, 30, 45, 60, 75]) {
      const run = presetOf('projectiles');
      do run.runTo(run.time() + run.scene.step);
      while (run.motion(`${angle}°`).y < -1e-9);
      expect(
        Math.abs(run.motion(`${angle}°`).x - (400 * Math.sin((angle * Math.PI) / 90)) / 9.81),
      ).toBeLessThan(0.1);
    }
  });

  it.each([
    ['elastic-collisions', [0, 1, 0.5, 1.5, -0.5, 0.5]],
    ['inelastic-collisions', [0.5, 0.5, 0.75, 0.75, 0.25, 0.25]],
    ['newtons-cradle', [0, 0, 0, 0, 1.5]],
  ])('%s: the velocities afterwards', (slug, velocities) => {
    const { bodies } = presetOf(slug).runTo(slug === 'newtons-cradle' ? 1.5 : 3);
    expect([...bodies.vx.slice(0, bodies.count)]).toEqual(velocities.map((vx) => expect.closeTo(vx, 10)));
  });

  it('circular speed: slower shots land, and the circle takes 2π√(r³/GM)', () => {
    const run = presetOf('circular-speed');
    const period = 2 * Math.PI * Math.sqrt(8e6 ** 3 / (6.6743e-11 * 5.972e24));
    expect(measuredPeriod(run, '7.06 km/s', 'Earth') / period).toBeCloseTo(1, 9);
    expect(run.motion('7.06 km/s').distance).toBeCloseTo(8e6, 2);
    expect(run.events.map(({ b }) => b)).toEqual([1, 2, 3]);
  });

  it('escape speed: 90% comes back, 100% keeps just enough, and 110% has speed to spare', () => {
    const run = presetOf('escape-speed');
    const [, farthest] = extremes(run, 1e5, () => run.motion('90%').distance);
    expect(farthest / ((8e6 * 0.81) / 0.19)).toBeCloseTo(1, 5);
    const spare = (name) =>
      run.motion(name).speed ** 2 - (2 * 6.6743e-11 * 5.972e24) / run.motion(name).distance;
    expect(run.motion('Escape speed').distance).toBeGreaterThan(2e8);
    expect(spare('Escape speed') / 9982 ** 2).toBeCloseTo(0, 9);
    expect(spare('110%') / 9982 ** 2).toBeCloseTo(0.21, 3);
  });

  it("Kepler's first law: the distances to the two foci add up to 2 AU", () => {
    const run = presetOf('kepler-ellipses');
    const sums = extremes(run, 1, () => {
      const { x, y, distance } = run.motion('e = 0.5', 'Sun');
      return distance + Math.hypot(x + 1, y);
    });
    expect(sums).toEqual([expect.closeTo(2, 9), expect.closeTo(2, 9)]);
  });

  it("Kepler's second law: each month sweeps a twelfth of the ellipse", () => {
    const run = presetOf('kepler-areas');
    let last = run.motion('Planet', 'Sun');
    for (let month = 1; month <= 12; month++) {
      let area = 0;
      run.runTo(month / 12, () => {
        const now = run.motion('Planet', 'Sun');
        area += Math.abs(cross(last, now)) / 2;
        last = now;
      });
      expect(area / ((Math.PI * 0.8) / 12)).toBeCloseTo(1, 3);
    }
  });

  it.each(['A', 'B', 'C', 'D', 'E'])("Kepler's third law: T² = a³ for planet %s", (name) => {
    const run = presetOf('kepler-periods');
    const { distance } = run.motion(name, 'Sun');
    expect(measuredPeriod(run, name, 'Sun') ** 2 / distance ** 3).toBeCloseTo(1, 7);
  });

  it('binary star: a³/T² is the total mass', () => {
    expect(27 / measuredPeriod(presetOf('binary-star'), 1, 0) ** 2).toBeCloseTo(3, 6);
  });

  it("Euler's spiral: the energy rises on every step", () => {
    const run = presetOf('eulers-spiral');
    const energies = [];
    run.runTo(1, () => energies.push(run.totals().energy));
    expect(energies.slice(1).every((energy, tick) => energy > energies[tick])).toBe(true);
  });

  it('the Moon goes round in about 27.3 days, and stays', () => {
    const run = presetOf('sun-earth-moon');
    expect(Math.abs(365.25 * measuredPeriod(run, 'Moon', 'Earth') - 27.3)).toBeLessThan(0.3);
    const [nearest, farthest] = extremes(run, 1, () => run.motion('Moon', 'Earth').distance * 149_597_871);
    expect(nearest).toBeGreaterThan(350_000);
    expect(farthest).toBeLessThan(410_000);
  });

  it.each([
    ['Mercury', 0.2408],
    ['Earth', 1],
    ['Mars', 1.881],
    ['Jupiter', 11.86],
  ])('the planets: %s takes %d years', (name, years) => {
    expect(measuredPeriod(presetOf('planets'), name, 'Sun') / years).toBeCloseTo(1, 2);
  });

  it('Hohmann transfer: the probe meets Mars half a transfer orbit after its burn, and stays', () => {
    const run = presetOf('hohmann-transfer').runTo(0.3);
    const transferYears = Math.sqrt(((1 + 1.524) / 2) ** 3) / 2;
    expect(run.orbit('Probe', 'Sun').period / 2).toBeCloseTo(transferYears, 9);
    expect(run.runTo(0.25 + transferYears - 0.05).motion('Probe', 'Mars').distance).toBeGreaterThan(0.02);
    expect(run.runTo(0.251 + transferYears).motion('Probe', 'Mars').distance).toBeLessThan(1e-8);
    expect(run.runTo(3).motion('Probe', 'Mars').distance).toBeLessThan(1e-7);
  });

  it('gravity assist: a bound probe clears Jupiter and leaves the Sun', () => {
    const run = presetOf('gravity-assist');
    expect(run.orbit('Probe', 'Sun').energy).toBeLessThan(0);
    const [closest] = extremes(run, 5, () => run.motion('Probe', 'Jupiter').distance);
    expect(closest).toBeGreaterThan(5 * run.bodies.radius[1]);
    expect(run.orbit('Probe', 'Sun').eccentricity).toBeGreaterThan(1.2);
  });

  it('Trojans: one stays at L4, and one near it circles it in about 150 years', () => {
    const run = presetOf('trojans');
    const lead = () => -degrees(turn(run.motion('Jupiter', 'Sun'), run.motion('Greek 2', 'Sun')));
    run.runTo(74);
    expect(lead()).toBeCloseTo(54.5, 0);
    run.runTo(148);
    expect(lead()).toBeCloseTo(66, 0);
    const l4 = lagrangePoints(run.bodies, 0, 1)[3];
    expect(run.motion('Greek 1')).toMatchObject({ x: expect.closeTo(l4.x, 6), y: expect.closeTo(l4.y, 6) });
  });

  it('horseshoe: the asteroid turns back on both sides of the planet', () => {
    const run = presetOf('horseshoe-orbit');
    const [least, most] = extremes(run, 100, () => {
      return (360 + degrees(turn(run.motion('Planet', 'Sun'), run.motion('Asteroid', 'Sun')))) % 360;
    });
    for (const gap of [least, 360 - most]) expect(Math.abs(gap - 18)).toBeLessThan(4);
  });

  it('figure eight: the stars are back after 6.33 time units', () => {
    const run = presetOf('figure-eight').runTo(6.33);
    expect(run.motion('C').distance).toBeLessThan(0.01);
    expect(run.motion('A').x).toBeCloseTo(0.97, 2);
  });

  it('Pythagorean problem: the lightest star is thrown out, and the others stay bound', () => {
    const run = presetOf('pythagorean').runTo(80);
    expect(run.motion('Mass 3').distance).toBeGreaterThan(30);
    expect(run.orbit('Mass 4', 'Mass 5')).toMatchObject({
      semiMajorAxis: expect.closeTo(0.55, 1),
      eccentricity: expect.closeTo(0.99, 2),
    });
  });

  it('Rutherford: tan(θ/2) = 22.8 fm / b', () => {
    const run = presetOf('rutherford-scattering').runTo(1e-18);
    for (const b of [150, 90, 50, 25, 12, 3]) {
      const { vx, vy } = run.motion(`b = ${b} fm`);
      expect(Math.abs(degrees(Math.atan2(-vy, vx) - 2 * Math.atan(22.8 / b)))).toBeLessThan(0.2);
    }
  });

  it('asteroid belt: orbits at the 2:1 resonance are stretched far more than those inside it', () => {
    const run = presetOf('asteroid-belt');
    const near = (distance) =>
      Array.from({ length: 2000 }, (_, i) => i + 2).filter(
        (i) => Math.abs(run.motion(i, 0).distance - distance) < 0.05,
      );
    const groups = [near(2.2), near(3.28)];
    run.runTo(60);
    const [inner, resonant] = groups.map(
      (group) => group.reduce((sum, i) => sum + run.orbit(i, 0).eccentricity, 0) / group.length,
    );
    expect(resonant).toBeGreaterThan(5 * inner);
  });

  it('planet formation: rocks merge, and mass and angular momentum are kept', () => {
    const run = presetOf('planet-formation');
    const before = run.totals();
    const after = run.runTo(0.5).totals();
    expect(run.bodies.count).toBeLessThan(1400);
    expect(after.mass).toBeCloseTo(before.mass, 12);
    expect(after.angularMomentum / before.angularMomentum).toBeCloseTo(1, 3);
  });

  it('galaxies: 50,000 bodies; with fewer, the pass keeps momentum and energy, and stars change sides', () => {
    const run = presetOf('galaxy-collision', (scene) => {
      expect(startingBodyCount(scene)).toBe(50_000);
      return {
        ...scene,
        recipes: scene.recipes.map((recipe) => ({ ...recipe, count: 600, bodyRadius: 0.02 })),
      };
    });
    const before = run.totals();
    const after = run.runTo(6).totals();
    expect(after.momentumX).toBeCloseTo(before.momentumX, 13);
    expect(Math.abs(after.energy / before.energy - 1)).toBeLessThan(1e-3);
    const blue = Array.from({ length: 600 }, (_, i) => i + 2);
    expect(blue.filter((i) => run.motion(i, 'Gold core').distance < 0.7).length).toBeGreaterThan(10);
  });
});
