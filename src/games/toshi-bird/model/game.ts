import { type Game, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { addBody, type Bodies, createBodies } from '../../../physics/bodies.ts';
import { type Course, courseOf, padOf } from './course.ts';
import { canFlap, fly, launch, noProgress, progressAfter, settle } from './flight.ts';
import { type Flight, FULL_POWER, type Shot } from './flight-state.ts';
import { type Level, levelSchema } from './level.ts';
import { heapOf, solidAt } from './loose/heap.ts';
import type { Piece } from './loose/kinds.ts';
import { stagePoints, starFeats, stylePoints } from './scoring.ts';
import { type Event, type Input, inputSchema, type State } from './state.ts';
import { motionAt } from './track.ts';

const REMEMBERED_MISSES = 5;

/** Toshi, the targets and the bodies come first among the state's bodies. */
function firstLooseBody({ stage }: Course): number {
  return 1 + stage.targets.length + stage.bodies.length;
}

/** Loose things take the stage's last ids, in order. */
export function pieceOfBody(course: Course, { bodies }: State, index: number): Piece | undefined {
  return course.pieces[bodies.id[index] - bodies.nextId + course.pieces.length];
}

function setMotion(bodies: Bodies, i: number, { x, y, vx, vy }: ReturnType<typeof motionAt>): void {
  bodies.x[i] = x;
  bodies.y[i] = y;
  bodies.vx[i] = vx;
  bodies.vy[i] = vy;
}

function placeBodies(course: Course, { bodies, flight, progress, clock }: State): void {
  const { parts, pieces } = course;
  bodies.count = firstLooseBody(course);
  setMotion(bodies, 0, flight ?? motionAt(padOf(course, progress.reached), clock));
  for (let i = 1; i < bodies.count; i++) setMotion(bodies, i, motionAt(parts[i - 1].track, clock));
  for (const [i, solid] of (flight ?? progress).heap.solids.entries()) {
    if (solid.mode === 'gone') continue;
    const body = bodies.count++;
    bodies.id[body] = bodies.nextId - pieces.length + i;
    bodies.radius[body] = solid.radius;
    bodies.held[body] = solid.mode === 'moving' ? 0 : 1;
    setMotion(bodies, body, solidAt(solid, pieces[i], clock));
  }
  bodies.held[0] = flight?.outcome === 'flying' ? 0 : 1;
}

function enterStage(level: Level, state: State): void {
  const course = courseOf(level, state.stage);
  const { lives } = course.stage;
  state.clock = 0;
  state.stageMisses = 0;
  state.progress = noProgress(course);
  state.onArrival = { score: state.score, snacks: state.snacks };
  state.lives = lives || state.lives;
  state.bodies.count = 1;
  for (const { mass, radius } of course.parts.slice(0, firstLooseBody(course) - 1)) {
    addBody(state.bodies, { mass, radius, held: 1 });
  }
  for (const _piece of course.pieces) addBody(state.bodies, {});
  placeBodies(course, state);
}

function start(level: Level): State {
  const bodies = createBodies();
  addBody(bodies, { radius: level.toshiRadius });
  const state: State = {
    phase: 'playing',
    stage: 0,
    score: 0,
    stars: 0,
    clock: 0,
    flight: null,
    shot: null,
    pauseTicks: 0,
    progress: { reached: 0, met: new Uint8Array(), heap: heapOf([]) },
    recentMisses: [],
    lives: level.lives,
    stageMisses: 0,
    misses: 0,
    shots: 0,
    snacks: 0,
    onArrival: { score: 0, snacks: 0 },
    bodies,
  };
  enterStage(level, state);
  return state;
}

/** Whether this flight has landed on the stage's last target. */
export function winsStage(course: Course, flight: Flight): boolean {
  return flight.reached === course.stage.targets.length;
}

function judgeFlight(course: Course, state: State, flight: Flight, shot: Shot, events: Event[]): void {
  const { level } = course;
  const { x, y, outcome } = flight;
  if (outcome === 'landed') {
    const points =
      stylePoints(level, flight) + (winsStage(course, flight) ? stagePoints(level, state.stageMisses) : 0);
    state.score += points;
    state.snacks += flight.snacks;
    events.push({ type: 'score', x, y, points });
    return;
  }
  state.misses++;
  state.stageMisses++;
  if (level.lives > 0) state.lives--;
  state.recentMisses = [...state.recentMisses, { ...shot, ticks: flight.ticks, from: state.progress }].slice(
    -REMEMBERED_MISSES,
  );
  events.push({ type: 'miss', x, y, outcome });
}

function moveOn(course: Course, state: State, flight: Flight, events: Event[]): void {
  const { level } = course;
  const cleared = winsStage(course, flight);
  if (cleared && !level.endless && state.stage === level.stages.length - 1) state.phase = 'won';
  else if (level.lives > 0 && state.lives === 0) state.phase = 'lost';
  else {
    state.flight = null;
    state.progress = progressAfter(state.progress, flight);
    if (flight.outcome === 'landed') {
      state.shot = null;
      state.recentMisses = [];
    }
    if (cleared) {
      state.stage++;
      state.lives += level.livesPerStage;
      enterStage(level, state);
    } else {
      const { x, y } = motionAt(padOf(course, state.progress.reached), state.clock);
      events.push({ type: 'ready', x, y });
    }
  }
  state.stars = starFeats(level, state).filter((feat) => feat.earned).length;
}

function followFlight(
  course: Course,
  state: State,
  flight: Flight,
  shot: Shot,
  input: Input,
  events: Event[],
): void {
  const { level } = course;
  const { broken, snacks, moving } = flight.heap;
  if (flight.outcome === 'flying') {
    if (input.flap && canFlap(course, flight)) {
      flight.flapTick = flight.ticks;
      state.shot = { ...shot, flapTick: flight.ticks };
    }
    if (input.abort) {
      flight.outcome = 'aborted';
      flight.clock = state.clock;
    } else fly(course, flight, 1, events);
    if (flight.outcome !== 'flying') state.pauseTicks = Math.round(level.pauseSeconds * TICKS_PER_SECOND);
  } else {
    state.pauseTicks--;
    if (!moving) {
      if (state.pauseTicks <= 0) moveOn(course, state, flight, events);
      return;
    }
    settle(course, flight, 1, events);
  }
  state.score +=
    (flight.heap.broken - broken) * level.breakPoints + (flight.heap.snacks - snacks) * level.snackPoints;
  state.snacks += flight.heap.snacks - snacks;
  if (flight.outcome !== 'flying' && !flight.heap.moving)
    judgeFlight(course, state, flight, state.shot ?? shot, events);
}

/** Whether a shot may have left the stage in a state that no shot can win. */
export function canRebuild({ flight, progress }: State): boolean {
  // From a perch, even things that nothing has touched may be out of reach.
  return !flight && progress.heap.solids.some(({ mode }) => mode !== 'placed' || progress.reached > 0);
}

/** Puts all back as the stage began, and takes back what it paid. The shots stay spent. */
function rebuild(course: Course, state: State, events: Event[]): void {
  if (state.progress.reached > 0) state.shot = null;
  Object.assign(state, state.onArrival);
  state.progress = noProgress(course);
  state.recentMisses = [];
  const { x, y } = motionAt(padOf(course, 0), state.clock);
  events.push({ type: 'rebuild', x, y });
}

function step(level: Level, state: State, input: Input, events: Event[]): void {
  if (state.phase !== 'playing') return;
  const course = courseOf(level, state.stage);
  if (input.rebuild && canRebuild(state)) rebuild(course, state, events);
  if (!state.flight && input.launch) {
    const power = clamp(input.power, course.stage.minPower, FULL_POWER);
    state.shot = { angle: input.angle, power, clock: state.clock };
    state.flight = launch(course, state.progress, state.shot);
    state.shots++;
    events.push({ type: 'launch', x: state.flight.x, y: state.flight.y });
  }
  state.clock++;
  if (state.flight && state.shot) followFlight(course, state, state.flight, state.shot, input, events);
  placeBodies(courseOf(level, state.stage), state);
}

export const game: Game<Level, State, Input, Event> = {
  id: 'toshi-bird',
  rulesVersion: 1,
  levelSchema,
  inputSchema,
  secondsPerTick: () => SECONDS_PER_TICK,
  start,
  step,
  status: ({ phase, stage, score, stars }) => ({ phase, stage, score, stars }),
  bodies: (state) => state.bodies,
};
