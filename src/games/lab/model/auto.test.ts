import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { energyError, faultOf, sceneOf } from '../../../../test/lab-scenes.ts';
import races from '../../../../test/reference/races.json' with { type: 'json' };
import { cluster } from '../../../../tools/cluster.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';

const seed = fc.nat(1e6);
const some = fc.constantFrom;
const motions = (run, count) => Array.from({ length: count }, (_, body) => run.motion(body));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A sun of mass 1 and planets on rounded orbits, each this many times as wide as the one before. */
function planets(count, drawn, mass, spacing) {
  const random = createRandom(drawn);
  const planet = (_, k) => {
    const [distance, angle] = [spacing ** k, randomBetween(random, 0, 7)];
    const speed = randomBetween(random, 0.93, 1.05) / Math.sqrt(distance);
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    return {
      mass: mass * randomBetween(random, 0.1, 1),
      x: distance * x,
      y: distance * y,
      vx: -speed * y,
      vy: speed * x,
    };
  };
  return [{ mass: 1, x: 0, y: 0 }, ...Array.from({ length: count }, planet)];
}

describe('scenes that release 1 got wrong', () => {
  it('a comet among 63 specks is back 1.95 AU out', () => {
    expect(faultOf('comet-and-63-specks').runTo(5).motion('Comet').distance).toBeCloseTo(1.95, 6);
  });

  it.each([
    ['pythagorean-and-dust', 30],
    ['cluster-65', 0.5],
    ['repelling-points', 1e-6],
  ])('%s keeps its energy and its bodies', (name, until) => {
    const run = faultOf(name);
    expect(energyError(run, until)).toBeLessThan(1e-8);
    expect(run.events).toEqual([]);
  });

  it("repelling points scatter by Rutherford's angle", () => {
    const run = faultOf('repelling-points').runTo(1e-6);
    const [gold, alpha] = run.scene.bodies;
    const reduced = (gold.mass * alpha.mass) / (gold.mass + alpha.mass);
    const halfAngle = Math.atan(
      (run.scene.coulomb * gold.charge * alpha.charge) / (reduced * alpha.vx ** 2 * alpha.y),
    );
    const { vx, vy } = run.motion('Alpha', 'Gold');
    expect(Math.atan2(vy, vx)).toBeCloseTo(2 * halfAngle, 8);
  });

  it.each(['tight-binary', 'many-impulses'])(
    '%s keeps its orbit through thousands of turns a tick',
    (name) => {
      const run = faultOf(name);
      const before = run.orbit(1, 0).semiMajorAxis;
      expect(run.runTo(8).orbit(1, 0).semiMajorAxis / before).toBeCloseTo(1, 8);
      expect(run.time()).toBe(8);
    },
  );
});

describe('against REBOUND', () => {
  const misses = ({ scene, until, positions }, count) => {
    const run = sceneOf({ ...scene, bodies: scene.bodies.slice(0, count) }).runTo(until);
    return Math.max(...positions.slice(0, count).map(([x, y], body) => apart(run.motion(body), { x, y })));
  };
  it('eight planets after 1,000 years', () => expect(misses(races.planets, 9)).toBeLessThan(1e-7));
  it('a comet and asteroids after 100 years', () => expect(misses(races.belt, 50)).toBeLessThan(1e-7));
});

describe('massless bodies', () => {
  const scenes = fc.record({
    seed,
    count: some(1, 3, 14),
    gravity: some(0, 1, 1),
    contact: some('pass', 'merge', 'bounce'),
    radius: some(0, 0.03),
    walls: some(undefined, { left: -1.2, top: -1.2, right: 1.2, bottom: 1.2 }),
  });

  it("change no other body's motion by a bit, and each moves as it would alone", () => {
    fc.assert(
      fc.property(scenes, ({ seed, count, radius, ...rules }) => {
        const massive = cluster(count, seed, radius);
        const specks = cluster(20, seed + 1, radius).map((speck) => ({ ...speck, mass: 0, name: 'Speck' }));
        const after = (bodies) => {
          const impulses = bodies.length > count ? [{ time: 0.123, body: 'Speck', vx: 0.1 }] : [];
          return sceneOf({ ...rules, step: 0.05, bodies, impulses }).runTo(0.3);
        };
        const [bare, alone, crowded] = [[], specks.slice(0, 1), specks].map((more) =>
          after([...massive, ...more]),
        );
        const { count: left } = bare.bodies;
        expect(crowded.state.stopped).toBe('');
        expect(motions(crowded, left)).toEqual(motions(bare, left));
        expect(crowded.bodies.radius.slice(0, left)).toEqual(bare.bodies.radius.slice(0, left));
        if (alone.bodies.count > left)
          expect(apart(crowded.motion('Speck'), alone.motion('Speck'))).toBeLessThan(1e-8);
        else expect(crowded.bodies.id[left]).not.toBe(count);
      }),
      { numRuns: 25 },
    );
  });

  it('change nothing in a swarm either', () => {
    const bodies = cluster(1200, 1);
    const recipes = [{ kind: 'disc', count: 300, outerRadius: 1 }];
    const [bare, dusty] = [[], recipes].map((recipes) => sceneOf({ bodies, recipes }).runTo(0.02));
    expect(motions(dusty, 1200)).toEqual(motions(bare, 1200));
  });

  it('move as a body of next to no mass does', () => {
    fc.assert(
      fc.property(seed, some(0.002, 0.05, 1), (seed, step) => {
        const [speck] = cluster(1, seed);
        const [massless, light] = [0, 1e-20].map((mass) =>
          sceneOf({
            step,
            bodies: [...planets(2, seed, 1e-3, 3), { ...speck, x: speck.x + 2, vy: 0.4, mass }],
          }).runTo(6),
        );
        expect(apart(massless.motion(3), light.motion(3))).toBeLessThan(1e-8);
      }),
      { numRuns: 12 },
    );
  });
});

describe('energy', () => {
  it('holds to 1e-8 in a cluster of any count, of points or of soft bodies', () => {
    fc.assert(
      fc.property(
        seed,
        some(2, 5, 10, 11, 30, 64, 65),
        some(0, 0, 0.02),
        some(0.01, 0.2),
        (seed, count, radius, step) => {
          expect(energyError(sceneOf({ step, bodies: cluster(count, seed, radius) }), 0.4)).toBeLessThan(
            1e-8,
          );
        },
      ),
      { numRuns: 16 },
    );
  });

  it.each([
    [257, 0.03, 1e-8],
    [1000, 0.002, 1e-8],
    [1001, 0.5, 1e-3],
    [5000, 0.05, 1e-3],
  ])('of %i bodies holds for %d to %d', (count, until, tolerance) => {
    const step = Math.min(0.01, until);
    expect(energyError(sceneOf({ step, bodies: cluster(count, count) }), until)).toBeLessThan(tolerance);
  });

  it('holds in a swarm that falls from rest, where no points merge', () => {
    const run = sceneOf({ bodies: cluster(1500, 4).map((body) => ({ ...body, vx: 0, vy: 0 })) });
    expect(energyError(run, 0.1)).toBeLessThan(1e-3);
    expect(run.events).toEqual([]);
  });

  it('holds among charges, and through elastic impacts under gravity', () => {
    const charged = cluster(30, 3).map((body, i) => ({ ...body, charge: i % 2 ? 0.05 : -0.05 }));
    expect(energyError(sceneOf({ coulomb: 1, bodies: charged }), 0.5)).toBeLessThan(1e-8);
    const walls = { left: -1.1, top: -1.1, right: 1.1, bottom: 1.1 };
    const balls = sceneOf({ contact: 'bounce', walls, bodies: cluster(40, 3, 0.01) }).runTo(0.01);
    expect(energyError(balls, 1)).toBeLessThan(1e-8);
    expect(balls.events.length).toBeGreaterThan(20);
  });

  it.each([
    [20, 1e-8],
    [1100, 1e-3],
  ])('holds with a pair that turns thousands of times a tick among %i bodies', (count, tolerance) => {
    const [host, ...others] = cluster(count, 7);
    const gap = 20 * host.mass ** 2;
    const speed = Math.sqrt(host.mass / (2 * gap)) * 0.8;
    const pair = [-1, 1].map((side) => ({
      ...host,
      x: host.x + (side * gap) / 2,
      vy: host.vy + side * speed,
    }));
    const step = count > 100 ? 0.02 : 0.2;
    expect(energyError(sceneOf({ step, bodies: [...pair, ...others] }), 2 * step)).toBeLessThan(tolerance);
  });
});

describe('points that all but meet', () => {
  it.each([1e-4, 1e-8, 1e-12].flatMap((miss) => [0, 20].map((others) => [miss, others])))(
    'by %d among %i others swing round and keep their energy',
    (miss, others) => {
      const pair = [-1, 1].map((side) => ({ mass: 1, x: side, y: (side * miss) / 2, vx: -side }));
      // In pairs through the origin, so that the crowd does not spoil the aim.
      const crowd = cluster(others / 2, 1).flatMap(({ x, y }) =>
        [-1, 1].map((side) => ({ mass: 1e-20, x: side * (x + 5), y: side * y })),
      );
      const run = sceneOf({ bodies: [...pair, ...crowd] });
      expect(energyError(run, 1.5)).toBeLessThan(1e-8);
      expect(run.events).toEqual([]);
      expect(run.motion(1, 0).vx).toBeGreaterThan(0);
    },
  );
});

it('merges a heap of points at one place into one', () => {
  const run = sceneOf({
    bodies: [],
    recipes: [{ kind: 'disc', count: 1500, mass: 1, outerRadius: 0 }],
  }).runTo(0.02);
  expect([run.state.stopped, run.bodies.count]).toEqual(['', 1]);
});

it('follows planets alike whatever the step, and alike with a method for any scene', () => {
  fc.assert(
    fc.property(
      seed,
      fc.integer({ min: 1, max: 6 }),
      some(1e-6, 1e-4, 1e-3),
      some(1.5, 2.5),
      some(0.05, 0.5, 5),
      (seed, count, mass, spacing, step) => {
        const bodies = planets(count, seed, mass, spacing);
        const quick = sceneOf({ step, bodies }).runTo(30);
        // A trace of uniform gravity rules out the method for planets.
        const general = sceneOf({ step: 1, bodies, uniformGravityX: 1e-30 }).runTo(30);
        for (let body = 0; body <= count; body++)
          expect(apart(quick.motion(body), general.motion(body))).toBeLessThan(1e-7);
      },
    ),
    { numRuns: 30 },
  );
});

it('follows a comet among thousands of bodies with mass', () => {
  const recipes = [
    { kind: 'belt', count: 1200, mass: 1e-9, around: 'Sun', innerRadius: 2.2, outerRadius: 3.2 },
  ];
  const alone = faultOf('comet-and-63-specks').runTo(1).motion('Comet');
  expect(apart(faultOf('comet-and-63-specks', { recipes }).runTo(1).motion('Comet'), alone)).toBeLessThan(
    1e-3,
  );
});
