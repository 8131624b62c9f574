import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { Table, type TableContext } from '../storage/table.ts';

/** A level that a teacher has set. One of the teacher's own is known by its fingerprint, once it has been opened. */
const taskSchema = v.object({
  group: v.string(),
  assignment: v.string(),
  level: v.optional(v.string()),
  fingerprint: v.optional(v.string()),
});
export type Task = v.InferOutput<typeof taskSchema>;

const playerSchema = v.object({
  id: v.string(),
  /** The name that the server drew, which is the only one shown in public. */
  name: v.string(),
  /** The secret. Whoever has it is this player. */
  token: v.string(),
  listed: v.boolean(),
  /** As the server last gave them. They decide where a run goes, even one that ends offline. */
  groups: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      kind: v.string(),
      isOwner: v.boolean(),
      myName: v.string(),
    }),
  ),
  tasks: v.array(taskSchema),
  /** The time of the latest notice that has been announced. */
  announcedUntil: v.optional(v.number()),
  /** They have answered the offer to send the best runs from before they joined. */
  wasOfferedBests: v.optional(v.boolean()),
  /** The server has said that it does not know the secret. It is kept, since a server can be restored. */
  forgotten: v.optional(v.boolean()),
});
export type Player = v.InferOutput<typeof playerSchema>;

const rosterSchema = v.object({ current: v.optional(v.string()), all: v.array(playerSchema) });
type Roster = v.InferOutput<typeof rosterSchema>;

/** One entry holds them all, so that two tabs cannot disagree about who is playing. */
const KEY = 'roster';
const NOBODY: Roster = { all: [] };

const without = ({ all }: Roster, id: string): Player[] => all.filter((player) => player.id !== id);

/** A backup never replaces whoever is playing here. */
function mergeRosters(here: Roster, other: Roster): Roster {
  const known = here.all.filter(
    ({ id, forgotten }) => !forgotten || !other.all.some((each) => each.id === id),
  );
  const all = [...known, ...other.all.filter(({ id }) => !known.some((player) => player.id === id))];
  const isPlaying = known.some(({ id, forgotten }) => id === here.current && !forgotten);
  return { current: isPlaying ? here.current : (other.current ?? here.current), all };
}

/** The players whose secrets this browser holds. There are several where people share it. */
export class Players {
  readonly table: Table<Roster>;
  readonly all: ReadonlySignal<readonly Player[]>;
  readonly current: ReadonlySignal<Player | undefined>;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'players', schema: rosterSchema, merge: mergeRosters });
    const { values } = this.table;
    this.all = computed(() => values.value.get(KEY)?.all ?? []);
    this.current = computed(() => this.all.value.find(({ id }) => id === values.value.get(KEY)?.current));
  }

  /** Resolves to the roster as it is stored, whatever another tab has done to it meanwhile. */
  async change(change: (roster: Roster) => Roster): Promise<Roster> {
    const { after } = await this.table.update(KEY, (held) => change(held ?? NOBODY));
    return after ?? NOBODY;
  }

  /** Makes this the player who is playing. */
  async add(player: Player): Promise<void> {
    await this.change((roster) => ({ current: player.id, all: [...without(roster, player.id), player] }));
  }

  /** Without an id, nobody is playing, and the next to join is a new player. */
  async choose(id: string | undefined): Promise<void> {
    await this.change((roster) => ({ ...roster, current: id }));
  }

  async update(id: string, change: (player: Player) => Partial<Player>): Promise<void> {
    await this.change((roster) => ({
      ...roster,
      all: roster.all.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
    }));
  }

  async remove(id: string): Promise<void> {
    await this.change((roster) => ({
      current: roster.current === id ? undefined : roster.current,
      all: without(roster, id),
    }));
  }
}
