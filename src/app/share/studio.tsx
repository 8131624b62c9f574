import { render } from 'preact';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { findModel } from '../../games/models.ts';
import type { GameCard, GameView, ViewHost } from '../../games/view-contract.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { inSlices } from '../../platform/slices.ts';
import { Run } from '../../timeline/run.ts';
import type { Snapshot } from '../../timeline/snapshots.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { Caption } from './caption.tsx';
import { paintHtml } from './paint-html.ts';
import './studio.css';

export const FRAME_SIZE = { width: 1280, height: 720 };
const CAPTION_REM = 4;

/** A run to take pictures of. With snapshots of it, its end is reached without playing all of it again. */
export interface Footage {
  recording: Recording;
  snapshots?: readonly Snapshot<unknown>[];
}

/** A hidden stage on which a run is played again at any pace, for a picture or a clip. */
export class Studio {
  /** The last frame that was composed. */
  readonly canvas = Object.assign(document.createElement('canvas'), FRAME_SIZE);
  readonly playfield: Playfield;
  readonly gameView: GameView;
  private readonly card: GameCard;
  private readonly stars: number;
  private readonly stage = Object.assign(document.createElement('div'), { className: 'studio', inert: true });
  private readonly overlay = Object.assign(document.createElement('div'), { className: 'field-hud' });

  /** It opens at the run's last tick. The run's sounds go to `onSound` and are not heard. */
  static async open(
    { recording, snapshots = [] }: Footage,
    signal: AbortSignal,
    onSound: ViewHost['playSound'] = () => {},
  ): Promise<Studio> {
    const model = findModel(recording.level.game) as GameModel;
    const { card, load } = findView(model.game.id) as ViewEntry;
    const { view } = await load();
    const run = Run.from(model.game, recording);
    run.adoptSnapshots(snapshots);
    await inSlices(run.seekInSteps(run.length), { signal });
    const surface = new Surface('', [], onSound);
    return new Studio(new Playfield(surface, model, view, run), view, card);
  }

  private constructor(playfield: Playfield, gameView: GameView, card: GameCard) {
    this.playfield = playfield;
    this.gameView = gameView;
    this.card = card;
    this.stars = playfield.run.status.stars;
    const { viewport } = playfield.surface;
    this.stage.style.setProperty('--accent', card.accent);
    this.stage.append(viewport.canvas, this.overlay);
    document.body.append(this.stage);
    viewport.fixedPixelRatio = FRAME_SIZE.width / this.stage.clientWidth;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    viewport.reserved = { ...viewport.reserved, bottom: CAPTION_REM * rem };
  }

  /** Plays up to this many more ticks, and paints the field. */
  play(ticks: number): void {
    const { playfield } = this;
    const { run } = playfield;
    for (let i = 0; i < ticks && run.tick < run.length; i++) playfield.step();
    playfield.paint('watch', ticks * playfield.secondsPerTick);
  }

  /** Puts the field as last painted on `canvas`, over a caption that names the maker of `recording`. */
  compose(recording: Recording, shows: { hud: boolean; result: boolean }): void {
    const { view, run, revision, surface } = this.playfield;
    render(
      <>
        {shows.hud && <view.Hud state={run.state} mode="watch" revision={revision.peek() + run.tick} />}
        <Caption
          recording={recording}
          gameTitle={this.card.title}
          stars={shows.result ? this.stars : undefined}
        />
      </>,
      this.overlay,
    );
    const pen = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    const { x, y, width, height } = this.stage.getBoundingClientRect();
    pen.resetTransform();
    pen.scale(FRAME_SIZE.width / width, FRAME_SIZE.height / height);
    pen.translate(-x, -y);
    pen.drawImage(surface.viewport.canvas, x, y, width, height);
    paintHtml(pen, this.overlay);
  }

  close(): void {
    render(null, this.overlay);
    this.stage.remove();
    this.playfield.dispose();
    this.playfield.surface.dispose();
  }
}
