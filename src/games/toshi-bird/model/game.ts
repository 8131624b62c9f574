import { type Game, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { addBody, createBodies } from '../../../physics/bodies.ts';
import { type Course, courseOf, padOf } from './course.ts';
import { fly, launch, noProgress } from './flight.ts';
import { type Flight, FULL_POWER, type Shot } from './flight-state.ts';
import { type Level, levelSchema } from './level.ts';
import { stagePoints, starFeats, stylePoints } from './scoring.ts';
import { type Event, type Input, inputSchema, type State } from './state.ts';
import { motionAt } from './track.ts';

const REMEMBERED_MISSES = 5;

function placeBodies(course: Course, { bodies, flight, progress, clock }: State): void {
  for (let i = 0; i < bodies.count; i++) {
    const track = i === 0 ? padOf(course, progress.reached) : course.parts[i - 1].track;
    const { x, y, vx, vy } = i === 0 && flight ? flight : motionAt(track, clock);
    bodies.x[i] = x;
    bodies.y[i] = y;
    bodies.vx[i] = vx;
    bodies.vy[i] = vy;
  }
  bodies.held[0] = flight?.outcome === 'flying' ? 0 : 1;
}

function enterStage(level: Level, state: State): void {
  const course = courseOf(level, state.stage);
  const { targets, bodies, lives } = course.stage;
  state.clock = 0;
  state.stageMisses = 0;
  state.progress = noProgress(course);
  state.lives = lives || state.lives;
  state.bodies.count = 1;
  for (const { mass, radius } of course.parts.slice(0, targets.length + bodies.length)) {
    addBody(state.bodies, { mass, radius, held: 1 });
  }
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
    progress: { reached: 0, met: new Uint8Array() },
    recentMisses: [],
    lives: level.lives,
    stageMisses: 0,
    misses: 0,
    snacks: 0,
    bodies,
  };
  enterStage(level, state);
  return state;
}

/** Whether this flight has landed on the stage's last target. */
export function winsStage(course: Course, flight: Flight): boolean {
  return flight.reached === course.stage.targets.length;
}

function endFlight(course: Course, state: State, flight: Flight, shot: Shot, events: Event[]): void {
  const { level } = course;
  const { x, y, outcome } = flight;
  state.pauseTicks = Math.round(level.pauseSeconds * TICKS_PER_SECOND);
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
  state.recentMisses = [...state.recentMisses, { ...shot, ticks: flight.ticks }].slice(-REMEMBERED_MISSES);
  events.push({ type: 'miss', x, y, outcome });
}

function moveOn(course: Course, state: State, flight: Flight, events: Event[]): void {
  const { level } = course;
  const cleared = winsStage(course, flight);
  if (cleared && !level.endless && state.stage === level.stages.length - 1) state.phase = 'won';
  else if (level.lives > 0 && state.lives === 0) state.phase = 'lost';
  else {
    state.flight = null;
    if (flight.outcome === 'landed') {
      state.progress = { reached: flight.reached, met: flight.met };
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

function step(level: Level, state: State, input: Input, events: Event[]): void {
  if (state.phase !== 'playing') return;
  const course = courseOf(level, state.stage);
  if (!state.flight && input.launch) {
    const power = clamp(input.power, course.stage.minPower, FULL_POWER);
    state.shot = { angle: input.angle, power, clock: state.clock };
    state.flight = launch(course, state.progress, state.shot);
    events.push({ type: 'launch', x: state.flight.x, y: state.flight.y });
  }
  state.clock++;
  const { flight, shot } = state;
  if (flight?.outcome === 'flying' && shot) {
    if (input.abort) flight.outcome = 'aborted';
    else fly(course, flight, 1, events);
    if (flight.outcome !== 'flying') endFlight(course, state, flight, shot, events);
  } else if (flight && --state.pauseTicks <= 0) moveOn(course, state, flight, events);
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
