import { fingerprint } from '../../core/fingerprint.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { levelOf, openJson, openRecording } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import type { Drafts } from '../../platform/storage/drafts.ts';
import type { Progress } from '../../platform/storage/progress.ts';
import { rulesMismatch } from '../../timeline/run.ts';

const PREFIX = 'proof/';
/** Release 1 kept a win under the id of one draft. */
const BY_DRAFT = /^proof\/[^/]+$/;
/** How long a win outlives the last level that it fits, in case that level comes back. */
const KEEP_UNUSED_MS = 30 * 86_400_000;

function keyOf({ game }: GameModel, level: LevelBase): string {
  return `${PREFIX}${game.id}/${fingerprint(game, level)}/${level.seed}`;
}

/** A player's own win proves more than one with help, and that more than the bot's. */
function worth({ maker, assisted, slowestSpeed }: Recording): number {
  if (maker.kind === 'bot') return 0;
  return assisted || slowestSpeed < 1 ? 1 : 2;
}

/** Winning runs, kept by what a level is and not by which draft holds it, so that every copy has its proof. */
export class Proofs {
  private readonly progress: Progress;
  private readonly myLevels: Drafts;
  private readonly models: readonly GameModel[];
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    { progress, myLevels }: { progress: Progress; myLevels: Drafts },
    models: readonly GameModel[],
  ) {
    this.progress = progress;
    this.myLevels = myLevels;
    this.models = models;
  }

  /** Keeps a run if it is a win, and no better one is kept already. */
  keep(model: GameModel, run: Recording | undefined): Promise<void> {
    return this.inTurn(async () => {
      await this.moveOldOnes();
      if (run?.result.outcome === 'won' && !rulesMismatch(model.game, run)) await this.store(model, run);
      await this.dropUnused();
    });
  }

  /** A win of this level, whatever its words and looks were then. */
  find(model: GameModel, level: LevelBase): Promise<Recording | undefined> {
    return this.inTurn(async () => {
      await this.moveOldOnes();
      const found = await this.load(keyOf(model, level));
      return found && { ...found.recording, level };
    });
  }

  private async load(key: string): Promise<{ model: GameModel; recording: Recording } | undefined> {
    const stored = await this.progress.load(key);
    const opened = stored && orNothing(() => openRecording(stored.recording, this.models));
    if (stored && !opened) await this.progress.setAside(key);
    return opened && !rulesMismatch(opened.model.game, opened.recording) ? opened : undefined;
  }

  private async store(model: GameModel, run: Recording): Promise<void> {
    const key = keyOf(model, run.level);
    const kept = await this.load(key);
    if (!kept || worth(run) >= worth(kept.recording)) await this.progress.save(key, run);
  }

  private async stored(): Promise<{ key: string; updated: number }[]> {
    return (await this.progress.startingWith(PREFIX)).map(([key, { updated }]) => ({ key, updated }));
  }

  private async moveOldOnes(): Promise<void> {
    for (const { key } of await this.stored()) {
      const old = BY_DRAFT.test(key) && (await this.load(key));
      if (!old) continue;
      await this.store(old.model, old.recording);
      if (!this.progress.table.hasUnsaved) await this.progress.clear(key);
    }
  }

  private async dropUnused(): Promise<void> {
    const aged = (await this.stored()).filter(({ updated }) => updated < Date.now() - KEEP_UNUSED_MS);
    if (aged.length === 0) return;
    await this.myLevels.table.load();
    const inUse = [...this.myLevels.list.value, ...this.myLevels.deleted.value].map(({ json }) => {
      const opened = orNothing(() => openJson(json, this.models));
      return opened && keyOf(opened.model, levelOf(opened));
    });
    // Once it is mended, a draft may fit any of them.
    if (inUse.includes(undefined)) return;
    for (const { key } of aged) if (!inUse.includes(key)) await this.progress.clear(key);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}

function orNothing<Opened>(open: () => Opened): Opened | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof DocumentError) return undefined;
    throw error;
  }
}
