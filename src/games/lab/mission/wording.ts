import { formatMeasure } from '../../../core/measures.ts';
import type { Measure } from '../../../core/units.ts';
import { nameOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';
import { unitsOf } from '../model/units.ts';
import type { MissionScene } from './attempt.ts';
import { type Goal, type GoalOf, otherOf } from './goals.ts';
import { MEASURE_OF } from './measuring.ts';
import type { Crash, GoalResult, Miss, Side } from './miss.ts';
import type { Breach } from './rules.ts';
import type { MissionVerdict } from './verdict.ts';

const MOST_DIGITS = 7;

function sayer(scene: Scene): (measure: Measure, value: number, digits?: number) => string {
  return (measure, value, digits) => formatMeasure(unitsOf(scene), measure, value, digits);
}

/** Two numbers, with as many digits as it takes to tell them apart. */
function both(scene: Scene, measure: Measure, first: number, second: number): [string, string] {
  const say = sayer(scene);
  let digits = 3;
  while (digits < MOST_DIGITS && say(measure, first, digits) === say(measure, second, digits)) digits++;
  return [say(measure, first, digits), say(measure, second, digits)];
}

function orbitWords(scene: Scene, goal: GoalOf<'orbit'>): string[] {
  const say = sayer(scene);
  const { body, around, minPeriod, maxPeriod, minEccentricity, maxEccentricity, holdTime } = goal;
  const [shortest, longest] = both(scene, 'time', minPeriod, maxPeriod);
  const [roundest, flattest] = both(scene, 'number', minEccentricity, maxEccentricity);
  return [
    `Put ${body} in orbit around ${around}.`,
    minPeriod > 0 && maxPeriod > 0 && `One orbit must take from ${shortest} to ${longest}.`,
    minPeriod > 0 && maxPeriod === 0 && `One orbit must take at least ${shortest}.`,
    minPeriod === 0 && maxPeriod > 0 && `One orbit must take at most ${longest}.`,
    minEccentricity > 0 && `Its eccentricity must be from ${roundest} to ${flattest}.`,
    minEccentricity === 0 && maxEccentricity < 1 && `Its eccentricity must be at most ${flattest}.`,
    ...distanceWords(scene, goal),
    holdTime > 0 && `Keep that orbit for ${say('time', holdTime)}.`,
  ].filter((sentence) => sentence !== false);
}

function distanceWords(scene: Scene, goal: GoalOf<'orbit' | 'survive'>): string[] {
  const { minDistance, maxDistance } = goal;
  const [least, most] = both(scene, 'length', minDistance, maxDistance);
  const other = otherOf(goal);
  if (minDistance > 0 && maxDistance > 0)
    return [`Stay from ${least} to ${most} from the centre of ${other}.`];
  if (minDistance > 0) return [`Stay at least ${least} from the centre of ${other}.`];
  return maxDistance > 0 ? [`Stay within ${most} of the centre of ${other}.`] : [];
}

/** What a measuring goal asks for, as the label of its answer. */
export function quantityWords({ quantity, body, around }: GoalOf<'measure'>): string {
  return {
    mass: `Mass of ${body}`,
    period: `Time that ${body} takes to orbit ${around}`,
    'semi-major-axis': `Semi-major axis of the orbit of ${body} around ${around}`,
    eccentricity: `Eccentricity of the orbit of ${body} around ${around}`,
    distance: `Distance from ${around} to ${body} at the start`,
    speed: around ? `Speed of ${body} past ${around} at the start` : `Speed of ${body} at the start`,
    acceleration: around
      ? `Acceleration of ${body} as seen from ${around} at the start`
      : `Acceleration of ${body} at the start`,
  }[quantity];
}

/** A goal as an instruction. */
export function goalWords(scene: Scene, goal: Goal): string {
  const say = sayer(scene);
  const { body } = goal;
  const other = otherOf(goal);
  switch (goal.kind) {
    case 'reach':
      return goal.maxSpeed > 0
        ? `Bring ${body} within ${say('length', goal.distance)} of ${other}, passing it at under ${say('speed', goal.maxSpeed)}.`
        : `Bring ${body} within ${say('length', goal.distance)} of ${other}.`;
    case 'hit':
      return goal.direct ? `Hit ${other} with ${body}, without a bounce.` : `Hit ${other} with ${body}.`;
    case 'orbit':
      return orbitWords(scene, goal).join(' ');
    case 'escape':
      return goal.distance > 0
        ? `Make ${body} escape from ${other} for good, and get ${say('length', goal.distance)} away.`
        : `Make ${body} escape from ${other} for good.`;
    case 'survive':
      return [`Keep ${body} from hitting anything until the time is up.`, ...distanceWords(scene, goal)].join(
        ' ',
      );
    case 'measure':
      return `Measure to within ${goal.tolerance}%: ${quantityWords(goal)}.`;
  }
}

function sideWords(side: Side | undefined, body: string, gap: string, other: string): string {
  if (!side) return `${body} missed ${other} by ${gap}.`;
  return {
    ahead: `At its nearest, ${body} was ${gap} ahead of ${other}.`,
    behind: `At its nearest, ${body} was ${gap} behind ${other}.`,
    inside: `At its nearest, ${body} was ${gap} from ${other}, inside its orbit.`,
    outside: `At its nearest, ${body} was ${gap} from ${other}, outside its orbit.`,
    short: `At its nearest, ${body} was ${gap} short of ${other}.`,
    beyond: `${body} went ${gap} beyond ${other}.`,
    above: `${body} passed ${gap} above ${other}.`,
    below: `${body} passed ${gap} below ${other}.`,
  }[side];
}

/** It gives only a rough size for the error. With the exact one, the right answer could be typed straight in. */
function measuredWords(scene: Scene, goal: GoalOf<'measure'>, value: number, wanted: number): string {
  const given = sayer(scene)(MEASURE_OF[goal.quantity], value);
  const ratio = value / wanted;
  if (ratio > 10) return `${given} is more than ten times too high. Check your units.`;
  if (ratio > 0 && ratio < 0.1) return `${given} is more than ten times too low. Check your units.`;
  const percent = [100, 50, 20, 10].find((band) => band > goal.tolerance && Math.abs(ratio - 1) * 100 > band);
  return value > wanted
    ? `${given} is more than ${percent ?? goal.tolerance}% too high.`
    : `${given} is more than ${percent ?? goal.tolerance}% too low.`;
}

function missWords(scene: Scene, goal: Goal, miss: Miss): string {
  const { body } = goal;
  const other = otherOf(goal);
  if (!('value' in miss))
    return {
      unanswered: 'No number has been given yet.',
      'no-value': 'This scene has no such number to measure.',
      'no-pull': `${other} does not pull on ${body}, so there is no orbit.`,
    }[miss.kind];
  const say = sayer(scene);
  const { value, wanted } = miss;
  const pair = (measure: Measure): [string, string] => both(scene, measure, value, wanted);
  const gap = (measure: Measure): string => say(measure, Math.abs(value - wanted), 2);
  const [distance, wantedDistance] = pair('length');
  switch (miss.kind) {
    case 'far':
      return sideWords(miss.side, body, value < 1.1 * wanted ? distance : say('length', value, 2), other);
    case 'fast':
      return `${body} came near enough to ${other}, but passed it at ${pair('speed')[0]}. That is ${gap('speed')} too fast.`;
    case 'period':
      return value > wanted
        ? `One orbit takes ${pair('time')[0]}. That is ${gap('time')} too long.`
        : `One orbit takes ${pair('time')[0]}. That is ${gap('time')} too short.`;
    case 'eccentricity':
      return value > wanted
        ? `The orbit is too stretched: its eccentricity is ${pair('number')[0]}, and may be ${pair('number')[1]} at most.`
        : `The orbit is too round: its eccentricity is ${pair('number')[0]}, and must be ${pair('number')[1]} at least.`;
    case 'nearest':
      return `The orbit dips to ${distance} from the centre of ${other}. That is ${gap('length')} too low.`;
    case 'farthest':
      return `The orbit rises to ${distance} from the centre of ${other}. That is ${gap('length')} too high.`;
    case 'unbound':
      return `${body} is ${gap('speed')} too fast to stay in orbit around ${other}.`;
    case 'bound':
      return `${body} is ${gap('speed')} too slow to escape from ${other}.`;
    case 'grazes':
      return `The orbit goes ${gap('length')} below the surface of ${other}.`;
    case 'brief':
      return `${body} has kept the right orbit for ${pair('time')[0]} of ${pair('time')[1]}.`;
    case 'not-away':
      return value < wanted
        ? `${body} is fast enough, but has got ${distance} of ${wantedDistance} away.`
        : `${body} is fast enough, but is still heading toward ${other}.`;
    case 'too-near':
      return `${body} came within ${distance} of ${other}. That is ${gap('length')} too near.`;
    case 'strayed':
      return `${body} strayed more than ${wantedDistance} from ${other}.`;
    case 'measured':
      return measuredWords(scene, goal as GoalOf<'measure'>, value, wanted);
  }
}

function crashWords(scene: Scene, { time, body, into }: Crash): string {
  const [name, after] = [nameOfId(scene, body), sayer(scene)('time', time)];
  return into === undefined
    ? `${name} came down after ${after}.`
    : `${name} hit ${nameOfId(scene, into)} after ${after}.`;
}

/** How one goal stands: that it is met, or what missed and by how much. '' while there is nothing to say. */
export function resultWords(scene: Scene, goal: Goal, result: GoalResult): string {
  const { state, time, miss, crash } = result;
  if (state === 'met') return time === undefined ? 'Right.' : `Done after ${sayer(scene)('time', time)}.`;
  return [
    crash && crashWords(scene, crash),
    miss && !(crash && miss.kind === 'unbound') && missWords(scene, goal, miss),
  ]
    .filter(Boolean)
    .join(' ');
}

export function breachWords(scene: Scene, breach: Breach): string {
  switch (breach.kind) {
    case 'locked':
      return {
        burn: `The velocity of ${breach.body} was changed, which this mission does not allow.`,
        move: `${breach.body} was moved, which this mission does not allow.`,
        weigh: `The mass of ${breach.body} was changed, which this mission does not allow.`,
      }[breach.action];
    case 'no-such-body':
      return `A change names “${breach.body}”, and this mission has no body of that name.`;
    case 'late':
      return `${breach.body} may be changed only before the clock starts.`;
    case 'delta-v': {
      const [used, limit] = both(scene, 'speed', breach.used, breach.limit);
      return `The burns add up to ${used}, and the limit is ${limit}.`;
    }
    case 'burns':
      return `There are ${breach.used} burns, and the limit is ${breach.limit}.`;
  }
}

/** Why an attempt has not passed, in whole sentences. It is empty for one that has. */
export function verdictWords(scene: MissionScene, verdict: MissionVerdict): string[] {
  if (verdict.outcome === 'unjudged')
    return ['This run is too much to follow to its end, so it has no verdict.'];
  const misses = verdict.goals.map((result, index) =>
    result.state === 'met' ? '' : resultWords(scene, scene.mission.goals[index], result),
  );
  return [...new Set([...verdict.breaches.map((breach) => breachWords(scene, breach)), ...misses])].filter(
    Boolean,
  );
}
