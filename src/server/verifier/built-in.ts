import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { CatalogEntry } from '../../core/catalog.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { InputBase } from '../../core/game.ts';
import type { GameModel } from '../../core/model.ts';
import type { InputChange, Recording } from '../../core/recording.ts';
import { withWorkLimit } from '../../core/work.ts';
import { openJson, recordingOf } from '../../documents/document.ts';
import { isCopy, type Likeness } from './likeness.ts';
import { idleInput, type Rerun, rerun, WORK } from './rerun.ts';

const SOLUTION_FILES = Object.entries(
  import.meta.glob<string>('../../games/*/levels/replays/*.json', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
/** Nobody makes this many moves on the very ticks that the bot does. */
const TELLING_CHANGES = 12;
const KEPT_BOTS = 200;

const solutions = new Map<string, Likeness[]>();

function solutionsOf({ id, model, shipped }: CatalogEntry): Likeness[] {
  const start = `../../games/${model.game.id}/levels/replays/${shipped.slug}.`;
  const known =
    solutions.get(id) ??
    SOLUTION_FILES.filter(([path]) => path.startsWith(start)).map(([, text]) => {
      const recording = recordingOf(openJson(JSON.parse(text), [model])) as Recording;
      return rerun(model.game, recording, fingerprint(model.game, recording.level), WORK.shipped).likeness;
    });
  solutions.set(id, known);
  return known;
}

/** The built-in bot on one level and seed, played only as far as some run has kept up with it. */
class Pacemaker {
  private readonly changes: InputChange[] = [];
  private tick = 0;
  private playTick?: () => void;

  constructor({ game, bot }: GameModel, { level, seed }: Recording) {
    if (!bot) return;
    const state = game.start(level, seed);
    let play: ((state: unknown) => Partial<InputBase>) | undefined;
    let last = idleInput(game);
    this.playTick = () => {
      play ??= bot(level);
      const input = v.parse(game.inputSchema, play(state));
      if (!dequal(input, last)) this.changes.push({ tick: this.tick, input });
      last = input;
      game.step(level, state, input, []);
      this.tick++;
      if (game.status(state).phase !== 'playing') this.playTick = undefined;
    };
  }

  /** Whether the run begins with the bot's own moves. */
  leads({ changes }: Rerun, work: number): boolean {
    const follows = ({ tick, input }: InputChange, index: number): boolean => {
      while (this.playTick && this.tick <= tick && this.changes.length <= index) this.playTick();
      return dequal(this.changes[index], { tick, input });
    };
    const giveUp = (): boolean => {
      this.playTick = undefined;
      return false;
    };
    return (
      changes.length > 0 &&
      withWorkLimit(work, () => changes.slice(0, TELLING_CHANGES).every(follows), giveUp)
    );
  }
}

const pacemakers = new Map<string, Pacemaker>();

/** Whether a run is a shipped solution or the built-in bot's, or nearly. `scope` is its level's fingerprint. */
export function isBuiltIn(
  model: GameModel,
  recording: Recording,
  scope: string,
  run: Rerun,
  entry?: CatalogEntry,
): boolean {
  if (entry && solutionsOf(entry).some((solution) => isCopy(run.likeness, solution))) return true;
  const key = `${scope} ${recording.seed}`;
  const pacemaker = pacemakers.get(key) ?? new Pacemaker(model, recording);
  // A Map keeps the order of insertion, so the first is the one that was used longest ago.
  pacemakers.delete(key);
  if (pacemakers.size === KEPT_BOTS) pacemakers.delete(pacemakers.keys().next().value as string);
  const leads = pacemaker.leads(run, entry ? WORK.shipped : WORK.homeMade);
  pacemakers.set(key, pacemaker);
  return leads;
}
