import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { InputBase } from '../core/game.ts';
import type { Seating } from '../core/model.ts';
import { lastIndexUpTo } from '../timeline/by-tick.ts';
import type { SeatChange } from './protocol.ts';
import type { Setup } from './setup.ts';

/** What each seat's controls are at each beat, as far as is known. The last values hold until others come. */
export class SeatInputs {
  readonly seating: Seating;
  readonly idle: readonly number[];
  private readonly setup: Setup;
  private readonly blank: InputBase;
  private readonly controls: (readonly string[])[];
  private readonly changes: { tick: number; values: readonly number[] }[][];

  constructor(setup: Setup) {
    const seating = setup.model.seating as Seating;
    this.setup = setup;
    this.seating = seating;
    this.blank = v.parse(setup.model.game.inputSchema, {});
    this.controls = Array.from({ length: seating.count(setup.level) }, (_, seat) => seating.controlsOf(seat));
    this.changes = this.controls.map(() => []);
    this.idle = this.controls[0].map(() => 0);
  }

  get seatCount(): number {
    return this.controls.length;
  }

  /** A seat's changes must come in order. */
  add([beat, seat, ...values]: SeatChange): void {
    this.changes[seat].push({ tick: beat, values });
  }

  /** The change that gives a seat these values from this beat, if it has others. */
  changeTo(beat: number, seat: number, values: readonly number[]): SeatChange | undefined {
    const last = this.changes[seat].at(-1);
    // Adding 0 turns −0 into 0, which is what a replay would hold.
    return dequal(values, last?.values ?? this.idle)
      ? undefined
      : [Math.max(beat, last?.tick ?? 0), seat, ...values.map((value) => value + 0)];
  }

  all(): SeatChange[] {
    return this.changes.flatMap((changes, seat) =>
      changes.map(({ tick, values }): SeatChange => [tick, seat, ...values]),
    );
  }

  valuesIn(input: Partial<InputBase>, seat: number): number[] {
    return this.controls[seat].map((control) => input[control] ?? 0);
  }

  /** Whether the game takes these values. */
  allows(seat: number, values: readonly number[]): boolean {
    const input = Object.fromEntries(this.controls[seat].map((control, i) => [control, values[i]]));
    return values.length === this.idle.length && v.is(this.setup.model.game.inputSchema, input);
  }

  /** The game's input at a beat. `sourceOf` may take a seat from another record. */
  at(beat: number, sourceOf?: (seat: number) => SeatInputs): InputBase {
    const input: Record<string, number> = { ...this.blank };
    this.controls.forEach((controls, seat) => {
      const changes = (sourceOf?.(seat) ?? this).changes[seat];
      const values = changes[lastIndexUpTo(changes, beat)]?.values ?? this.idle;
      for (let i = 0; i < controls.length; i++) input[controls[i]] = values[i];
    });
    return input;
  }
}
