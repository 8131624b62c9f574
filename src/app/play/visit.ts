import { signal } from '@preact/signals';
import { dequal } from 'dequal';
import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
import type { Recording } from '../../core/recording.ts';
import { openRecording } from '../../documents/document.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { saves } from '../../platform/storage/index.ts';
import { type Best, dailyKey, recordKey } from '../../platform/storage/records.ts';
import { Run } from '../../timeline/run.ts';
import { showToast } from '../../ui/toasts.tsx';
import { abridged } from '../share/abridge.ts';
import { checkRun, loadRun, type SharedRun } from '../solver/load-run.ts';
import { type Assignment, withOptions } from './assignment.ts';
import { goToLevel, neighbourOf } from './neighbours.ts';
import { Session } from './session.ts';

/** What the player can do on one visit to a level, whichever key, button or menu asks for it. */
export class Visit {
  readonly assignment: Assignment;
  readonly session: Session;
  readonly options = signal<string[]>([]);
  readonly inspecting = signal(false);
  readonly dialog = signal<{ kind: 'settings' } | { kind: 'share'; recording: Recording } | undefined>();
  /** The record as it stood before the run that has just ended. */
  readonly previousBest = signal<Best | undefined>();
  lossesInARow = 0;
  /** A friend's run, or the player's own best: it can be watched and raced. */
  shared?: SharedRun;

  constructor(assignment: Assignment) {
    const { model, gameView, level, seed = level.seed, options = [] } = assignment;
    this.assignment = assignment;
    this.shared = assignment.shared;
    this.options.value = options;
    this.session = new Session(model, gameView, new Run(model.game, withOptions(assignment, options), seed));
    this.session.onFinish = (run) => this.book(run);
    this.session.surface.controls.onPress = (action) => this.obey(action);
    this.begin();
  }

  /** Where this level's record is kept, with the options that make a difference to it. */
  get recordKey(): string | undefined {
    const { entry, dailyTime, level } = this.assignment;
    if (!entry) return undefined;
    if (dailyTime) return dailyKey(entry.id, dailyTime);
    return recordKey(
      entry.id,
      this.options.value.filter((id) => !dequal(withOptions(this.assignment, [id]), level)),
    );
  }

  chooseOptions(options: string[]): void {
    this.noteOptions(options);
    this.session.restart(withOptions(this.assignment, options));
  }

  async resumeSaved(): Promise<void> {
    const { model, saved } = this.assignment;
    const run = saved && (await loadRun(model.game, saved.recording, saved.state));
    if (run?.status.phase !== 'playing') return;
    // An option is on if applying it again changes nothing.
    const applied = (model.options ?? []).filter(
      (option) =>
        dequal(option.apply(run.level), run.level) &&
        !dequal(option.apply(this.assignment.level), this.assignment.level),
    );
    if (this.assignment.options) this.noteOptions(applied.map(({ id }) => id));
    this.session.takeUp(run, 'paused');
  }

  /** Plays a run from its start, with the time controls. */
  replay(run: Run = this.session.run): void {
    const playback = this.session.watch(run);
    playback.playfield.seek(0);
    playback.toggle();
  }

  async watchSolution(): Promise<void> {
    const { model, entry } = this.assignment;
    const { level, seed } = this.session.run;
    const run = await (await import('../solver/index.ts')).findSolution(
      model,
      level,
      seed,
      entry?.shipped.slug,
    );
    if (!run) return;
    if (run.status.phase !== 'won' && entry?.world.kind !== 'endless') {
      showToast({ text: 'The bot found no win, which does not mean that there is none. This is its try.' });
    }
    this.replay(run);
  }

  async watchBest(key: string): Promise<void> {
    const { model } = this.assignment;
    try {
      this.shared = await checkRun(
        model.game,
        openRecording(await saves.records.bestRun(key), [model]).recording,
      );
    } catch (error) {
      showToast({ text: `Your best run cannot be shown. ${(error as Error).message}` });
    }
    if (this.shared) this.replay(this.shared.run);
  }

  /** Starts the level against a run, which is shown as a ghost. */
  race(recording: Recording): void {
    this.session.rival = recording;
    this.session.takeUp(new Run(this.assignment.model.game, recording.level, recording.seed), 'briefing');
  }

  share(): void {
    const { run, model } = this.session;
    const { tick } = run;
    // The viewer may be anywhere in the run, and the link is to hold all of it.
    if (this.session.playback.value) run.seek(run.length);
    this.dialog.value = { kind: 'share', recording: abridged(model, run.recording(), run.status.stage) };
    run.seek(tick);
    this.session.pause();
  }

  toggleInspector(): void {
    this.inspecting.value = !this.inspecting.value;
    if (this.inspecting.value && !this.session.playback.value) this.session.watch();
  }

  pause(): void {
    if (this.inspecting.value && this.session.phase.value === 'playing') this.session.watch();
    else this.session.pause();
  }

  stopWatching(): void {
    this.inspecting.value = false;
    this.session.stopWatching();
  }

  goToNeighbour(step: 1 | -1): void {
    const neighbour = this.assignment.entry && neighbourOf(this.assignment.entry, step);
    if (neighbour) goToLevel(neighbour, this.options.value);
  }

  private begin(): void {
    const { atOnce, rival, shared, saved, resumeAtOnce } = this.assignment;
    if (shared && !shared.isProof && !shared.mismatch) this.session.rival = shared.recording;
    if (saved && resumeAtOnce) void this.resumeSaved();
    else if (rival) this.replay(rival);
    else if (shared && !shared.isProof) this.replay(shared.run);
    else if (atOnce) this.session.proceed();
  }

  private noteOptions(options: string[]): void {
    this.options.value = options;
    this.assignment.onOptions?.(options);
  }

  private obey(action: string): void {
    const { session } = this;
    if (this.dialog.value) return;
    if (action === 'pause') this.togglePause();
    else if (action === 'retry') session.retry();
    else if (action === 'next') this.goToNeighbour(1);
    else if (action === 'previous') this.goToNeighbour(-1);
    else if (action === 'inspect') this.toggleInspector();
    else if (action === 'backdrop') changeSettings({ backdrop: !settings.value.backdrop });
    else if (action === 'fullscreen') toggleFullscreen();
    else if (action === 'leave' && session.phase.value === 'playing') this.leaveForGood();
  }

  private togglePause(): void {
    if (this.session.playback.value) this.stopWatching();
    else if (this.session.phase.value === 'paused') this.session.proceed();
    else this.pause();
  }

  private leaveForGood(): void {
    this.session.pause();
    this.assignment.leave.run();
  }

  /** A stored run may be on a layout that the game no longer ships, and then it sets no record. */
  private isAsShipped({ level, seed }: Run, entry: CatalogEntry): boolean {
    const { model, level: opened } = this.assignment;
    const shipped = seed === opened.seed ? opened : loadLevel(entry, seed);
    return dequal(level, withOptions({ model, level: shipped }, this.options.value));
  }

  private book(run: Run): void {
    const { model, onFinish, entry } = this.assignment;
    const recording = run.recording();
    const { phase, stars } = run.status;
    this.lossesInARow = phase === 'lost' ? this.lossesInARow + 1 : 0;
    onFinish?.(recording);
    const key = this.recordKey;
    if (!key || !entry || !this.isAsShipped(run, entry)) return;
    this.previousBest.value = saves.records.all.peek().get(key)?.[
      recording.assisted ? 'assisted' : 'unassisted'
    ];
    const feats = model.starFeats?.(run.level, run.state).map(({ earned }) => earned && stars > 0);
    void saves.records.add(key, recording, { stars, feats });
    const next = phase === 'won' && neighbourOf(entry, 1);
    if (next) void saves.setLastPlayed(next.id);
  }
}

/** An iPhone has no fullscreen, and an iframe may refuse it; the layout fills the window anyway. */
function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
