import { type Achievement, counting, type Goals } from '../../core/achievement.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { length, TAU } from '../../core/geometry.ts';
import { t, tIn } from '../../core/words.ts';
import type { Flight } from './model/flight-state.ts';
import type { Level } from './model/level.ts';
import type { Heap } from './model/loose/heap.ts';
import type { Event, State } from './model/state.ts';

/** The flight in the air, with what it has been through. */
interface Trip {
  flight: Flight;
  power: number;
  launchSpeed: number;
  bounces: number;
  leftField: boolean;
}

type Watch = Achievement<Level, State, Event>['watch'];

function inFlight(holds: (trip: Trip) => boolean): Watch {
  return ({ width, height }) => {
    let trip: Trip | undefined;
    return ({ flight, shot }, events) => {
      if (!flight || !shot) return false;
      if (!trip || events.some(({ type }) => type === 'launch')) {
        const launchSpeed = length(flight.vx, flight.vy);
        trip = { flight, power: shot.power, launchSpeed, bounces: 0, leftField: false };
      }
      trip.flight = flight;
      trip.bounces += events.filter(({ type }) => type === 'bounce').length;
      trip.leftField ||= flight.x < 0 || flight.y < 0 || flight.x > width || flight.y > height;
      return holds(trip);
    };
  };
}

const onLanding = (holds: (trip: Trip) => boolean): Watch =>
  inFlight((trip) => trip.flight.outcome === 'landed' && holds(trip));

const inOneShot =
  (holds: (before: Heap, after: Heap) => boolean): Watch =>
  () =>
  ({ progress, flight }) =>
    flight !== null && holds(progress.heap, flight.heap);

/** Rolling about on crates turns Toshi too, but is no orbit. */
const bendOf = ({ stirred, curveRadians }: Flight): number => (stirred ? 0 : curveRadians);

const achievements: Achievement<Level, State, Event>[] = [
  {
    id: 'u-turn',
    name: t('U-Turn'),
    task: t('Let gravity bend you half a circle, and land.'),
    emblem: 'M6 20V10a6 6 0 0 1 12 0v10M15 17l3 3l3-3M12 9.5v1',
    tryOn: 'figure-of-eight',
    watch: onLanding(({ flight }) => bendOf(flight) >= TAU / 2),
  },
  {
    id: 'satellite',
    name: t('Toshi the Moon'),
    task: t('Let gravity bend one flight through a full circle.'),
    emblem: 'M12 9a3 3 0 1 0 .01 0M15 3.5a9 9 0 1 0 5.5 5.5M18.5 3.5a2 2 0 1 0 .01 0',
    tryOn: 'figure-of-eight',
    watch: inFlight(({ flight }) => bendOf(flight) >= TAU),
  },
  {
    id: 'close-shave',
    name: t('Close Shave'),
    task: t('Skim a planet or a wall by a feather’s width, and land.'),
    emblem: 'M7 13a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0M2 11Q8 7 12 12T22 13',
    tryOn: 'event-horizon',
    watch: onLanding(({ flight }) => flight.nearMisses >= 1),
  },
  {
    id: 'out-of-sight',
    name: t('Out of Sight'),
    task: t('Fly off the edge of the field, come back and land.'),
    emblem: 'M2 11h20M5 21Q7 3 12 3t7 18M16 18l3 3l2-3.5',
    tryOn: 'easy-does-it',
    watch: onLanding(({ leftField }) => leftField),
  },
  {
    id: 'feather',
    name: t('Light as a Feather'),
    task: t('Land a shot of half power or less.'),
    emblem: 'M4 20L15 9M7 17Q4 4 20 4Q20 20 7 17M11 13h5',
    tryOn: 'comet',
    watch: onLanding(({ power }) => power <= 50),
  },
  {
    id: 'slingshot',
    name: tIn('achievement', 'Slingshot'),
    task: t('Reach three times the speed that you set off with.'),
    emblem: 'M4 6l6 6l-6 6M10 6l6 6l-6 6M16 6l6 6l-6 6',
    tryOn: 'event-horizon',
    watch: inFlight(({ flight, launchSpeed }) => length(flight.vx, flight.vy) >= 3 * launchSpeed),
  },
  {
    id: 'scenic-route',
    name: t('The Scenic Route'),
    task: t('Stay in the air for six seconds, and land.'),
    emblem: 'M6 3h12M6 21h12M7 3q0 6 5 9q-5 3-5 9M17 3q0 6-5 9q5 3 5 9',
    tryOn: 'comet',
    watch: onLanding(({ flight }) => flight.ticks >= 6 * TICKS_PER_SECOND),
  },
  {
    id: 'spaghetti',
    name: t('Spaghetti'),
    task: t('Fall into a black hole. For science.'),
    emblem: 'M12 12a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9 9 0 0 1 9-9',
    tryOn: 'event-horizon',
    watch: () => (_, events) => events.some((event) => event.type === 'crash' && event.kind === 'black-hole'),
  },
  {
    id: 'pinball',
    name: t('Pinball Bird'),
    task: t('Bounce three times in one flight, and land.'),
    emblem: 'M2 6l4 13l4-14l4 14l4-14l4 9',
    tryOn: 'zigzag',
    watch: onLanding(({ bounces }) => bounces >= 3),
  },
  {
    id: 'frequent-flyer',
    name: t('Frequent Flyer'),
    task: t('Go through two wormholes in one flight.'),
    emblem: 'M6 4a3 8 0 1 0 .01 0M18 4a3 8 0 1 0 .01 0M6 12h2M11.5 12h1M16 12h2',
    tryOn: 'hall-of-mirrors',
    watch: inFlight(({ flight }) => flight.warps >= 2),
  },
  {
    id: 'packed-lunch',
    name: t('Packed Lunch'),
    task: t('Eat three snacks in one flight, and land.'),
    emblem: 'M2 8h20a10 11 0 0 1-20 0M8 12v.5M12 14v.5M16 12v.5',
    tryOn: 'over-or-under',
    watch: onLanding(({ flight }) => flight.snacks >= 3),
  },
  {
    id: 'scientist',
    name: t('Trial and Error'),
    task: t('Miss five times, learn from each, and win.'),
    emblem: 'M9 3h6M10 3v6l-5.5 11h15L14 9V3M7.5 15h9',
    tryOn: 'the-bend',
    watch() {
      let misses = 0;
      return ({ phase, flight }, events) => {
        // A shot that knocks something over need not land to be good.
        if (!flight?.stirred && events.some(({ type }) => type === 'miss')) misses++;
        return phase === 'won' && misses >= 5;
      };
    },
  },
  {
    id: 'wrecking-bird',
    name: t('Wrecking Bird'),
    task: t('Break eight things with one shot.'),
    emblem: 'M3 13h8v8H3zM3 13l8 8M14 21l1-7l7 1l-1 6zM9 4l6-2l2 6l-6 2zM4 8l2 2M20 9l2-1',
    tryOn: 'powder-keg',
    watch: inOneShot((before, after) => after.broken - before.broken >= 8),
  },
  {
    id: 'three-birds',
    name: t('Three Birds, One Toshi'),
    task: t('Knock out three magpies with one shot.'),
    emblem: 'M2 16q2.5-3 4.5 1q2-4 4.5-1M13 16q2.5-3 4.5 1q2-4 4.5-1M7.5 7q2.5-3 4.5 1q2-4 4.5-1',
    tryOn: 'powder-keg',
    watch: inOneShot((before, after) => before.guards - after.guards >= 3),
  },
];

export const goals: Goals<Level, State, Event> = {
  achievements,
  tallies: [
    { id: 'launches', label: t('Flights'), watch: counting<Event>('launch') },
    { id: 'near-misses', label: t('Near misses'), watch: counting<Event>('near-miss') },
    { id: 'bounces', label: t('Bounces'), watch: counting<Event>('bounce') },
  ],
};
