/** Follows one run: it is given the state after each tick, and that tick's events. */
export type Watcher<State, Event, Verdict> = (state: State, events: readonly Event[]) => Verdict;

/** A trick that one run of a shipped level can pull off. */
export interface Achievement<Level = unknown, State = unknown, Event = unknown> {
  /** Saves hold it, so it never changes. */
  id: string;
  name: string;
  task: string;
  /** A line drawing on a 24 by 24 grid, as an SVG path. */
  emblem: string;
  /** The slug of a level on which it can be earned. It counts on any. */
  tryOn: string;
  /** Its watcher returns true on the tick that earns it. */
  watch(level: Level, start: State): Watcher<State, Event, boolean>;
}

/** Something that is added up over all of a player's runs. */
export interface Tally<Level = unknown, State = unknown, Event = unknown> {
  id: string;
  label: string;
  /** Its watcher returns what the tick adds. */
  watch(level: Level, start: State): Watcher<State, Event, number>;
}

/** What `games/<game>/achievements.ts` exports as `goals`. */
export interface Goals<Level = unknown, State = unknown, Event = unknown> {
  achievements: readonly Achievement<Level, State, Event>[];
  tallies: readonly Tally<Level, State, Event>[];
}

/** A tally's `watch` that counts the events of one type. */
export function counting<Event extends { type: string }>(
  type: Event['type'],
): () => Watcher<unknown, Event, number> {
  return () => (_, events) => events.filter((event) => event.type === type).length;
}
