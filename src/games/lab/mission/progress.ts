import { indexOfBody } from '../../../core/body-index.ts';
import { copyStateOver } from '../../../core/state.ts';
import { idOfName, type Scene } from '../model/scene.ts';
import { type LabEvent, type LabState, start } from '../model/state.ts';
import { step } from '../model/step.ts';
import { distanceOf, type Passing, type Search, type Span, searchSpan, speedOf } from './approach.ts';
import { type Goal, type GoalOf, otherOf } from './goals.ts';
import type { Crash, GoalResult, Miss } from './miss.ts';
import type { Mission } from './mission.ts';
import { escapeMiss, orbitMiss, type Pair, separationOf } from './orbit-goals.ts';
import { sideOf } from './side.ts';

/** How a goal stands. It is part of the scene's state, so it is rewound and copied along with the bodies. */
export interface GoalProgress extends GoalResult {
  /** Since when the orbit has been right. */
  since?: number;
}

/** One goal over one tick. Bodies are given by id. */
interface Watch extends Span {
  progress: GoalProgress;
  body: number;
  other: number;
  time: number;
}

/** A limit is often a whole number of steps, but for rounding. */
export function lastTickOf(scene: Scene, { limits }: Mission): number {
  return Math.ceil((limits.time / scene.step) * (1 - 1e-12));
}

function pairIn({ bodies }: LabState, watch: Watch): Pair | undefined {
  const [body, other] = [indexOfBody(bodies, watch.body), indexOfBody(bodies, watch.other)];
  return body < 0 || other < 0 ? undefined : { bodies, body, other };
}

function meet(progress: GoalProgress, time: number): void {
  Object.assign(progress, { state: 'met', time, miss: undefined });
}

function touches(event: LabEvent, body: number): boolean {
  return 'b' in event && (event.a === body || event.b === body);
}

/** Looks for a better passing in this tick, and returns the best so far. */
function searchTick(
  watch: Watch,
  within: number,
  slowEnough = 0,
  endsAt: Search['endsAt'] = () => false,
): Passing | undefined {
  const search: Search = {
    body: watch.body,
    target: watch.other,
    within,
    slowEnough,
    endsAt,
    pieces: 0,
    best: watch.progress.best,
  };
  searchSpan(search, watch);
  return search.best;
}

function noteMiss(watch: Watch, best: Passing, wanted: number, surface: number): void {
  const { scene, progress, before } = watch;
  const pair = pairIn(before, watch);
  if (pair && best !== progress.best)
    progress.miss = {
      kind: 'far',
      value: distanceOf(best) - surface,
      wanted,
      side: sideOf(scene, pair, best),
    };
  progress.best = best;
}

function watchReach(watch: Watch, { distance, maxSpeed }: GoalOf<'reach'>): void {
  const { progress } = watch;
  const best = searchTick(watch, distance, maxSpeed);
  if (!best) return;
  noteMiss(watch, best, distance, 0);
  if (distanceOf(best) > distance) return;
  if (maxSpeed === 0 || speedOf(best) <= maxSpeed) meet(progress, best.time);
  else progress.miss = { kind: 'fast', value: speedOf(best), wanted: maxSpeed };
}

function watchHit(watch: Watch, { direct }: GoalOf<'hit'>): void {
  const { progress, body, other, events, time } = watch;
  const pair = pairIn(watch.before, watch);
  if (!pair) return;
  const lands = (event: LabEvent): boolean => direct && event.type === 'wall' && event.a === body;
  const first = events.find((event) => lands(event) || (touches(event, body) && touches(event, other)));
  const surface = pair.bodies.radius[pair.body] + pair.bodies.radius[pair.other];
  const best = searchTick(watch, surface, 0, lands) as Passing;
  noteMiss(watch, best, 0, surface);
  if (distanceOf(best) <= surface) meet(progress, best.time);
  else if (first && !lands(first)) meet(progress, time);
  else if (first) Object.assign(progress, { state: 'lost', crash: { time, body } });
}

/**
 * Whether a miss says less than the one before it, with no burn between them. The gap to escape speed changes
 * along a path, and its least is the one to tell. Other bodies bend an orbit, and it is told as the burn left it.
 */
function saysLess(miss: Miss, earlier: Miss | undefined): boolean {
  if (!earlier || earlier.kind === 'brief' || earlier.kind === 'not-away') return false;
  if (earlier.kind !== 'bound' && earlier.kind !== 'unbound') return true;
  return (
    miss.kind === earlier.kind &&
    Math.abs(miss.value - miss.wanted) > Math.abs(earlier.value - earlier.wanted)
  );
}

function watchOrbit(watch: Watch, goal: GoalOf<'orbit' | 'escape'>): void {
  const { scene, progress, time } = watch;
  const pair = pairIn(watch.after, watch);
  if (!pair) return;
  const miss = goal.kind === 'orbit' ? orbitMiss(scene, goal, pair) : escapeMiss(scene, goal, pair);
  if (!miss || watch.events.length > 0 || !saysLess(miss, progress.miss)) progress.miss = miss;
  progress.since = progress.miss ? undefined : (progress.since ?? time);
  if (progress.since === undefined) return;
  const [value, wanted] = [time - progress.since, goal.kind === 'orbit' ? goal.holdTime : 0];
  if (value >= wanted) meet(progress, time);
  else progress.miss = { kind: 'brief', value, wanted };
}

function strayMiss(watch: Watch, { minDistance, maxDistance }: GoalOf<'survive'>): Miss | undefined {
  const best = minDistance > 0 ? searchTick(watch, minDistance) : undefined;
  watch.progress.best = best;
  const pair = pairIn(watch.after, watch);
  const value = pair ? separationOf(pair) : 0;
  // The verdict waits for the nearest point, which says by how much the goal was missed.
  if (best && distanceOf(best) < minDistance)
    return { kind: 'too-near', value: distanceOf(best), wanted: minDistance };
  return maxDistance > 0 && value > maxDistance ? { kind: 'strayed', value, wanted: maxDistance } : undefined;
}

function watchSurvival(watch: Watch, goal: GoalOf<'survive'>, isLast: boolean): void {
  const { progress, time } = watch;
  progress.miss = strayMiss(watch, goal);
  const isStillClosing = progress.miss?.kind === 'too-near' && progress.best?.time === time && !isLast;
  if (progress.miss && !isStillClosing) progress.state = 'lost';
  else if (isLast && !crashIn(watch, goal)) meet(progress, time);
}

/** A body that must survive may touch nothing. For other goals, both bodies must only be there still. */
function crashIn({ events, body, other, time }: Watch, goal: Goal): Crash | undefined {
  for (const event of events) {
    if (!('b' in event)) continue;
    if (event.type === 'merge' && (event.b === body || event.b === other))
      return { time, body: event.b, into: event.a };
    if (goal.kind === 'survive' && touches(event, body))
      return { time, body, into: event.a === body ? event.b : event.a };
  }
  return undefined;
}

function watchGoal(watch: Watch, goal: Goal, isLast: boolean): void {
  const { progress } = watch;
  if (progress.state === 'open') {
    if (goal.kind === 'reach') watchReach(watch, goal);
    else if (goal.kind === 'hit') watchHit(watch, goal);
    else if (goal.kind === 'survive') watchSurvival(watch, goal, isLast);
    else if (goal.kind !== 'measure') watchOrbit(watch, goal);
  }
  const crash = progress.state === 'met' ? undefined : crashIn(watch, goal);
  if (crash) Object.assign(progress, { state: 'lost', crash });
}

/** Only these goals need the state from before the tick. */
function looksWithinTicks(goal: Goal): boolean {
  return goal.kind === 'reach' || goal.kind === 'hit' || (goal.kind === 'survive' && goal.minDistance > 0);
}

/** Surviving takes the whole time and measuring takes none, so neither has a turn. */
function takesTurns({ kind }: Goal): boolean {
  return kind !== 'survive' && kind !== 'measure';
}

function openNextGoals({ goals, inOrder }: Mission, progress: GoalProgress[]): void {
  const next = goals.findIndex((goal, index) => takesTurns(goal) && progress[index].state !== 'met');
  for (const [index, goal] of goals.entries())
    if (progress[index].state === 'waiting' && (!inOrder || !takesTurns(goal) || index === next))
      progress[index].state = 'open';
}

export function startWatched(scene: Scene, seed: number): LabState {
  const state = start(scene, seed);
  if (!scene.mission) return state;
  const progress = scene.mission.goals.map((): GoalProgress => ({ state: 'waiting' }));
  openNextGoals(scene.mission, progress);
  return { ...state, progress };
}

/** Each scene's copy of the state before a tick. Nothing keeps it past that tick. */
const spares = new WeakMap<Scene, LabState>();

function stateBefore(scene: Scene, state: LabState): LabState {
  const before = copyStateOver(spares.get(scene), { ...state, progress: undefined });
  spares.set(scene, before);
  return before;
}

/** Runs one tick of a scene and, until its time is up, follows the goals of its mission. */
export function stepWatched(scene: Scene, state: LabState, input: unknown, allEvents: LabEvent[]): void {
  const { mission } = scene;
  const { progress } = state;
  const isUnsettled = (index: number): boolean =>
    mission?.goals[index].kind !== 'measure' && ['waiting', 'open'].includes(progress?.[index].state ?? '');
  if (
    !mission ||
    !progress?.some((_, index) => isUnsettled(index)) ||
    state.tick >= lastTickOf(scene, mission)
  ) {
    step(scene, state, input, allEvents);
    return;
  }
  const before = mission.goals.some(looksWithinTicks) ? stateBefore(scene, state) : state;
  const events: LabEvent[] = [];
  step(scene, state, input, events);
  for (const event of events) allEvents.push(event);
  if (state.stopped) return;
  const time = state.tick * scene.step;
  for (const [index, goal] of mission.goals.entries()) {
    if (!isUnsettled(index)) continue;
    const [body, other] = [idOfName(scene, goal.body), idOfName(scene, otherOf(goal))];
    watchGoal(
      { scene, before, after: state, events, time, progress: progress[index], body, other },
      goal,
      state.tick === lastTickOf(scene, mission),
    );
  }
  openNextGoals(mission, progress);
}
