import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { colourOfId, nameOfId } from './names.ts';
import { sceneSchema } from './scene.ts';

const sun = { name: 'Sun', mass: 1, x: 5, y: 0, vy: 2 };
const recipe = { kind: 'disc', count: 300, around: 'Sun', innerRadius: 1, outerRadius: 2 };

describe('the scene schema', () => {
  it.each([
    [{ step: 0 }, 'step'],
    [{ integrator: 'verlet' }, 'integrator'],
    [{ bodies: [{ ...sun, mass: -1 }] }, 'bodies.0.mass'],
    [{ bodies: [{ ...sun, mass: 0, charge: 1 }] }, 'bodies.0.charge'],
    [{ bodies: [{ ...sun, colour: 'url(x)' }] }, 'bodies.0.colour'],
    [{ bodies: [{ ...sun, raduis: 1 }] }, 'bodies.0.raduis'],
    [{ walls: { left: 0, right: 1, top: 1, bottom: 0 } }, 'walls.bottom'],
    [{ impulses: [{ time: 1, body: 'Moon' }] }, 'impulses'],
    [{ recipes: [{ ...recipe, around: 'Moon' }] }, 'recipes'],
    [{ recipes: [{ ...recipe, innerRadius: 3 }] }, 'recipes.0.outerRadius'],
    [{ recipes: [{ ...recipe, count: 200_000 }] }, 'recipes'],
  ])('refuses %j and names the field', (fields, path) => {
    const scene = { format: 1, game: 'lab', gravity: 1, step: 1, bodies: [sun], ...fields };
    expect(v.safeParse(sceneSchema, scene).issues?.map((issue) => v.getDotPath(issue))).toEqual([path]);
  });

  it('takes a list of 20,000 bodies', () => {
    const bodies = Array.from({ length: 20_000 }, (_, i) => ({
      mass: 1,
      x: i % 200,
      y: Math.floor(i / 200),
    }));
    const run = sceneOf({ bodies }).runTo(0.01);
    expect(run.bodies.count).toBe(20_000);
    expect(run.motion(0).vx).toBeGreaterThan(0);
  });
});

describe('recipes', () => {
  it.each(['disc', 'galaxy', 'belt'])('put a %s on circles about its moving host', (kind) => {
    const run = sceneOf({ bodies: [sun], recipes: [{ ...recipe, kind }] });
    expect(run.bodies.count).toBe(301);
    for (let i = 1; i <= 300; i++) {
      const { eccentricity, semiMajorAxis, angularMomentum } = run.orbit(i, 0);
      expect(eccentricity).toBeLessThan(1e-12);
      expect(Math.abs(semiMajorAxis - 1.5)).toBeLessThanOrEqual(0.5);
      expect(angularMomentum).toBeLessThan(0);
    }
  });

  it('balance a disc under its own gravity', () => {
    const recipes = [{ kind: 'disc', count: 2000, mass: 1, outerRadius: 1, bodyRadius: 0.01 }];
    const { kinetic, potential } = sceneOf({ bodies: [], recipes }).totals();
    expect((2 * kinetic) / -potential).toBeCloseTo(1, 1);
  });

  it('draw the same bodies from the same seed, and others from another', () => {
    const [a, b, c] = [1, 1, 2].map((seed) => sceneOf({ seed, bodies: [sun], recipes: [recipe] }).bodies.x);
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
  });
});

it('gives every body a name of its own, and its colour', () => {
  const bodies = [sun, { ...sun, colour: '#ff0000' }, { ...sun, name: '' }, { ...sun, name: '4' }];
  const { scene } = sceneOf({ bodies, recipes: [{ ...recipe, colour: '#00ff00' }] });
  const ids = [0, 1, 2, 3, 4];
  expect(ids.map((id) => nameOfId(scene, id))).toEqual(['Sun', 'Sun (1)', '2', '4', '4 (4)']);
  expect(ids.map((id) => colourOfId(scene, id))).toEqual(['', '#ff0000', '', '', '#00ff00']);
});
