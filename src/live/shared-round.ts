import type { InputBase } from '../core/game.ts';
import { ranked } from '../core/ranked.ts';
import type { ClientMessage, RoundStart, SeatChange, ServerMessage } from './protocol.ts';
import type { Round } from './round.ts';
import { SeatInputs } from './seat-inputs.ts';
import type { Setup } from './setup.ts';
import { beatsAt, PATIENCE_BEATS, REPORT_BEATS } from './timing.ts';
import { World } from './world.ts';

const CHECK_BEATS = 120;
/** An hour. A replay can hold a change of input on every one of them. */
const LONGEST_BEATS = 216_000;

interface Keyboard {
  seats: number[];
  /** The first beat of which nothing has been heard. */
  heardUpTo: number;
  isAwaited: boolean;
}

/** The server's side of a shared world: it fixes which input belongs to which beat, and so makes the one true run. */
export class SharedRound implements Round {
  readonly start: RoundStart;
  readonly world: World;
  result?: Round['result'];
  /** Changes that came too late for the beat that they were meant for. */
  lateChanges = 0;
  private readonly broadcast: (message: ServerMessage) => void;
  private readonly inputs: SeatInputs;
  private readonly bots: (state: unknown) => Partial<InputBase>;
  private readonly keyboards = new Map<number, Keyboard>();
  private unsent: SeatChange[] = [];
  private check?: [number, string];
  private sentBeat = 0;

  constructor(start: RoundStart, setup: Setup, broadcast: (message: ServerMessage) => void) {
    this.start = start;
    this.broadcast = broadcast;
    this.world = new World(setup);
    this.inputs = new SeatInputs(setup);
    this.bots = this.inputs.seating.bots(setup.level, setup.seed);
    for (const [seat, { member }] of start.players.entries()) {
      const seats = [...(this.keyboards.get(member)?.seats ?? []), seat];
      this.keyboards.set(member, { seats, heardUpTo: 0, isAwaited: true });
    }
  }

  catchUp(): ServerMessage {
    // What is unsent goes out first, so that the newcomer gets no change twice.
    if (!this.result) this.report();
    const { world, inputs } = this;
    return { type: 'beats', fixed: world.beat, changes: inputs.all(), check: [world.beat, world.checksum()] };
  }

  receive(member: number, message: ClientMessage, nowMs: number): boolean {
    const keyboard = this.keyboards.get(member);
    if (message.type !== 'input' || message.seats.length !== keyboard?.seats.length) return false;
    const { beat, seats } = message;
    const now = beatsAt(nowMs, this.start.startsAt);
    // An honest page can be this far off too, after a stall, and its next report puts things right.
    if (beat < keyboard.heardUpTo || Math.abs(beat - now) > PATIENCE_BEATS) return true;
    for (const [i, seat] of keyboard.seats.entries()) {
      const change = this.inputs.changeTo(Math.max(beat, this.world.beat), seat, seats[i]);
      if (!change) continue;
      if (!this.inputs.allows(seat, seats[i])) return false;
      this.add(change);
      this.lateChanges += Number(change[0] > beat);
    }
    keyboard.heardUpTo = beat + 1;
    keyboard.isAwaited = true;
    return true;
  }

  release(member: number): void {
    const keyboard = this.keyboards.get(member);
    if (!keyboard) return;
    keyboard.isAwaited = false;
    const beat = Math.max(keyboard.heardUpTo, this.world.beat);
    for (const seat of keyboard.seats) this.add(this.inputs.changeTo(beat, seat, this.inputs.idle));
  }

  advance(nowMs: number): void {
    const { world } = this;
    const now = Math.floor(beatsAt(nowMs, this.start.startsAt));
    let until = Math.min(now, LONGEST_BEATS);
    for (const [member, { isAwaited, heardUpTo }] of this.keyboards) {
      if (isAwaited && heardUpTo < now - PATIENCE_BEATS) this.release(member);
      else if (isAwaited) until = Math.min(until, heardUpTo);
    }
    while (world.beat < until && !world.isOver) this.fixBeat();
    if (world.isOver || world.beat === LONGEST_BEATS) this.stop();
    else if (this.unsent.length > 0 || world.beat >= this.sentBeat + REPORT_BEATS) this.report();
  }

  stop(): void {
    const { world, start } = this;
    this.check = [world.beat, world.checksum()];
    this.report();
    const bySeat = this.inputs.seating.standings(world.setup.level, world.state);
    const totals = [...this.keyboards].map(([member, { seats }]) => ({
      member,
      name: start.players[seats[0]].name,
      score: seats.reduce((sum, seat) => sum + bySeat[seat].score, 0),
      points: Number(seats.some((seat) => bySeat[seat].won)),
    }));
    const placings = ranked(totals, (a, b) => b.points - a.points || b.score - a.score);
    this.result = { placings, run: world.result() };
  }

  private fixBeat(): void {
    const { world, inputs, start } = this;
    if (start.players.length < inputs.seatCount && world.restBeats === 0) {
      const input = this.bots(world.state);
      for (let seat = start.players.length; seat < inputs.seatCount; seat++)
        this.add(inputs.changeTo(world.beat, seat, inputs.valuesIn(input, seat)));
    }
    world.step(inputs.at(world.beat));
    if (world.beat % CHECK_BEATS === 0) this.check = [world.beat, world.checksum()];
  }

  private add(change: SeatChange | undefined): void {
    if (!change) return;
    this.inputs.add(change);
    this.unsent.push(change);
  }

  private report(): void {
    const { unsent: changes, check } = this;
    this.sentBeat = this.world.beat;
    this.unsent = [];
    this.check = undefined;
    this.broadcast({
      type: 'beats',
      fixed: this.sentBeat,
      ...(changes.length > 0 && { changes }),
      ...(check && { check }),
    });
  }
}
