import { signal } from '@preact/signals';
import type { Mark } from '../../bots/draw.ts';
import { modelOf } from '../../bots/referee.ts';
import type { GameView } from '../../games/view-contract.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import type { Viewport } from '../../render/viewport.ts';
import { lastIndexUpTo } from '../../timeline/by-tick.ts';
import type { Run } from '../../timeline/run.ts';
import { Playback } from '../field/playback.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import type { BotRun } from './runner.ts';

const USUAL_COLOUR = '#c6ff5e';
const OUTLINE = '#070b1ecc';

/** On a dark outline, so that it shows against any sky. */
function drawMark(viewport: Viewport, mark: Mark): void {
  const { camera, uiScale } = viewport;
  const pen = viewport.inScreen();
  const { x, y } = camera.toScreen(mark);
  const ink = (): void => {
    // The pen ignores a colour that it does not know.
    for (const colour of [USUAL_COLOUR, mark.colour ?? USUAL_COLOUR])
      pen.strokeStyle = pen.fillStyle = colour;
  };
  pen.strokeStyle = OUTLINE;
  pen.lineWidth = 4 * uiScale;
  if (mark.shape === 'label') {
    pen.strokeText(mark.text, x, y);
    ink();
    pen.fillText(mark.text, x, y);
    return;
  }
  pen.beginPath();
  if (mark.shape === 'circle') pen.arc(x, y, Math.abs(mark.radius) * camera.scale, 0, 2 * Math.PI);
  else {
    const end = camera.toScreen({ x: mark.toX, y: mark.toY });
    pen.moveTo(x, y);
    pen.lineTo(end.x, end.y);
  }
  pen.stroke();
  ink();
  pen.lineWidth = 2 * uiScale;
  pen.stroke();
}

/** A picture may be the work of a stranger's bot, so it gets only this much of a frame. */
const DRAWING_MS = 6;

function drawPicture(viewport: Viewport, marks: readonly Mark[]): void {
  const untilMs = performance.now() + DRAWING_MS;
  const { pen } = viewport;
  pen.save();
  pen.font = `600 ${14 * viewport.uiScale}px Outfit, system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const [i, mark] of marks.entries())
    if (i < 200 || performance.now() < untilMs) drawMark(viewport, mark);
  pen.restore();
}

/** What the field shows: a level's start, or a run of it. */
export interface Showing {
  playback: Playback;
  played?: BotRun;
  /** Says whose run it is, where that is not the code on screen. */
  caption?: string;
}

/** The workshop's field. It outlives the runs shown on it. */
export class Stage {
  readonly showing = signal<Showing | undefined>();
  private setting?: { game: string; view: GameView; surface: Surface };
  private requests = 0;

  get gameView(): GameView | undefined {
    return this.setting?.view;
  }

  /** Plays a run from its start, unless its bot failed: then it stands where that happened. */
  async show(run: Run, played?: BotRun, caption?: string): Promise<void> {
    const request = ++this.requests;
    const game = run.game.id;
    const { view } = await (findView(game) as ViewEntry).load();
    if (request !== this.requests) return;
    this.showing.peek()?.playback.playfield.dispose();
    if (this.setting?.game !== game) {
      this.setting?.surface.dispose();
      this.setting = { game, view, surface: new Surface(game, view.actions) };
      this.setting.surface.viewport.mayBePlayed = false;
    }
    const { surface } = this.setting;
    const playfield = new Playfield(surface, modelOf(game), view, run);
    const pictures = played?.pictures ?? [];
    playfield.overlays.add({
      draw: () => drawPicture(surface.viewport, pictures[lastIndexUpTo(pictures, run.tick)]?.marks ?? []),
    });
    const playback = new Playback(playfield);
    playback.speed.value = this.showing.peek()?.playback.speed.peek() ?? 1;
    if (played?.failure) playback.seek(run.length);
    else if (run.length > 0) playback.toggle();
    this.showing.value = { playback, played, caption };
  }

  dispose(): void {
    this.requests++;
    this.showing.peek()?.playback.playfield.dispose();
    this.setting?.surface.dispose();
  }
}
