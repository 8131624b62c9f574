import { signal } from '@preact/signals';
import type { GameView, Party } from '../../games/view-contract.ts';
import type { RoomClient } from '../../live/client.ts';
import type { SharedPlay } from '../../live/shared-play.ts';
import { Playfield, type ShownRun } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import type { Phase } from '../play/visit.ts';

function shownRunOf({ setup, rollback }: SharedPlay): ShownRun {
  return {
    game: setup.model.game,
    level: setup.level,
    get state() {
      return rollback.present.state;
    },
    get status() {
      return rollback.present.status;
    },
    get tick() {
      return rollback.present.tick;
    },
    get length() {
      return rollback.present.tick;
    },
  };
}

export function partyOf(play: SharedPlay): Party {
  return {
    ownSeats: play.ownSeats,
    names: play.start.players.map(({ name }) => name),
    get places() {
      return play.places;
    },
    confirmed: play.rollback.confirmed.state,
  };
}

/** A shared world on screen. The room's clock moves it: no pause, speed setting or hit stops it. */
export class SharedSession {
  readonly play: SharedPlay;
  readonly gameView: GameView;
  readonly surface: Surface;
  readonly party: Party;
  readonly run: ShownRun;
  readonly field;
  readonly phase = signal<Phase>('playing');
  /** Between two stages. */
  readonly isResting = signal(false);
  private readonly client: RoomClient;

  constructor(client: RoomClient, play: SharedPlay, gameView: GameView) {
    const { model } = play.setup;
    this.client = client;
    this.play = play;
    this.gameView = gameView;
    this.party = partyOf(play);
    this.run = shownRunOf(play);
    this.surface = new Surface(model.game.id, gameView.actions);
    this.surface.party = this.party;
    this.surface.controls.capturing = true;
    this.field = signal(new Playfield(this.surface, model, gameView, this.run));
  }

  frame(seconds: number): void {
    const { play, run, client } = this;
    const { controls } = this.surface;
    const playfield = this.field.value;
    const tickBefore = run.tick;
    controls.pollGamepads();
    if (client.clock.isSet)
      play.frame(client.nowMs, (state) => {
        const input = playfield.view.input(state);
        playfield.motion.remember(run.game.bodies(state));
        controls.endTick();
        return input;
      });
    // A press during the countdown must not be saved up for its end.
    if (run.tick === 0) controls.endTick();
    const events = play.rollback.takeEvents();
    if (events.length > 0 || run.tick !== tickBefore) playfield.react(events);
    this.phase.value = run.status.phase;
    this.isResting.value = play.rollback.present.restBeats > 0;
    playfield.paint(play.ownSeats.length > 0 ? 'play' : 'watch', seconds, play.fraction);
  }

  dispose(): void {
    this.field.value.dispose();
    this.surface.dispose();
  }
}
