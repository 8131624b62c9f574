import { directionOf, vectorToward } from '../src/core/measures.ts';
import { noChange } from '../src/games/lab/model/change.ts';
import { judgeAttempt, newAttempt, sceneFor, unitsOf } from '../src/games/missions.ts';
import { games, loadLevel } from '../src/index.ts';
import { sceneOf } from './lab-scenes.ts';

// How a student would pass each shipped mission, from its teacher's note. Like a student, it reads only its own
// scene, types three digits, and burns at whole ticks. `slip` is 1, or the factor by which it gets one number wrong.

const { PI, sqrt } = Math;
const KM_PER_S = 0.2109527;
const typed = (value) => Number(value.toPrecision(3));
/** The angle by which one body leads another, anticlockwise, in turns. */
const leadOf = (ahead, behind) =>
  ((directionOf(ahead.x, ahead.y) - directionOf(behind.x, behind.y) + 360) % 360) / 360;

function hohmann(pull, from, to) {
  const a = (from + to) / 2;
  return {
    first: sqrt(pull / from) * (sqrt(to / a) - 1),
    second: sqrt(pull / to) * (1 - sqrt(from / a)),
    time: PI * sqrt(a ** 3 / pull),
  };
}

/** How long until a target leads by the angle that it must at the start of a transfer. */
function waitFor({ run }, craft, target, centre, transfer) {
  const [inner, outer] = [run.orbit(craft, centre).period, run.orbit(target, centre).period];
  const surplus =
    leadOf(run.motion(target, centre), run.motion(craft, centre)) - (0.5 - transfer.time / outer);
  return ((surplus + 1) % 1) / (1 / inner - 1 / outer);
}

const SOLUTIONS = {
  cannon: ({ run, throwAt }, slip) => ({
    changes: [throwAt('Ball', slip * sqrt(9.81 * run.motion('Target').x), 45)],
  }),
  'falling-coconut'({ run, throwAt }, slip) {
    const { x, y } = run.motion('Coconut');
    return { changes: [throwAt('Ball', 30, slip * directionOf(x, y))] };
  },
  'first-orbit': ({ run, pull, throwAt }, slip) => ({
    changes: [throwAt('Satellite', slip * sqrt(pull / run.motion('Satellite').distance), 180)],
  }),
  'tame-the-planet': ({ run }, slip) => ({
    changes: [{ ...noChange(0, 'Star'), mass: typed(slip * (run.motion('Planet').speed / (2 * PI)) ** 2) }],
  }),
  'time-a-comet'({ run }, slip) {
    const { distance, speed } = run.motion('Comet');
    const a = 1 / (2 / distance - (speed / (2 * PI)) ** 2);
    return { measurements: [typed(slip * a ** 1.5), typed(a)] };
  },
  'round-it-off'({ run, pull, burn }, slip) {
    const { periapsis, apoapsis } = run.orbit('Satellite', 'Earth');
    const { second, time } = hohmann(pull, periapsis, apoapsis);
    return { changes: [burn('Satellite', time, slip * second)] };
  },
  'leave-the-earth'({ run, pull, burn }, slip) {
    const { periapsis, period, angularMomentum } = run.orbit('Probe', 'Earth');
    const needed = sqrt((2 * pull) / periapsis) - Math.abs(angularMomentum) / periapsis;
    return { changes: [burn('Probe', period / 2, slip * 1.05 * needed)] };
  },
  geostationary({ run, pull, burn }, slip) {
    const { first, second, time } = hohmann(pull, run.motion('Satellite').distance, 42_164_000);
    return { changes: [burn('Satellite', 0, first), burn('Satellite', time, slip * second)] };
  },
  'catch-the-station'({ run, pull, burn }, slip) {
    const { distance, speed } = run.motion('Capsule');
    const share = 1 - leadOf(run.motion('Station'), run.motion('Capsule'));
    const braking = speed - sqrt(pull * (2 / distance - 1 / (distance * share ** (2 / 3))));
    const lap = share * run.orbit('Capsule', 'Earth').period;
    return { changes: [burn('Capsule', 0, -braking), burn('Capsule', lap, slip * braking)] };
  },
  'moon-orbit'(student, slip) {
    const { run, pull, burn, fly } = student;
    const transfer = hohmann(pull, 42e6, 384.4e6);
    // An hour late passes in front of the Moon. On time would hit it.
    const leave = burn('Ship', waitFor(student, 'Ship', 'Moon', 'Earth', transfer) + 3600, 1060);
    const { time, x, y, vx, vy } = fly([leave], leave.time + 1.2 * transfer.time, {
      kind: 'reach',
      body: 'Ship',
      target: 'Moon',
      distance: 1,
      maxSpeed: 0,
    });
    const circular = sqrt((run.scene.gravity * run.scene.bodies[1].mass) / Math.hypot(x, y));
    return { changes: [leave, burn('Ship', time, slip * (circular - Math.hypot(vx, vy)), 'Moon')] };
  },
  'weigh-jupiter'({ run }, slip) {
    const { distance, speed } = run.motion('Callisto');
    const period = typed((2 * PI * distance) / speed);
    return { measurements: [typed((4 * PI ** 2 * typed(slip * distance) ** 3) / (6.674e-11 * period ** 2))] };
  },
  mars(student, slip) {
    const transfer = hohmann(student.pull, 1, 1.524);
    const start = slip * waitFor(student, 'Probe', 'Mars', 'Sun', transfer);
    const { burn } = student;
    return {
      changes: [burn('Probe', start, transfer.first), burn('Probe', start + transfer.time, transfer.second)],
    };
  },
  'nudge-the-asteroid': ({ burn }, slip) => ({ changes: [burn('Asteroid', 0, (slip * KM_PER_S) / 1000)] }),
  slingshot({ burn, run }, slip) {
    // Each degree that Jupiter has still to go takes this much more braking.
    const { x, y } = run.motion('Jupiter');
    return { changes: [burn('Probe', 0, -slip * (0.72 + 0.95 * (106.2 - directionOf(x, y))) * KM_PER_S)] };
  },
  'two-suns'({ pull }, slip) {
    const radius = 3 * slip;
    return {
      changes: [
        { ...noChange(0, 'Planet'), x: 0, y: -radius, fromRest: true, vx: -typed(sqrt((2 * pull) / radius)) },
      ],
    };
  },
};

export const missionOf = (slug) => loadLevel(games.lab, slug);

export function attemptAt(slug, seed, slip = 1, scene = missionOf(slug)) {
  const own = sceneFor(scene, newAttempt(seed));
  const { length, time } = unitsOf(scene).inSi;
  const speed = (value) => (typed((value * length) / time) * time) / length;
  const student = {
    run: sceneOf(own),
    pull: own.gravity * own.bodies[0].mass,
    burn: (body, at, forward, around = own.bodies[0].name) => ({
      ...noChange(Math.round(at / own.step) * own.step, body),
      forward: speed(forward),
      around,
    }),
    throwAt(body, size, degrees) {
      const { x, y } = vectorToward(speed(size), Math.round(degrees));
      return { ...noChange(0, body), vx: x, vy: y };
    },
    /** The closest approach after these changes, as the planner shows it. */
    fly: (changes, until, goal) =>
      judgeAttempt(
        {
          ...scene,
          mission: { ...scene.mission, goals: [goal], limits: { ...scene.mission.limits, time: until } },
        },
        { ...newAttempt(seed), changes },
      ).goals[0].best,
  };
  return { ...newAttempt(seed), tries: 1, ...SOLUTIONS[slug](student, slip) };
}
