import { describe, expect, test } from 'vitest';
import reference from '../../../../test/reference/space-junk-events.json' with { type: 'json' };
import { freeSpace, indicesOf, play } from '../testing.ts';
import { burnMissile, launch } from './behaviour.ts';
import { burn } from './burn.ts';
import { strike, touchShip } from './contact.ts';
import { runEngine } from './engine.ts';
import { burnToward } from './input.ts';
import { Kind } from './kinds.ts';
import { missileBurnRate } from './missile.ts';
import { start } from './start.ts';
import { SHIP } from './state.ts';

// The reference gives velocities in px per tick of the original, which is to say in kicks.
const ORIGINAL_TICK = 0.033;

function stage(bodies, seed = 1) {
  const moving = ({ x, y, vx, vy }) => ({ x, y, vx: vx / ORIGINAL_TICK, vy: vy / ORIGINAL_TICK });
  const player = bodies.find((body) => body.kind === 'player');
  // Only a part-spent missile is given its mass, so that the kinds' own masses are checked too.
  const others = bodies
    .filter((body) => body !== player)
    .map((body) => ({
      kind: body.kind,
      ...moving(body),
      ...(body.kind === 'missile' && { mass: body.mass }),
    }));
  const level = freeSpace([...others, { kind: 'unobtainium', x: 9000 }], {
    ship: player ? moving(player) : {},
  });
  return { level, state: start(level, seed), firstNew: others.length + 2 };
}

function expectClose(actual, expected) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 9)));
}

const velocity = ({ bodies }, i) => [bodies.vx[i] * ORIGINAL_TICK, bodies.vy[i] * ORIGINAL_TICK];

function expectBody(state, i, { kind, x, y, vx, vy, mass, radius, charge }) {
  const { bodies } = state;
  expect(bodies.kind[i]).toBe(kind === 'player' ? Kind.ship : Kind[kind]);
  expectClose(
    [
      bodies.x[i],
      bodies.y[i],
      ...velocity(state, i),
      bodies.mass[i] / mass,
      bodies.radius[i],
      bodies.charge[i],
    ],
    [x, y, vx, vy, 1, radius, charge],
  );
}

function expectParticles(state, firstNew, { count, position, meanVelocity }) {
  const born = indicesOf(state, Kind.propellant).filter((i) => i >= firstNew);
  expect(born).toHaveLength(count);
  for (const i of born) {
    expectClose([state.bodies.x[i], state.bodies.y[i]], position);
    const [vx, vy] = velocity(state, i);
    expect(Math.hypot(vx - meanVelocity[0], vy - meanVelocity[1])).toBeLessThanOrEqual(2 + 1e-9);
  }
  const mean = (axis) => born.reduce((sum, i) => sum + velocity(state, i)[axis], 0) / count;
  expectClose([mean(0), mean(1)], meanVelocity);
}

function healthLostIn(ticks, before, fields = {}) {
  const { level, state } = stage(before);
  play({ ...level, ...fields }, state, ticks);
  return level.ship.health - state.health;
}

describe('single events measured on the original', () => {
  const KEYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

  test.each(reference.thrust)('thrust %# by $input', ({ input, clickOffset, before, after }) => {
    const { level, state, firstNew } = stage([before]);
    // An input is rounded to 3°, so a click's exact direction goes straight to the burn.
    if (clickOffset) burn(level, state, SHIP, { x: clickOffset[0], y: clickOffset[1], kicks: 1 }, []);
    else runEngine(level, state, burnToward(...KEYS[input]), []);
    expectBody(state, SHIP, after.player);
    expectBody(state, firstNew, after.propellant);
  });

  test.each(reference.playerHit)(
    '$kind hits the ship at $relativeSpeed kicks',
    ({ before, after, healthLost }) => {
      const { level, state, firstNew } = stage(before);
      touchShip(level, state, 1, 1, []);
      expectClose(velocity(state, SHIP), after.playerVelocity);
      expectClose(velocity(state, 1), after.otherVelocity);
      expect(state.bodies.gone[1] === 1).toBe(after.otherRemoved);
      expectParticles(state, firstNew, after.particles);
      expect(state.health).toBe(150);
      expect(healthLostIn(2, before, { burnRate: 0 })).toBe(healthLost);
    },
  );

  test.each([...reference.planetHit, ...reference.propellantHit])(
    '$after.other.kind hits the ship at $relativeSpeed kicks',
    ({ before, after, healthLost }) => {
      const { level, state } = stage(before);
      touchShip(level, state, 1, 1, []);
      expectBody(state, SHIP, after.player);
      expectBody(state, 1, after.other);
      expect(150 - state.health).toBe(after.directHealthLoss);
      expect(healthLostIn(120, before)).toBe(healthLost);
    },
  );

  test.each(reference.targetDestroyed)('target %# is destroyed', ({ before, after }) => {
    const { level, state, firstNew } = stage(before);
    strike(level, state, 1, 2, 1, []);
    expectClose(velocity(state, 1), after.commonVelocity);
    expect(state.bodies.gone[1] + state.bodies.gone[2] === 2).toBe(after.bothRemoved);
    expectParticles(state, firstNew, after.particles);
  });

  test.each(reference.missileBurn)('missile burn %#', ({ fuelBefore, burnChancePerTick, before, after }) => {
    const { level, state, firstNew } = stage(before);
    state.bodies.fuel[1] = fuelBefore;
    const events = [];
    burnMissile(level, state, 1, events);
    expectClose([events[0].dirX, events[0].dirY, events[0].strength], [...after.aim, after.deltaVMagnitude]);
    expectClose(velocity(state, 1), [before[1].vx + after.deltaV[0], before[1].vy + after.deltaV[1]]);
    expectClose([state.bodies.mass[1] / after.mass, state.bodies.fuel[1]], [1, after.fuel]);
    expectBody(state, firstNew, after.propellant);
    // The rule's 9.2 burns a second is the original's 9.17, rounded.
    expect((missileBurnRate(level, fuelBefore) * ORIGINAL_TICK) / burnChancePerTick).toBeCloseTo(1, 2);
  });

  test.each(reference.shooterLaunch)('launch %#', ({ before, after }) => {
    const { level, state, firstNew } = stage(before);
    launch(level, state, 1, []);
    expectBody(state, 1, after.shooter);
    expectBody(state, firstNew, after.missile);
  });
});
