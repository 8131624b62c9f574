import type { Seating } from '../../core/model.ts';
import { fillSeats, peopleSeats } from './bot/team.ts';
import { controlsOf, IDLE, type Input, joinInputs, SEAT_SUFFIXES } from './model/input.ts';
import type { Level } from './model/schema.ts';
import { withPeople } from './model/seats.ts';
import type { GameEvent, State } from './model/state.ts';

const VERDICTS: GameEvent['type'][] = ['hurt', 'down', 'revive', 'round', 'clear'];

/** A bubble's id depends on how many shots came before it, which a correction may change. */
function keyOf(event: GameEvent): string | undefined {
  const clearsLane = event.type === 'pop' && event.cause === 'spikes' && event.points === 0;
  if (clearsLane || VERDICTS.includes(event.type)) return undefined;
  if ('player' in event) return `${event.type} ${event.player}`;
  return 'bubble' in event ? `${event.type} ${event.bubble.hue} ${event.bubble.radius}` : event.type;
}

export const seating: Seating<Level, State, Input, GameEvent> = {
  mostPeople: (level) => (level.versus ? level.players : SEAT_SUFFIXES.length),
  withPeople,
  count: (level) => level.players,
  controlsOf,
  bots(level, seed) {
    const people = peopleSeats(level).map(() => IDLE);
    const bots = fillSeats(level, seed);
    return (state) => joinInputs([...people, ...bots(state)]);
  },
  placeOf: (state, seat) => state.shooters[seat],
  keyOf,
  isDecisive: ({ type }) => type === 'round',
  standings: (level, { shooters, outcome, roundWinner }) =>
    shooters.map(({ id, score }) => ({
      score,
      won: outcome === 'won' && (!level.versus || id === roundWinner),
    })),
};
