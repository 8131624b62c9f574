import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { changeOf, judged, missionWith } from '../../../../test/mission-scenes.ts';
import { attemptAt, missionOf } from '../../../../test/mission-solutions.ts';
import { Run } from '../../../timeline/run.ts';
import { judgeAttempt, missionFingerprint, newAttempt, sceneFor, verdictAt } from '../../missions.ts';
import { game } from '../model/game.ts';

const sun = { name: 'Sun', mass: 1, x: 0, y: 0, pinned: true };
const circling = { name: 'Ship', mass: 0, x: 1, y: 0, vy: 1 };
const post = { name: 'Post', mass: 0, x: 0, y: 0 };
const drifting = { gravity: 0, bodies: [post, { name: 'Ship', mass: 0, x: -5, y: 0.1, vx: 1 }] };
const reach = (target, distance, maxSpeed = 0) => ({
  kind: 'reach',
  body: 'Ship',
  target,
  distance,
  maxSpeed,
});
const number = (min, max) => fc.double({ min, max, noNaN: true });

describe('a closest approach between two ticks', () => {
  it('is the periapsis of any conic, at any step', () => {
    const orbits = fc.tuple(
      fc.oneof(number(0.2, 0.99), number(1.01, 20)),
      number(-3, -0.5),
      number(-1.5, 1.3),
    );
    fc.assert(
      fc.property(orbits, ([e, logPeriapsis, logStep]) => {
        const periapsis = 10 ** logPeriapsis;
        const a = periapsis / (1 - e);
        const turn = 2 * Math.PI * Math.abs(a) ** 1.5;
        // The pass comes a quarter of a turn in, which is anywhere from a few ticks to a sliver of the first.
        const step = turn * 10 ** logStep;
        const bodies = [sun, { name: 'Ship', mass: 0, orbit: { around: 'Sun', a, e, meanAnomaly: -90 } }];
        const within = (distance) =>
          judged(
            missionWith(
              { step, bodies },
              { goals: [reach('Sun', distance)], limits: { time: Math.max(step, turn) } },
            ),
          );
        expect(within(periapsis * 1.0001).outcome).toBe('passed');
        const { outcome, goals } = within(periapsis * 0.9999);
        expect(outcome).toBe('failed');
        expect(goals[0].miss.value / periapsis).toBeCloseTo(1, 3);
      }),
      { numRuns: 25 },
    );
  });

  it.each(['auto', 'leapfrog'])('hits a target that a whole tick jumps over, under %s', (integrator) => {
    const hit = (radius) =>
      judged(
        missionWith(
          { ...drifting, integrator, step: 10, bodies: [{ ...post, radius }, drifting.bodies[1]] },
          { goals: [{ kind: 'hit', body: 'Ship', target: 'Post' }] },
        ),
      );
    expect(hit(0.101).goals[0]).toMatchObject({ state: 'met', time: 5 });
    expect(hit(0.09).words).toBe('Ship missed Post by 0.01 lu.');
  });

  it('finds the slow moment at the top of a throw', () => {
    const bodies = [
      { ...post, pinned: true },
      { name: 'Ship', mass: 1, x: -0.1, y: 0.5, vx: 0.1, vy: -1 },
    ];
    const under = (speed) =>
      judged(
        missionWith(
          { gravity: 0, uniformGravityY: 1, step: 2.7, bodies },
          { goals: [reach('Post', 0.3, speed)] },
        ),
      );
    expect(under(0.1001).outcome).toBe('passed');
    expect(under(0.099).goals[0].miss).toMatchObject({ kind: 'fast', value: expect.closeTo(0.1, 5) });
  });

  it.each(['auto', 'leapfrog'])(
    'invents no standstill in a turn, and no path in a move, under %s',
    (integrator) => {
      const scene = (goal) =>
        missionWith(
          { ...drifting, integrator, step: 2 },
          { goals: [goal], unlocked: [{ body: 'Ship', move: true }] },
        );
      expect(judged(scene(reach('Post', 2, 0.5)), [{ time: 5.1, vx: -2 }]).goals[0].miss.kind).toBe('fast');
      expect(judged(scene(reach('Post', 0.5)), [{ time: 0.7, x: 4 }]).outcome).toBe('failed');
    },
  );
});

describe('goals', () => {
  const orbiting = (goal, mission = {}) =>
    missionWith(
      { contact: 'merge', bodies: [{ ...sun, radius: 0.2 }, circling] },
      { goals: [{ body: 'Ship', ...goal }], ...mission },
    );

  it.each([
    [{ minPeriod: 7 }, 0, 'One orbit takes 6.28 tu. That is 0.72 tu too short.'],
    [
      { minEccentricity: 0.3 },
      0.1,
      'The orbit is too round: its eccentricity is 0.21, and must be 0.3 at least.',
    ],
    [
      { minDistance: 0.9 },
      -0.1,
      'The orbit dips to 0.681 lu from the centre of Sun. That is 0.22 lu too low.',
    ],
    [{}, 0.5, 'Ship is 0.086 lu/tu too fast to stay in orbit around Sun.'],
    [{}, -0.5, 'Ship hit Sun after 1.3 tu. The orbit goes 0.057 lu below the surface of Sun.'],
    [{ holdTime: 11 }, 0, 'Ship has kept the right orbit for 9.99 tu of 11 tu.'],
  ])('an orbit of %j after a burn of %d', (bounds, forward, words) => {
    const { outcome, words: said } = judged(orbiting({ kind: 'orbit', around: 'Sun', ...bounds }), [
      { forward },
    ]);
    expect([outcome, said]).toEqual(['failed', words]);
  });

  it('an escape takes √2 times the circular speed', () => {
    const scene = orbiting({ kind: 'escape', around: 'Sun', distance: 3 });
    expect(judged(scene, [{ forward: 0.4143 }]).outcome).toBe('passed');
    expect(judged(scene, [{ forward: 0.4141 }]).goals[0].miss.kind).toBe('bound');
    // Fast enough, but into the ground.
    expect(judged(scene, [{ vx: -3, vy: -1 }]).words).toMatch(/^Ship hit Sun/);
  });

  it('surviving takes the whole time', () => {
    const scene = orbiting({ kind: 'survive', target: 'Sun', maxDistance: 2 });
    expect(judged(scene).goals[0]).toMatchObject({ state: 'met', time: 10 });
    expect(judged(scene, [{ time: 8, forward: -0.9 }]).words).toMatch(/^Ship hit Sun after 9\./);
    expect(judged(scene, [{ forward: 0.3 }]).words).toBe('Ship strayed more than 2 lu from Sun.');
  });

  it('in order, a later goal does not count early', () => {
    const bodies = [...drifting.bodies, { name: 'Gate', mass: 0, x: 2, y: 0 }];
    const goals = [reach('Gate', 0.5), reach('Post', 0.5)];
    const scene = (inOrder) => missionWith({ gravity: 0, bodies }, { goals, inOrder });
    expect(judged(scene(false)).outcome).toBe('passed');
    expect(judged(scene(true)).goals.map(({ state }) => state)).toEqual(['met', 'open']);
    expect(judged(scene(true), [{ time: 7, vx: -2 }]).outcome).toBe('passed');
  });

  it('a direct hit is over at the first bounce', () => {
    const fields = {
      gravity: 0,
      uniformGravityY: 1,
      step: 5,
      walls: { left: -9, top: -9, right: 9, bottom: 0.5 },
      bodies: [
        { ...post, radius: 0.6, pinned: true },
        { name: 'Ship', mass: 1, x: -4, y: 0, vx: 2 },
      ],
    };
    const hit = (direct) =>
      judged(missionWith(fields, { goals: [{ kind: 'hit', body: 'Ship', target: 'Post', direct }] }));
    expect(hit(false).outcome).toBe('passed');
    expect(hit(true).words).toMatch(/Ship was 1\.5 lu short of Post\.$/);
  });

  it.each([
    ['mass', 'Sun', 4],
    ['period', 'Ship', (2 * Math.PI * 2 ** 1.5) / 2],
    ['semi-major-axis', 'Ship', 2],
    ['eccentricity', 'Ship', 0.5],
    ['distance', 'Ship', 1],
    ['speed', 'Ship', Math.sqrt(6)],
    ['acceleration', 'Ship', 4],
  ])(
    'a measured %s is right within its tolerance, and a miss does not give it away',
    (quantity, body, right) => {
      const bodies = [
        { ...sun, mass: 4 },
        { name: 'Ship', mass: 0, orbit: { around: 'Sun', a: 2, e: 0.5 } },
      ];
      const around = body === 'Ship' ? 'Sun' : '';
      const scene = missionWith(
        { bodies },
        { goals: [{ kind: 'measure', quantity, body, around, tolerance: 2 }] },
      );
      const given = (factor) => judged(scene, [], { measurements: [factor && factor * right] });
      expect([0.979, 0.981, 1.019, 1.021, null].map((factor) => given(factor).outcome).join()).toBe(
        'failed,passed,passed,failed,failed',
      );
      expect([1.03, 1.09].map((factor) => given(factor).words.split(' is ')[1])).toEqual(
        Array(2).fill('more than 2% too high.'),
      );
    },
  );
});

describe('locks and limits', () => {
  const scene = (mission) => missionWith(drifting, { goals: [reach('Post', 0.05)], ...mission });
  const onto = { y: 0 };
  const steer = { vy: -0.02 };

  it.each([
    [{}, [{ body: 'Post', y: 0.1 }], 'Post was moved, which'],
    [{}, [onto], 'Ship was moved, which'],
    [{}, [{ fromRest: true, vx: 1, ...steer }], 'Ship was moved, which'],
    [{}, [steer, { mass: 2 }], 'The mass of Ship was changed'],
    [{}, [steer, { body: 'Nobody', vx: 1 }], 'names “Nobody”, and this mission has no body'],
    [{}, [{ ...steer, around: 'post' }], 'names “post”, and this mission has no body'],
    [{ unlocked: [{ body: 'Ship', weigh: true }] }, [steer, { mass: -1 }], 'The mass of Ship was changed'],
    [
      { unlocked: [{ body: 'Ship', burn: false, move: true }] },
      [onto, { fromRest: true }],
      'The velocity of Ship',
    ],
    [
      { unlocked: [{ body: 'Ship', atStartOnly: true }] },
      [{ time: 0.01, ...steer }],
      'only before the clock starts',
    ],
    [
      { limits: { time: 10, deltaV: 0.0199 } },
      [steer],
      'add up to 0.02 lu/tu, and the limit is 0.0199 lu/tu',
    ],
    [
      { limits: { time: 10, burns: 1 } },
      [{ vy: -0.01 }, { vy: -0.01 }],
      'There are 2 burns, and the limit is 1.',
    ],
    [{ limits: { time: 4.9 } }, [steer], 'Ship missed Post by 0.1 lu.'],
  ])('case %#: %j refuses %j', (mission, changes, words) => {
    expect(judged(scene({}), [steer]).outcome).toBe('passed');
    const verdict = judged(scene(mission), changes);
    expect(verdict.outcome).toBe('failed');
    expect(verdict.words).toContain(words);
  });

  it('leaves a locked change out of the run', () => {
    const changes = [steer, onto].map(changeOf);
    expect(sceneFor(scene({}), { seed: 1, changes }).impulses).toEqual([changes[0]]);
  });

  it('gives no verdict, and soon, when the work runs out', () => {
    const long = missionWith(
      { bodies: [sun, circling] },
      { goals: [reach('Sun', 0.1)], limits: { time: 1e4 } },
    );
    const { outcome, time } = judgeAttempt(long, newAttempt(1), 1e6);
    expect(outcome).toBe('unjudged');
    expect(time).toBeLessThan(20);
  });
});

it('judges a run that is played, rewound and played again as it judges one in one go', () => {
  const scene = missionOf('mars');
  const attempt = attemptAt('mars', 3, 0.8);
  const run = new Run(game, sceneFor(scene, attempt));
  const whole = judgeAttempt(scene, attempt);
  while (run.tick * scene.step < whole.time) run.advance({});
  run.seek(300);
  expect(verdictAt(scene, attempt, run.state).outcome).toBe('running');
  run.seek(run.length);
  expect(verdictAt(scene, attempt, run.state)).toEqual(whole);
  const { mission: _, ...unwatched } = run.level;
  expect(sceneOf(unwatched).runTo(whole.time).bodies.x).toEqual(run.state.bodies.x);
});

it('keeps orbits in shape, and moons with their planets, when numbers vary', () => {
  const bodies = [
    { ...sun, pinned: false },
    { name: 'Planet', mass: 1e-3, orbit: { around: 'Sun', a: 1, e: 0.2, trueAnomaly: 40 } },
    { name: 'Ship', mass: 0, orbit: { around: 'Planet', a: 0.01, e: 0.1 } },
  ];
  const variations = ['angle', 'distance', 'mass'].map((kind) => ({
    kind,
    body: 'Planet',
    around: 'Sun',
    percent: 20,
  }));
  const scene = missionWith({ bodies }, { goals: [reach('Sun', 0.1)], variations });
  const sizes = Array.from({ length: 30 }, (_, seed) => {
    const run = sceneOf(sceneFor(scene, newAttempt(seed)));
    expect(run.orbit('Planet', 'Sun').eccentricity).toBeCloseTo(0.2, 3);
    expect(run.orbit('Ship', 'Planet')).toMatchObject({
      semiMajorAxis: expect.closeTo(0.01, 9),
      eccentricity: expect.closeTo(0.1, 9),
    });
    return run.orbit('Planet', 'Sun').semiMajorAxis;
  });
  expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([
    expect.closeTo(0.82, 1),
    expect.closeTo(1.18, 1),
  ]);
});

describe('the file of a mission', () => {
  it('may vary only a scene that is quick to vary', () => {
    const bodies = [...drifting.bodies, ...Array(499).fill({ mass: 1, x: 9, y: 9 })];
    const mission = { goals: [reach('Post', 1)], variations: [{ kind: 'speed', body: 'Ship' }] };
    expect(() => missionWith({ bodies }, mission)).toThrow('mission.variations need a scene of at most 500');
  });

  it('has a fingerprint that ignores wording and nothing else', () => {
    const scene = missionOf('mars');
    const reworded = JSON.parse(
      JSON.stringify(scene).replaceAll('Probe', 'Sonde').replaceAll('burn forward', 'accélère'),
    );
    reworded.mission.teacherNote = '';
    reworded.mission.steps[0] = { kind: 'predict', text: 'Où?', choices: [] };
    expect(missionFingerprint(reworded)).toBe(missionFingerprint(scene));
    const { limits, steps } = scene.mission;
    for (const change of [
      { showsPath: false },
      { limits: { ...limits, burns: 5 } },
      { steps: steps.slice(1) },
      { variations: [] },
    ])
      expect(missionFingerprint({ ...scene, mission: { ...scene.mission, ...change } })).not.toBe(
        missionFingerprint(scene),
      );
  });

  it.each([
    [{ goals: [reach('Mars', 1)] }, 'mission.goals[0].target names no body: "Mars".'],
    [{ goals: [reach('Ship', 1)] }, 'mission.goals[0].target must name another body.'],
    [{ goals: [reach('Post', 0)] }, 'mission.goals[0].distance must be more than 0.'],
    [
      { goals: [{ kind: 'orbit', body: 'Ship', around: 'Post', minPeriod: 2, maxPeriod: 1 }] },
      'maxPeriod must be more than minPeriod',
    ],
    [
      { goals: [{ kind: 'measure', quantity: 'period', body: 'Ship' }] },
      'mission.goals[0].around must name a body.',
    ],
    [{ goals: [{ kind: 'raech' }] }, 'Did you mean "reach"?'],
    [{ limits: { time: 1e5 } }, 'mission.limits.time must be from 1 to 1000000 of'],
    [{ unlocked: [{ body: 'ship' }] }, 'mission.unlocked[0].body names no body: "ship".'],
    [{ variations: [{ kind: 'angle', body: 'Ship' }] }, 'mission.variations[0].around must name a body.'],
  ])('case %# is refused by name', (mission, message) => {
    expect(() => missionWith(drifting, { goals: [reach('Post', 1)], ...mission })).toThrow(message);
  });
});
