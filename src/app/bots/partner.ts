import * as v from 'valibot';
import { BotError } from '../../bots/checked-bot.ts';
import type { Failure, Program } from '../../bots/protocol.ts';
import type { InputBase } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel, Seating } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import type { GameView, Party } from '../../games/view-contract.ts';
import { failureOf } from './runner.ts';
import { Sandbox } from './sandbox.ts';

/** A bot is written for the first seat, so that is where it sits. */
const [BOT_SEAT, PERSON_SEAT] = [0, 1];
/** Past this many ticks without an answer, the bot is not asked until it has caught up. */
const MOST_TICKS_BEHIND = 4;

/** A bot in a game that runs at a person's pace. The game never waits: the bot's keys stay as they were. */
class Partner {
  private readonly sandbox = Sandbox.take();
  private readonly answers: InputBase[] = [];
  private readonly model: GameModel;
  private readonly onFailure: (failure: Failure) => void;
  private held: InputBase = {};
  private turn: Promise<unknown> = Promise.resolve();
  private unanswered = 0;
  private isOver = false;

  constructor(model: GameModel, program: Program, level: LevelBase, onFailure: Partner['onFailure']) {
    this.model = model;
    this.onFailure = onFailure;
    this.ask({ kind: 'begin', program, level, seed: level.seed, keepsTrace: false });
    void this.turn.then(() => this.isOver || Sandbox.warmUp());
  }

  input(state: unknown): InputBase {
    if (this.unanswered + this.answers.length < MOST_TICKS_BEHIND)
      this.ask({ kind: 'answer', state: structuredClone(state) });
    this.held = this.answers.shift() ?? this.held;
    return this.held;
  }

  end(): void {
    this.isOver = true;
    this.sandbox.end();
  }

  private ask(request: Parameters<Sandbox['ask']>[0]): void {
    this.unanswered++;
    this.turn = this.turn
      .then(async () => {
        const { inputs, failure } = await this.sandbox.ask(request);
        if (failure) throw new BotError(failure.message, failure.line);
        const answer = v.safeParse(this.model.game.inputSchema, inputs[0]?.input);
        if (answer.success) this.answers.push(answer.output);
        this.unanswered--;
      })
      .catch((error) => {
        if (!this.isOver) this.onFailure(failureOf(error));
        this.end();
      });
  }
}

/** The game's view, with the bot in one seat and the person at the controls in the other. */
export function withPartner(
  view: GameView,
  model: GameModel,
  program: Program,
  onFailure: (failure: Failure) => void,
): GameView {
  const seating = model.seating as Seating;
  const seated = (input: Partial<InputBase>, seat: number): [string, number][] =>
    seating.controlsOf(seat).map((control) => [control, input[control] ?? 0]);
  return {
    ...view,
    open(level, host, look) {
      const party = {
        ownSeats: [PERSON_SEAT],
        names: [t('Bot'), t('You')],
        places: [],
        confirmed: undefined as unknown,
      };
      const { viewport, controls, playSound } = host;
      const inner = view.open(level, { viewport, controls, playSound, party: party satisfies Party }, look);
      const others = seating.bots(level, level.seed);
      let partner: Partner | undefined;
      return {
        ...inner,
        reset(state) {
          party.confirmed = state;
          inner.reset(state);
        },
        input(state) {
          partner ??= new Partner(model, program, level, onFailure);
          const ours = [
            ...seated(partner.input(state), BOT_SEAT),
            ...seated(inner.input(state), PERSON_SEAT),
          ];
          return { ...others(state), ...Object.fromEntries(ours) };
        },
        dispose() {
          partner?.end();
          inner.dispose?.();
        },
      };
    },
  };
}
