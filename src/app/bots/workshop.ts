import { computed, signal } from '@preact/signals';
import { COURSE } from '../../bots/course/index.ts';
import { levelOfStep, PRACTICE_SEED, type Step, unseenSeeds } from '../../bots/course/step.ts';
import type { Match } from '../../bots/league.ts';
import { prepare } from '../../bots/prepare.ts';
import type { Failure, Program } from '../../bots/protocol.ts';
import { modelOf } from '../../bots/referee.ts';
import { type CatalogEntry, catalogOf, writtenLevel } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import { Run } from '../../timeline/run.ts';
import { Autosave } from '../editor/autosave.ts';
import { loadRun } from '../solver/load-run.ts';
import { League } from './league.ts';
import { type BotRun, failureOf, isWin, Runner } from './runner.ts';
import { Sandbox } from './sandbox.ts';
import { botAddress, kitOf, MY_BOTS, type SavedBot } from './shelf.ts';
import { Stage } from './stage.ts';

export interface Opened {
  /** Without one it is not saved until it is changed. */
  id?: string;
  bot: SavedBot;
  /** It came in a link. */
  isShared?: boolean;
  /** Its user has no bot yet, and should meet the course before the code. */
  isFirst?: boolean;
}

/** On a narrow screen, one shows at a time. */
export type Pane = 'guide' | 'code' | 'game';

/** One bot being worked on, with its latest run. */
export class Workshop {
  readonly bot = signal<SavedBot>(undefined as never);
  readonly step: Step | undefined;
  readonly isSaved = signal(false);
  readonly autosave: Autosave;
  readonly stage = new Stage();
  readonly league = new League();
  readonly pane = signal<Pane>('code');
  /** While the bot plays: how many ticks it has got to. */
  readonly progress = signal<number | undefined>();
  readonly failure = signal<Failure | undefined>();
  /** The first thing in the code that runs, but is probably not what was meant. */
  readonly doubt = signal<Failure | undefined>();
  /** In the course: the runs on unseen layouts, of which those still to come are undefined. */
  readonly check = signal<readonly (BotRun | undefined)[]>([]);
  readonly entry = computed((): CatalogEntry => {
    const { game, level } = this.bot.value;
    const entries = catalogOf(modelOf(game));
    const called = (slug?: string) => entries.find(({ shipped }) => shipped.slug === slug);
    return called(level) ?? called(kitOf(game).starter.slug) ?? entries[0];
  });
  readonly match = computed(
    (): Match => ({
      level: this.entry.value.id,
      seed: this.bot.value.seed ?? writtenLevel(this.entry.value).seed,
    }),
  );
  private readonly runner = new Runner();
  private work = new AbortController();
  private stopper = new AbortController();

  constructor({ id, bot, isFirst }: Opened) {
    this.bot.value = bot;
    this.step = COURSE.find((step) => step.id === bot.step);
    this.isSaved.value = id !== undefined;
    this.autosave = new Autosave(id, botAddress, MY_BOTS);
    if (this.step || isFirst) this.pane.value = 'guide';
    void this.showStart();
    Sandbox.warmUp();
  }

  change(changes: Partial<SavedBot>): void {
    this.bot.value = { ...this.bot.peek(), ...changes };
    this.isSaved.value = true;
    this.autosave.save(this.bot.peek());
  }

  /** Trying a starter on other levels is no reason to keep it. */
  choose(setting: Partial<Pick<SavedBot, 'game' | 'level' | 'seed'>>, showsStart = true): void {
    if (this.isSaved.peek()) this.change(setting);
    else this.bot.value = { ...this.bot.peek(), ...setting };
    if (showsStart) void this.showStart();
  }

  /** The code as it stands. Undefined, with the mistake shown, if it cannot run. */
  program(): Program | undefined {
    try {
      return prepare(this.bot.peek().code);
    } catch (error) {
      this.fail(failureOf(error));
      return undefined;
    }
  }

  layOut(match: Match = this.match.peek()): Promise<LevelBase> {
    return this.runner.ask((referee) => referee.layOut(match));
  }

  /** Plays the level, and in the course goes on to check a win. */
  run(): Promise<void> {
    return this.replaceWork(async (replaced) => {
      const program = this.program();
      if (!program) return;
      this.stopper = new AbortController();
      const signal = AbortSignal.any([replaced, this.stopper.signal]);
      this.progress.value = 0;
      this.pane.value = 'game';
      const played = await this.runner.play(program, await this.level(), {
        inDetail: true,
        signal,
        onProgress: (ticks) => {
          this.progress.value = ticks;
        },
      });
      if (replaced.aborted) return;
      await this.watch(played);
      this.progress.value = undefined;
      if (this.step && isWin(played)) await this.checkStep(this.step, program, replaced);
    });
  }

  /** Ends the run where it has got to, and shows that much. */
  stop(): void {
    this.stopper.abort();
  }

  async watch(played: BotRun, caption?: string): Promise<void> {
    const { recording, snapshots, failure } = played;
    const { game } = modelOf(recording.level.game);
    const run = snapshots.length > 0 ? Run.from(game, recording) : await loadRun(game, recording);
    if (!run) return;
    run.adoptSnapshots(snapshots);
    run.seek(0);
    await this.stage.show(run, played, caption);
    this.pane.value = 'game';
    if (failure) this.fail(failure);
    else this.failure.value = undefined;
  }

  fail(failure: Failure): void {
    this.failure.value = failure;
    this.pane.value = 'code';
  }

  dispose(): void {
    this.work.abort();
    this.league.stop();
    this.autosave.dispose();
    this.stage.dispose();
    this.runner.dispose();
    Sandbox.dropSpare();
  }

  private async level(): Promise<LevelBase> {
    return this.step ? levelOfStep(this.step, PRACTICE_SEED) : this.layOut();
  }

  private showStart(): Promise<void> {
    return this.replaceWork(async (replaced) => {
      const level = await this.level();
      if (!replaced.aborted) await this.stage.show(new Run(modelOf(level.game).game, level));
    });
  }

  private async checkStep(step: Step, program: Program, signal: AbortSignal): Promise<void> {
    const seeds = unseenSeeds();
    this.check.value = seeds.map(() => undefined);
    for (const [i, seed] of seeds.entries()) {
      const played = await this.runner.play(program, levelOfStep(step, seed), { inDetail: true, signal });
      if (signal.aborted) return;
      this.check.value = this.check.peek().with(i, played);
    }
    if (this.check.peek().every(isWin)) this.change({ passed: true });
  }

  /** Drops whatever was under way. */
  private async replaceWork(work: (replaced: AbortSignal) => Promise<void>): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.failure.value = this.progress.value = undefined;
    this.check.value = [];
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.fail(failureOf(error));
    }
    if (signal.aborted) return;
    this.progress.value = undefined;
    Sandbox.warmUp();
  }
}
