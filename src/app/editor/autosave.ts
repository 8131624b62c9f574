import { signal } from '@preact/signals';
import { t } from '../../core/words.ts';
import type { Drafts } from '../../platform/storage/drafts.ts';
import { saves } from '../../platform/storage/index.ts';
import { showToast } from '../../ui/toasts.tsx';
import { restate, route } from '../route.ts';

/** While changes keep coming, they are stored this often. */
const SAVE_EVERY_MS = 500;

/** Where drafts of one kind are kept, and what to say when two tabs have changed one. */
export interface Shelf {
  drafts: Drafts;
  conflictText: string;
}

const MY_LEVELS: Shelf = {
  drafts: saves.myLevels,
  conflictText: t('Another tab changed this level too. Both versions are in My levels.'),
};

const rescueKey = (id: string): string => `orbicade-unsaved/${id}`;

/** A browser that refuses this storage refuses the saves too, and `saves.problem` reports that. */
function inTabStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Reads a draft in order to edit it, with any change that a reload cut off. */
export async function openMine(id: string, { drafts }: Shelf = MY_LEVELS): Promise<unknown> {
  const stored = await drafts.open(id);
  const rescue = inTabStorage((storage) => JSON.parse(storage.getItem(rescueKey(id)) ?? 'null'));
  const isCutOff = rescue && rescue.time >= (stored?.updated ?? 0);
  if (isCutOff) await drafts.save(id, rescue.json);
  if (!saves.problem.peek()) inTabStorage((storage) => storage.removeItem(rescueKey(id)));
  return isCutOff ? rescue.json : stored?.json;
}

/** Keeps a draft stored as it changes. Dispose of it when its screen closes. */
export class Autosave {
  /** True while a change has yet to reach storage. */
  readonly busy = signal(false);
  private id?: string;
  private readonly addressOf: (id: string) => string;
  private readonly shelf: Shelf;
  private latest?: object;
  private timer?: ReturnType<typeof setTimeout>;
  private flushedMs = 0;
  private turn = Promise.resolve();
  private readonly visit = route.peek();
  private readonly lifetime = new AbortController();

  /** Without an id, the first change makes a new draft. The address follows the id. */
  constructor(id: string | undefined, addressOf: (id: string) => string, shelf: Shelf = MY_LEVELS) {
    this.id = id;
    this.shelf = shelf;
    this.addressOf = addressOf;
    const { signal } = this.lifetime;
    // The screen's other step in history may still have an earlier address.
    addEventListener('popstate', () => this.showAddress(), { signal });
    addEventListener('pagehide', () => this.rescue(), { signal });
    document.addEventListener('visibilitychange', () => this.rescue(), { signal });
  }

  save(json: object): void {
    this.latest = json;
    this.busy.value = true;
    this.timer ??= setTimeout(() => this.flush(), this.flushedMs + SAVE_EVERY_MS - performance.now());
  }

  /** Stores this at once, and gives the id that it then has. */
  async saveNow(json: object): Promise<string> {
    this.save(json);
    this.flush();
    await this.turn;
    return this.id as string;
  }

  dispose(): void {
    this.lifetime.abort();
    if (this.timer) this.flush();
  }

  private showAddress(): void {
    if (this.id && route.peek() === this.visit) restate(this.addressOf(this.id));
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.flushedMs = performance.now();
    const json = this.latest;
    this.turn = this.turn.then(async () => {
      const { drafts, conflictText } = this.shelf;
      const id = await (this.id ? drafts.save(this.id, json) : drafts.create(json));
      const hasMoved = id !== this.id;
      if (this.id && hasMoved) showToast({ text: conflictText });
      this.id = id;
      if (hasMoved) this.showAddress();
      if (json === this.latest && !this.timer) this.busy.value = false;
    });
  }

  /** A closing page cannot wait for the database, but the tab's own storage is written at once. */
  private rescue(): void {
    const { id, latest: json } = this;
    if (!json || !(this.busy.peek() || saves.problem.peek())) return;
    if (id)
      inTabStorage((storage) => storage.setItem(rescueKey(id), JSON.stringify({ json, time: Date.now() })));
    this.flush();
  }
}
