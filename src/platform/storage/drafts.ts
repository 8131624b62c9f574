import { computed, type ReadonlySignal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const versionSchema = v.object({ json: v.unknown(), updated: v.number(), deleted: v.boolean() });
type Version = v.InferOutput<typeof versionSchema>;

/** Every version that grew from one draft, by id. It has several only after a conflict. */
const familySchema = v.record(v.string(), versionSchema);
type Family = v.InferOutput<typeof familySchema>;

export interface Draft {
  id: string;
  /** As last saved: it need not be valid. */
  json: unknown;
  updated: number;
}

const KEEP_DELETED_MS = 30 * 86_400_000;

function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

/** A version that lost a conflict has the id `<family>~<suffix>`. */
const familyOf = (id: string): string => id.split('~')[0];

function versionIn(family: Family | undefined, id: string): Version | undefined {
  return family && Object.hasOwn(family, id) ? family[id] : undefined;
}

/** Keeps each version that differs from all of those here, and undeletes what the other side has. */
function mergeFamilies(here: Family, imported: Family): Family {
  const merged = { ...here };
  for (const [id, version] of Object.entries(imported)) {
    const twin = Object.keys(merged).find((other) => dequal(merged[other].json, version.json));
    if (twin !== undefined) {
      merged[twin] = { ...merged[twin], deleted: merged[twin].deleted && version.deleted };
      continue;
    }
    let free = id;
    while (versionIn(merged, free)) free += '~copy';
    merged[free] = version;
  }
  return merged;
}

/** The user's own work, as JSON values by id. No edit, in this tab or another, replaces one it has not seen. */
export class Drafts {
  readonly table: Table<Family>;
  /** Newest first. */
  readonly list: ReadonlySignal<Draft[]>;
  /** Deleted in the last 30 days, newest first. */
  readonly deleted: ReadonlySignal<Draft[]>;
  /** For each id in use in this tab: where its saves go, and what this tab last saw there. */
  private readonly editing = new Map<string, { id: string; json: unknown }>();
  private saving: Promise<unknown> = Promise.resolve();

  constructor(context: TableContext, name: string) {
    this.table = new Table(context, { name, schema: familySchema, merge: mergeFamilies });
    const listed = (deleted: boolean): Draft[] =>
      [...this.table.values.value.values()]
        .flatMap((family) => Object.entries(family))
        .filter(([, version]) => version.deleted === deleted)
        .map(([id, { json, updated }]) => ({ id, json, updated }))
        .sort((a, b) => b.updated - a.updated);
    this.list = computed(() => listed(false));
    this.deleted = computed(() => listed(true));
  }

  /** Stores a new draft, and returns its id. */
  create(json: unknown): Promise<string> {
    return this.save(randomId(), json);
  }

  /** Reads a draft in order to edit it: later saves count as changes to this version. */
  async open(id: string): Promise<Draft | undefined> {
    await this.saving;
    const version = versionIn(await this.table.get(familyOf(id)), id);
    this.editing.set(id, { id, json: version?.json });
    return version && { id, json: version.json, updated: version.updated };
  }

  /**
   * Returns the id that it is stored under. That differs from `id` if another tab has changed the
   * draft since this one opened it: both versions are kept, and later saves to either id go to ours.
   */
  save(id: string, json: unknown): Promise<string> {
    const saved = this.saving.then(async () => {
      const seen = this.editing.get(id) ?? { id, json: undefined };
      const forkId = `${familyOf(id)}~${randomId()}`;
      const version = { json, updated: Date.now(), deleted: false };
      const { after } = await this.table.update(familyOf(id), (family) => {
        const stored = versionIn(family, seen.id);
        const stale = stored && !dequal(stored.json, seen.json) && !dequal(stored.json, json);
        return { ...family, [stale ? forkId : seen.id]: version };
      });
      Object.assign(seen, { id: versionIn(after, forkId) ? forkId : seen.id, json });
      this.editing.set(id, seen).set(seen.id, seen);
      return seen.id;
    });
    this.saving = saved;
    return saved;
  }

  /** `restore` undoes it. */
  async remove(id: string): Promise<void> {
    await this.mark(id, { deleted: true, updated: Date.now() });
    await this.table.load();
    const expired = this.deleted.value.filter(({ updated }) => updated < Date.now() - KEEP_DELETED_MS);
    await Promise.all(expired.map((draft) => this.purge(draft.id)));
  }

  restore(id: string): Promise<void> {
    return this.mark(id, { deleted: false });
  }

  private async mark(id: string, marks: Partial<Version>): Promise<void> {
    await this.saving;
    await this.table.update(familyOf(id), (family) => {
      const version = versionIn(family, id);
      return version ? { ...family, [id]: { ...version, ...marks } } : family;
    });
  }

  private async purge(id: string): Promise<void> {
    await this.table.update(familyOf(id), (family) => {
      const kept = Object.entries(family ?? {}).filter(([other, { deleted }]) => other !== id || !deleted);
      return kept.length > 0 ? Object.fromEntries(kept) : undefined;
    });
  }
}
