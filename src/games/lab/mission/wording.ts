import { formatMeasure } from '../../../core/measures.ts';
import { formatNumber } from '../../../core/numbers.ts';
import type { Measure } from '../../../core/units.ts';
import { shownText, t, tIn } from '../../../core/words.ts';
import { nameOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';
import { unitsOf } from '../model/units.ts';
import type { MissionScene } from './attempt.ts';
import { type Goal, type GoalOf, otherOf } from './goals.ts';
import { MEASURE_OF } from './measuring.ts';
import type { Crash, GoalResult, Miss, Side } from './miss.ts';
import type { Step } from './mission.ts';
import type { Breach } from './rules.ts';
import type { MissionVerdict } from './verdict.ts';

// A body can have any name, so a translation puts it in quotes, with no article or adjective that must agree with it.

const MOST_DIGITS = 7;

function namesIn(goal: Goal): { body: string; other: string } {
  return { body: shownText(goal.body), other: shownText(otherOf(goal)) };
}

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
  const { body, other } = namesIn(goal);
  const { minPeriod, maxPeriod, minEccentricity, maxEccentricity, holdTime } = goal;
  const [shortest, longest] = both(scene, 'time', minPeriod, maxPeriod);
  const [roundest, flattest] = both(scene, 'number', minEccentricity, maxEccentricity);
  return [
    t('Put {body} in orbit around {other}.', { body, other }),
    minPeriod > 0 &&
      maxPeriod > 0 &&
      t('One orbit must take from {shortest} to {longest}.', { shortest, longest }),
    minPeriod > 0 && maxPeriod === 0 && t('One orbit must take at least {shortest}.', { shortest }),
    minPeriod === 0 && maxPeriod > 0 && t('One orbit must take at most {longest}.', { longest }),
    minEccentricity > 0 &&
      t('Its eccentricity must be from {roundest} to {flattest}.', { roundest, flattest }),
    minEccentricity === 0 &&
      maxEccentricity < 1 &&
      t('Its eccentricity must be at most {flattest}.', { flattest }),
    ...distanceWords(scene, goal),
    holdTime > 0 && t('Keep that orbit for {time}.', { time: say('time', holdTime) }),
  ].filter((sentence) => sentence !== false);
}

function distanceWords(scene: Scene, goal: GoalOf<'orbit' | 'survive'>): string[] {
  const { minDistance, maxDistance } = goal;
  const [least, most] = both(scene, 'length', minDistance, maxDistance);
  const { other } = namesIn(goal);
  if (minDistance > 0 && maxDistance > 0)
    return [t('Stay from {least} to {most} from the centre of {other}.', { least, most, other })];
  if (minDistance > 0) return [t('Stay at least {least} from the centre of {other}.', { least, other })];
  return maxDistance > 0 ? [t('Stay within {most} of the centre of {other}.', { most, other })] : [];
}

/** What a measuring goal asks for, as the label of its answer. */
export function quantityWords(goal: GoalOf<'measure'>): string {
  const { body, other } = namesIn(goal);
  return {
    mass: t('Mass of {body}', { body }),
    period: t('Time that {body} takes to orbit {other}', { body, other }),
    'semi-major-axis': t('Semi-major axis of the orbit of {body} around {other}', { body, other }),
    eccentricity: t('Eccentricity of the orbit of {body} around {other}', { body, other }),
    distance: t('Distance from {other} to {body} at the start', { other, body }),
    speed: other
      ? t('Speed of {body} past {other} at the start', { body, other })
      : t('Speed of {body} at the start', { body }),
    acceleration: other
      ? t('Acceleration of {body} as seen from {other} at the start', { body, other })
      : t('Acceleration of {body} at the start', { body }),
  }[goal.quantity];
}

/** A goal as an instruction. */
export function goalWords(scene: Scene, goal: Goal): string {
  const say = sayer(scene);
  const { body, other } = namesIn(goal);
  switch (goal.kind) {
    case 'reach':
      return goal.maxSpeed > 0
        ? t('Bring {body} within {distance} of {other}, passing it at under {speed}.', {
            body,
            distance: say('length', goal.distance),
            other,
            speed: say('speed', goal.maxSpeed),
          })
        : t('Bring {body} within {distance} of {other}.', {
            body,
            distance: say('length', goal.distance),
            other,
          });
    case 'hit':
      return goal.direct
        ? t('Hit {other} with {body}, without a bounce.', { other, body })
        : t('Hit {other} with {body}.', { other, body });
    case 'orbit':
      return orbitWords(scene, goal).join(' ');
    case 'escape':
      return goal.distance > 0
        ? t('Make {body} escape from {other} for good, and get {distance} away.', {
            body,
            other,
            distance: say('length', goal.distance),
          })
        : t('Make {body} escape from {other} for good.', { body, other });
    case 'survive':
      return [
        t('Keep {body} from hitting anything until the time is up.', { body }),
        ...distanceWords(scene, goal),
      ].join(' ');
    case 'measure':
      return t('Measure to within {percent}%: {quantity}.', {
        percent: formatNumber(goal.tolerance),
        quantity: quantityWords(goal),
      });
  }
}

function sideWords(side: Side | undefined, body: string, gap: string, other: string): string {
  if (!side) return t('{body} missed {other} by {gap}.', { body, other, gap });
  return {
    ahead: t('At its nearest, {body} was {gap} ahead of {other}.', { body, gap, other }),
    behind: t('At its nearest, {body} was {gap} behind {other}.', { body, gap, other }),
    inside: t('At its nearest, {body} was {gap} from {other}, inside its orbit.', { body, gap, other }),
    outside: t('At its nearest, {body} was {gap} from {other}, outside its orbit.', { body, gap, other }),
    short: t('At its nearest, {body} was {gap} short of {other}.', { body, gap, other }),
    beyond: t('{body} went {gap} beyond {other}.', { body, gap, other }),
    above: t('{body} passed {gap} above {other}.', { body, gap, other }),
    below: t('{body} passed {gap} below {other}.', { body, gap, other }),
  }[side];
}

/** It gives only a rough size for the error. With the exact one, the right answer could be typed straight in. */
function measuredWords(scene: Scene, goal: GoalOf<'measure'>, value: number, wanted: number): string {
  const given = sayer(scene)(MEASURE_OF[goal.quantity], value);
  const ratio = value / wanted;
  if (ratio > 10) return t('{given} is more than ten times too high. Check your units.', { given });
  if (ratio > 0 && ratio < 0.1)
    return t('{given} is more than ten times too low. Check your units.', { given });
  const band = [100, 50, 20, 10].find((each) => each > goal.tolerance && Math.abs(ratio - 1) * 100 > each);
  const percent = formatNumber(band ?? goal.tolerance);
  return value > wanted
    ? t('{given} is more than {percent}% too high.', { given, percent })
    : t('{given} is more than {percent}% too low.', { given, percent });
}

function missWords(scene: Scene, goal: Goal, miss: Miss): string {
  const { body, other } = namesIn(goal);
  if (!('value' in miss))
    return {
      unanswered: t('No number has been given yet.'),
      'no-value': t('This scene has no such number to measure.'),
      'no-pull': t('{other} does not pull on {body}, so there is no orbit.', { other, body }),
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
      return t('{body} came near enough to {other}, but passed it at {speed}. That is {gap} too fast.', {
        body,
        other,
        speed: pair('speed')[0],
        gap: gap('speed'),
      });
    case 'period':
      return value > wanted
        ? t('One orbit takes {time}. That is {gap} too long.', { time: pair('time')[0], gap: gap('time') })
        : t('One orbit takes {time}. That is {gap} too short.', { time: pair('time')[0], gap: gap('time') });
    case 'eccentricity':
      return value > wanted
        ? t('The orbit is too stretched: its eccentricity is {value}, and may be {wanted} at most.', {
            value: pair('number')[0],
            wanted: pair('number')[1],
          })
        : t('The orbit is too round: its eccentricity is {value}, and must be {wanted} at least.', {
            value: pair('number')[0],
            wanted: pair('number')[1],
          });
    case 'nearest':
      return t('The orbit dips to {distance} from the centre of {other}. That is {gap} too low.', {
        distance,
        other,
        gap: gap('length'),
      });
    case 'farthest':
      return t('The orbit rises to {distance} from the centre of {other}. That is {gap} too high.', {
        distance,
        other,
        gap: gap('length'),
      });
    case 'unbound':
      return t('{body} is {gap} too fast to stay in orbit around {other}.', {
        body,
        gap: gap('speed'),
        other,
      });
    case 'bound':
      return t('{body} is {gap} too slow to escape from {other}.', { body, gap: gap('speed'), other });
    case 'grazes':
      return t('The orbit goes {gap} below the surface of {other}.', { gap: gap('length'), other });
    case 'brief':
      return t('{body} has kept the right orbit for {time} of {wanted}.', {
        body,
        time: pair('time')[0],
        wanted: pair('time')[1],
      });
    case 'not-away':
      return value < wanted
        ? t('{body} is fast enough, but has got {distance} of {wanted} away.', {
            body,
            distance,
            wanted: wantedDistance,
          })
        : t('{body} is fast enough, but is still heading toward {other}.', { body, other });
    case 'too-near':
      return t('{body} came within {distance} of {other}. That is {gap} too near.', {
        body,
        distance,
        other,
        gap: gap('length'),
      });
    case 'strayed':
      return t('{body} strayed more than {wanted} from {other}.', { body, wanted: wantedDistance, other });
    case 'measured':
      return measuredWords(scene, goal as GoalOf<'measure'>, value, wanted);
  }
}

function crashWords(scene: Scene, { time, body: id, into }: Crash): string {
  const [body, after] = [shownText(nameOfId(scene, id)), sayer(scene)('time', time)];
  return into === undefined
    ? t('{body} came down after {after}.', { body, after })
    : t('{body} hit {other} after {after}.', { body, other: shownText(nameOfId(scene, into)), after });
}

/** How one goal stands: that it is met, or what missed and by how much. '' while there is nothing to say. */
export function resultWords(scene: Scene, goal: Goal, result: GoalResult): string {
  const { state, time, miss, crash } = result;
  if (state === 'met')
    return time === undefined
      ? tIn('correct', 'Right.')
      : t('Done after {time}.', { time: sayer(scene)('time', time) });
  return [
    crash && crashWords(scene, crash),
    miss && !(crash && miss.kind === 'unbound') && missWords(scene, goal, miss),
  ]
    .filter(Boolean)
    .join(' ');
}

export function breachWords(scene: Scene, breach: Breach): string {
  switch (breach.kind) {
    case 'locked': {
      const body = shownText(breach.body);
      return {
        burn: t('The velocity of {body} was changed, which this mission does not allow.', { body }),
        move: t('{body} was moved, which this mission does not allow.', { body }),
        weigh: t('The mass of {body} was changed, which this mission does not allow.', { body }),
      }[breach.action];
    }
    case 'no-such-body':
      return t('A change names “{name}”, and this mission has no body of that name.', { name: breach.body });
    case 'late':
      return t('{body} may be changed only before the clock starts.', { body: shownText(breach.body) });
    case 'delta-v': {
      const [used, limit] = both(scene, 'speed', breach.used, breach.limit);
      return t('The burns add up to {used}, and the limit is {limit}.', { used, limit });
    }
    case 'burns':
      return t('There are {used} burns, and the limit is {limit}.', {
        used: breach.used,
        limit: breach.limit,
      });
  }
}

/** An answer that was chosen is stored as the mission writes it, so that any reader sees it in their own language. */
export function answerWords({ choices }: Step, answer: string): string {
  return choices.includes(answer) ? shownText(answer) : answer;
}

/** Why an attempt has not passed, in whole sentences. It is empty for one that has. */
export function verdictWords(scene: MissionScene, verdict: MissionVerdict): string[] {
  if (verdict.outcome === 'unjudged')
    return [t('This run is too much to follow to its end, so it has no verdict.')];
  const misses = verdict.goals.map((result, index) =>
    result.state === 'met' ? '' : resultWords(scene, scene.mission.goals[index], result),
  );
  return [...new Set([...verdict.breaches.map((breach) => breachWords(scene, breach)), ...misses])].filter(
    Boolean,
  );
}
