import type { InputBase } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';
import type { ClientMessage, RoundStart, ServerMessage } from './protocol.ts';
import { Rollback } from './rollback.ts';
import { SeatInputs } from './seat-inputs.ts';
import type { Setup } from './setup.ts';
import { SmoothedPlayer } from './smoothing.ts';
import { beatsAt, PATIENCE_BEATS, REPORT_BEATS } from './timing.ts';
import type { World } from './world.ts';

/** A page's part in a round in one shared world. With no seat of its own, it watches. */
export class SharedPlay {
  readonly start: RoundStart;
  readonly setup: Setup;
  readonly ownSeats: readonly number[];
  readonly rollback: Rollback;
  /** By seat. */
  readonly players: readonly SmoothedPlayer[];
  /** Where to draw each seat's player on this frame. */
  places: Point[];
  /** How far the picture is from the beat before the present one to the present one. */
  fraction = 1;
  /** The true run is not what the server has. With the same rules on both sides, that is a fault. */
  isOutOfStep = false;
  checksPassed = 0;
  private readonly send: (message: ClientMessage) => void;
  private official: SeatInputs;
  /** What was pressed here. The server gives it the same beats unless it comes too late. */
  private readonly own: SeatInputs;
  private readonly checks = new Map<number, string>();
  private fixedBeat = 0;
  private hasNews = false;
  private isRejoining = false;
  /** The first beat for which the controls have not been read. */
  private nextBeat = 0;
  private reportedBeat = -Infinity;
  private drawnAtBeats = 0;
  private drawnStage = 0;

  constructor(start: RoundStart, setup: Setup, member: number, send: (message: ClientMessage) => void) {
    this.start = start;
    this.setup = setup;
    this.send = send;
    this.ownSeats = start.players.flatMap((player, seat) => (player.member === member ? [seat] : []));
    this.official = new SeatInputs(setup);
    this.own = new SeatInputs(setup);
    const { seating, seatCount } = this.own;
    const sourceOf = (seat: number): SeatInputs => (this.ownSeats.includes(seat) ? this.own : this.official);
    this.players = Array.from({ length: seatCount }, () => new SmoothedPlayer());
    this.rollback = new Rollback(setup, {
      inputAt: (beat) => this.official.at(beat, beat < this.fixedBeat ? undefined : sourceOf),
      keyOf: seating.keyOf,
      isDecisive: seating.isDecisive,
      onConfirm: (world) => this.check(world),
      onBeat: ({ beat, state }) => {
        for (const [seat, player] of this.players.entries())
          player.notePlace(beat, seating.placeOf(state, seat));
      },
    });
    this.places = this.restartPlaces();
  }

  /** The true run is known up to the present, as near as the network allows. */
  get isCaughtUp(): boolean {
    const { confirmed } = this.rollback;
    return confirmed.isOver || confirmed.beat >= this.fixedBeat;
  }

  /** The server's next word has every input again. The true run so far stays. */
  rejoin(): void {
    this.isRejoining = true;
  }

  receive({ fixed, changes = [], check }: ServerMessage & { type: 'beats' }): void {
    if (this.isRejoining) this.official = new SeatInputs(this.setup);
    this.isRejoining = false;
    for (const change of changes) {
      const [beat, seat] = change;
      const lateBeats = this.nextBeat - beat;
      this.official.add(change);
      if (!this.ownSeats.includes(seat) && lateBeats >= 0 && lateBeats < 2 * PATIENCE_BEATS)
        this.players[seat].noteLateness(lateBeats);
    }
    this.fixedBeat = fixed;
    this.hasNews = true;
    if (!check) return;
    this.checks.set(...check);
    this.check(this.rollback.confirmed);
  }

  /** Takes in what the server has said, or a frame's worth of it. */
  catchUp(): void {
    if (this.hasNews || !this.isCaughtUp) this.rollback.revise(this.fixedBeat);
    this.hasNews = false;
  }

  /** Plays up to this time on the room's clock. `readInput` is asked once for each new beat. */
  frame(nowMs: number, readInput: (state: unknown) => Partial<InputBase>): void {
    const { rollback } = this;
    const beats = beatsAt(nowMs, this.start.startsAt);
    const due = Math.ceil(beats);
    const before = rollback.present.beat;
    this.catchUp();
    // Beats that passed while the page stood still are too old to be given an input now.
    if (due - this.nextBeat > PATIENCE_BEATS / 2) this.nextBeat = due - 1;
    for (; this.nextBeat < due && !rollback.confirmed.isOver; this.nextBeat++) {
      if (this.ownSeats.length > 0) this.press(this.nextBeat, readInput(rollback.present.state));
      if (this.isCaughtUp) rollback.advanceTo(this.nextBeat + 1);
    }
    const { beat, restBeats, isOver, status } = rollback.present;
    this.fraction = restBeats > 0 || isOver ? 1 : Math.max(0, Math.min(1, beats - beat + 1));
    const hasJumped = Math.abs(beat - before) > PATIENCE_BEATS || status.stage !== this.drawnStage;
    const elapsedBeats = Math.max(0, beats - this.drawnAtBeats);
    this.places = hasJumped
      ? this.restartPlaces()
      : this.players.map((player) => player.placeAt(Math.max(0, beat - 1 + this.fraction), elapsedBeats));
    this.drawnAtBeats = beats;
  }

  private press(beat: number, input: Partial<InputBase>): void {
    const { own, ownSeats } = this;
    const seats = ownSeats.map((seat) => own.valuesIn(input, seat));
    const changes = ownSeats.flatMap((seat, i) => {
      const change = own.changeTo(beat, seat, seats[i]);
      return change ? [change] : [];
    });
    for (const change of changes) own.add(change);
    if (changes.length === 0 && beat - this.reportedBeat < REPORT_BEATS) return;
    this.reportedBeat = beat;
    this.send({ type: 'input', round: this.start.round, beat, seats });
  }

  private check(confirmed: World): void {
    const expected = this.checks.get(confirmed.beat);
    if (expected === undefined) return;
    this.checks.delete(confirmed.beat);
    if (expected === confirmed.checksum()) this.checksPassed++;
    else this.isOutOfStep = true;
  }

  private restartPlaces(): Point[] {
    const { beat, state, status } = this.rollback.present;
    this.drawnStage = status.stage;
    return this.players.map((player, seat) => {
      player.restart(beat, this.own.seating.placeOf(state, seat));
      return player.placeAt(beat, 0);
    });
  }
}
