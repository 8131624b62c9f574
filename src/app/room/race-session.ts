import { effect } from '@preact/signals';
import type { Recording } from '../../core/recording.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { RoomClient } from '../../live/client.ts';
import type { RacePlay } from '../../live/race-play.ts';
import { Run } from '../../timeline/run.ts';
import { hostAt } from '../play/page-host.ts';
import { Session } from '../play/session.ts';
import { Visit } from '../play/visit.ts';
import { route } from '../route.ts';
import { rivalsOverlay } from './rivals.ts';
import { tabMemory } from './tab-memory.ts';

/** Long enough to see what went wrong. Retry skips it. */
const AFTER_LOSS_SECONDS = 1.2;

/** One's own run in a race. It is played as any other, but starts, and starts again, by itself. */
export class RaceSession {
  readonly session: Session;
  readonly play: RacePlay;
  private readonly client: RoomClient;
  private readonly stopFollowing: () => void;
  private tries = 1;
  private lostSeconds = 0;

  constructor(client: RoomClient, play: RacePlay, gameView: GameView) {
    const { model, level } = play.setup;
    const activity = { kind: 'trial', level } as const;
    const run = this.runBeforeReload(play);
    const beginning = run
      ? ({ kind: 'resumed', activity, key: '', run, watching: undefined } as const)
      : undefined;
    const visit = new Visit(hostAt(route.peek()), model, beginning ?? { kind: 'fresh', activity });
    visit.onFinish = (recording) => play.handIn(recording);
    this.client = client;
    this.play = play;
    this.session = new Session(visit, gameView, { label: '', run() {} });
    this.session.isAgainstOthers = true;
    this.stopFollowing = effect(() => {
      const playfield = this.session.field.value;
      playfield.overlays.add(rivalsOverlay(playfield, client, play, 'racing'));
    });
    if (run) play.handIn(run.recording());
  }

  get isOn(): boolean {
    const { clock, nowMs } = this.client;
    return clock.isSet && nowMs >= this.play.start.startsAt && nowMs < this.play.standings.endsAt;
  }

  frame(seconds: number): void {
    const { session, play, client } = this;
    const { visit } = session;
    const phase = visit.phase.peek();
    this.lostSeconds = phase === 'lost' ? this.lostSeconds + seconds : 0;
    if (!this.isOn && phase === 'playing') {
      visit.pause();
      play.handIn(visit.recording);
    } else if (this.isOn && (phase === 'briefing' || phase === 'paused')) visit.proceed();
    else if (this.lostSeconds > AFTER_LOSS_SECONDS) this.retry();
    session.frame(seconds);
    if (this.isOn) play.report(client.nowMs, session.run, this.tries);
  }

  retry(): void {
    const { visit } = this.session;
    if (!this.isOn || visit.phase.peek() === 'won') return;
    this.play.handIn(visit.recording);
    this.tries++;
    visit.retry();
  }

  /** For a page that is hidden, and may be reloaded or not be seen again before the bell. */
  keep(): void {
    const { play, tries } = this;
    const { recording } = this.session.visit;
    play.handIn(recording);
    tabMemory.set('race', JSON.stringify({ startsAt: play.start.startsAt, tries, recording }));
  }

  dispose(): void {
    this.stopFollowing();
    this.session.dispose();
  }

  private runBeforeReload({ start, setup }: RacePlay): Run | undefined {
    const kept: { startsAt?: number; tries: number; recording: Recording } = JSON.parse(
      tabMemory.get('race') ?? '{}',
    );
    if (kept.startsAt !== start.startsAt) return undefined;
    const run = Run.from(setup.model.game, kept.recording);
    run.seek(run.length);
    this.tries = kept.tries;
    return run;
  }
}
