import { t } from '../../core/words.ts';
import type { Mark } from '../draw.ts';
import { BOT_LIMITS } from '../limits.ts';
import type { Trace } from '../protocol.ts';
import { showValue } from '../show-value.ts';

const LOG_FULL = t('The console is full, so it keeps no more of this run.');

const short = (text: unknown): string => String(text).slice(0, BOT_LIMITS.labelCharacters);

/** Collects what a bot logs and draws, within the limits. */
export class Tracer {
  tick = 0;
  private trace: Trace = { logs: [], pictures: [] };
  private linesLeft: number = BOT_LIMITS.logLines;
  private charactersLeft: number = BOT_LIMITS.logCharacters;
  private marksLeft: number = BOT_LIMITS.marks;

  log(values: unknown[]): void {
    if (this.linesLeft <= 0) return;
    const text = values
      .map((value) => (typeof value === 'string' ? value : showValue(value)))
      .join(' ')
      .slice(0, BOT_LIMITS.lineCharacters);
    this.charactersLeft -= text.length;
    this.linesLeft = this.charactersLeft > 0 ? this.linesLeft - 1 : 0;
    this.trace.logs.push({ tick: this.tick, text: this.linesLeft > 0 ? text : LOG_FULL });
  }

  /** Without a mark, it empties this tick's picture. */
  draw(mark?: Mark): void {
    if (this.marksLeft <= 0) return;
    const { pictures } = this.trace;
    if (pictures.at(-1)?.tick !== this.tick) pictures.push({ tick: this.tick, marks: [] });
    const { marks } = pictures[pictures.length - 1];
    if (marks.length >= BOT_LIMITS.marksPerTick && mark) return;
    // The last picture is an empty one, or it would stand for the rest of the run.
    if (!mark || --this.marksLeft === 0) marks.length = 0;
    else if (isDrawable(mark))
      marks.push({
        ...mark,
        colour: mark.colour === undefined ? undefined : short(mark.colour),
        ...(mark.shape === 'label' && { text: short(mark.text) }),
      });
  }

  /** All since the last time. */
  take(): Trace {
    const { trace } = this;
    this.trace = { logs: [], pictures: [] };
    return trace;
  }
}

function isDrawable(mark: Mark): boolean {
  const more = mark.shape === 'line' ? [mark.toX, mark.toY] : mark.shape === 'circle' ? [mark.radius] : [];
  return [mark.x, mark.y, ...more].every(Number.isFinite);
}
