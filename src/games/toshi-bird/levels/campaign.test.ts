import { readdirSync, readFileSync } from 'node:fs';
import { dequal } from 'dequal';
import { describe, expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { distance } from '../../../core/geometry.ts';
import { readDocument } from '../../../documents/files.ts';
import { Run } from '../../../timeline/run.ts';
import { solve } from '../../../timeline/solve.ts';
import { model } from '../index.ts';
import { courseOf } from '../model/course.ts';
import { angleToward, noProgress, playOut } from '../model/flight.ts';
import { KINDS } from '../model/loose/kinds.ts';
import { countsShots, snackCount } from '../model/scoring.ts';
import { goalsFrom } from '../solver/plan.ts';
import { difficultyOf, straightShotEverLands } from '../solver/route.ts';
import { landingWith, widestWindow } from '../solver/windows.ts';

const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const worlds = model.worlds.filter(({ kind }) => kind === 'campaign');
const knockDowns = campaign.filter((entry) => countsShots(loadLevel(entry)));
const flights = campaign.filter((entry) => !knockDowns.includes(entry));
const isTutorial = ({ world, shipped }) => world.levels.indexOf(shipped) < 2;
const replayNames = ({ shipped }) =>
  readdirSync(new URL('replays', import.meta.url)).filter((name) => name.split('.')[0] === shipped.slug);

const replayed = new Map();

/** The shots of a shipped replay, each with where things stood. Searching for them again would take minutes. */
function shotsOf(name) {
  if (replayed.has(name)) return replayed.get(name);
  const { recording } = readDocument(readFileSync(new URL(`replays/${name}`, import.meta.url)), [model]);
  const run = Run.from(model.game, recording);
  const shots = [];
  let padTicks = 0;
  while (run.tick < run.length) {
    const events = [];
    if (!run.state.flight) padTicks++;
    run.replayTick(events);
    const { stage, progress, shot, flight } = run.state;
    if (!events.some(({ type }) => type === 'miss' || type === 'score')) continue;
    shots.push({ course: courseOf(run.level, stage), progress, shot, flight, padTicks, tick: run.tick });
    padTicks = 0;
  }
  replayed.set(name, shots);
  return shots;
}

const easiestShots = ({ shipped }) => shotsOf(`${shipped.slug}.json`);

/** How far a recorded shot can be off in each way alone, and still land with at least `snacks`. */
function windowOf({ course, progress, shot }, snacks) {
  const { cycleTicks, stage } = course;
  const later = { ...shot, clock: shot.clock + cycleTicks };
  const room = (field, values, min = -Infinity, max = Infinity) => {
    const lands = (value) =>
      value >= min &&
      value <= max &&
      landingWith(snacks)(playOut(course, progress, { ...later, [field]: value }));
    let count = 1;
    for (const step of [1, -1])
      for (let value = later[field] + step; count < values && lands(value); value += step) count++;
    return count === values ? Infinity : count;
  };
  return {
    degrees: room('angle', 3600) / 10,
    seconds: room('clock', cycleTicks) / 60,
    percent: room('power', 101 - stage.minPower, stage.minPower, 100),
  };
}

const easiestWindows = (entry) => easiestShots(entry).map((shot) => windowOf(shot, 0));

function expectRoomForHands(route, degrees) {
  for (const window of route) {
    expect(window.degrees).toBeGreaterThanOrEqual(degrees);
    expect(window.seconds).toBeGreaterThanOrEqual(0.2);
    expect(window.percent).toBeGreaterThanOrEqual(3);
  }
}

const snacksOn = (shots) => shots.reduce((sum, { flight }) => sum + flight.snacks, 0);

test('there are 52 levels, each with a name and a hint of its own, and a backdrop for each world', () => {
  const levels = campaign.map((entry) => loadLevel(entry));
  const distinct = (field) => new Set(levels.map((level) => level[field]).filter(Boolean)).size;
  expect([levels.length, distinct('name'), distinct('hint'), distinct('backdrop')]).toEqual([
    52,
    52,
    52,
    worlds.length,
  ]);
});

/** The bot aims in under a second. A person is counted at this long a shot, which any wait for the right moment overlaps. */
const AIMING_TICKS = 3 * 60;

test.each(campaign.filter((entry) => !isTutorial(entry)))(
  '$id takes at least three shots, and 20 to 90 seconds with no miss',
  (entry) => {
    const shots = easiestShots(entry);
    const aiming = shots.reduce((sum, { padTicks }) => sum + Math.max(0, AIMING_TICKS - padTicks), 0);
    const seconds = (shots.at(-1).tick + aiming) / 60;
    expect(shots.length).toBeGreaterThanOrEqual(3);
    expect(seconds).toBeGreaterThanOrEqual(20);
    expect(seconds).toBeLessThanOrEqual(90);
  },
);

describe.each(flights)('$id', (entry) => {
  const level = loadLevel(entry);

  test('suits human hands', () =>
    expectRoomForHands(easiestWindows(entry), entry.world === worlds[0] ? 3 : 1));

  test('has snacks that the easiest route misses and a fair one collects', () => {
    const tasty = shotsOf(`${entry.shipped.slug}.2.json`);
    expect(snacksOn(easiestShots(entry))).toBeLessThan(snackCount(level));
    expect(snacksOn(tasty)).toBe(snackCount(level));
    expectRoomForHands(
      tasty.map((shot) => windowOf(shot, shot.flight.snacks)),
      1,
    );
  });

  test('is not won by idling, and past the first level no stage is won by aiming straight at any moment', () => {
    expect(solve(model.game, level, () => () => ({}), { maxTicks: 600 }).status.phase).toBe('playing');
    const shots = easiestShots(entry);
    for (const stage of level.stages) {
      const hops = shots.filter(({ course }) => dequal(course.stage, stage));
      expect(hops.every(({ course, progress }) => straightShotEverLands(course, progress))).toBe(
        entry === campaign[0],
      );
    }
  });
});

/** Aims at full power straight at the nearest guard, and at the prize once there is none. */
const plainPlayer =
  (level) =>
  ({ stage, progress, bodies }) => {
    const {
      pieces,
      stage: { start, targets },
    } = courseOf(level, stage);
    const guards = pieces.flatMap(({ thing }, i) => {
      const body = bodies.id.subarray(0, bodies.count).indexOf(bodies.nextId - pieces.length + i);
      return KINDS[thing.kind].guards && body >= 0 ? [{ x: bodies.x[body], y: bodies.y[body] }] : [];
    });
    const [goal = targets[progress.reached]] = guards.sort((a, b) => distance(start, a) - distance(start, b));
    return { launch: 1, power: 100, angle: angleToward(start, goal) };
  };

describe.each(knockDowns)('$id', (entry) => {
  test('has no shot that is wasted by an error of half a degree, 1% of power or five ticks', () => {
    for (const { course, progress, shot } of replayNames(entry).flatMap(shotsOf)) {
      const goals = goalsFrom(course, progress, true).flat();
      const errors = { angle: 5, power: 1, clock: 5, ...(shot.flapTick && { flapTick: 5 }) };
      for (const [field, error] of Object.entries(errors)) {
        // A window may lie to one side of a shot, as at full power.
        const helps = (sign) => {
          const flight = playOut(course, progress, { ...shot, [field]: shot[field] + sign * error });
          return goals.some((goal) => goal(flight));
        };
        expect(
          field === 'angle' ? helps(1) && helps(-1) : helps(1) || helps(-1),
          `${field} of ${JSON.stringify(shot)}`,
        ).toBe(true);
      }
    }
  });
});

test.each(knockDowns.filter((entry) => !isTutorial(entry)))(
  '$id is not won by a minute of aiming straight',
  (entry) => {
    expect(solve(model.game, loadLevel(entry), plainPlayer, { maxTicks: 3600 }).status.phase).not.toBe('won');
  },
);

test('the level that teaches the flap cannot be won without it', () => {
  const course = courseOf(loadLevel(campaign.find(({ shipped }) => shipped.slug === 'second-wind')), 0);
  expect(
    widestWindow({ ...course, stage: { ...course.stage, flap: false } }, noProgress(course)),
  ).toBeUndefined();
});

test('difficulty rises within each world of flights and from each to the next', () => {
  const values = [...new Set(flights.map(({ world }) => world))].map((world) =>
    flights
      .filter((entry) => entry.world === world)
      .map((entry) => difficultyOf(easiestWindows(entry)).value),
  );
  const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
  for (const world of values) expect(world).toEqual(sorted(world));
  const totals = values.map((world) => world.reduce((sum, value) => sum + value));
  expect(totals).toEqual(sorted(totals));
});
