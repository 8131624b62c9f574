import type { Box, Point } from '../core/geometry.ts';
import { Backdrop, type Sky } from './backdrop.ts';
import { Camera, type Insets, NO_INSETS } from './camera.ts';
import { Effects } from './effects.ts';
import { glowSprite } from './glow.ts';
import { Labels } from './labels.ts';
import { bakedSprite, forgetBakedSprites, type Pen, type Sprite } from './sprite.ts';

/** Past about a 4K screen's worth, more pixels cost frames and show nothing. */
const MOST_PIXELS = 3840 * 2160;
const HUD_HEIGHT_PX = 56;
const USUAL_FONT_PX = 16;

/** One canvas with its camera and effects. Everything on it is painted afresh each frame. */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly pen: Pen;
  readonly camera = new Camera();
  readonly effects = new Effects();
  readonly labels = new Labels();
  /** The margins, in CSS pixels, taken by the HUD bar, notches and any panels. Fit the field inside them. */
  insets: Insets = NO_INSETS;
  /** Margins that a screen reserves for its own panels. The top one is the HUD's, and grows with `uiScale`. */
  reserved: Insets = { ...NO_INSETS, top: HUD_HEIGHT_PX };
  /** A clock for idle animation. It stands still under reduced motion. */
  seconds = 0;
  /** Real time since the last frame. */
  deltaSeconds = 0;
  /** True on the first frame after the size changed. */
  resized = true;
  reducedMotion = false;
  showBackdrop = true;
  /** False on a field that is only ever watched, which need keep no room for thumbs. */
  mayBePlayed = true;
  pixelRatio = 1;
  /** Takes the place of the screen's, on a canvas that is painted for a file. */
  fixedPixelRatio?: number;
  /** How much the page has enlarged its text for a large screen. Marks and lines grow with it. */
  uiScale = 1;
  private readonly backdrop = new Backdrop();
  private readonly observer: ResizeObserver;
  private safeArea: Insets = NO_INSETS;
  private stale = true;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.pen = canvas.getContext('2d', { alpha: false }) as Pen;
    this.observer = new ResizeObserver(() => {
      this.stale = true;
    });
    this.observer.observe(canvas);
    canvas.addEventListener('contextrestored', () => {
      forgetBakedSprites();
      this.backdrop.forget();
    });
  }

  beginFrame(deltaSeconds: number): void {
    this.deltaSeconds = deltaSeconds;
    if (!this.reducedMotion) this.seconds += deltaSeconds;
    this.resized = this.stale;
    if (this.stale) this.measure();
    const { safeArea, reserved } = this;
    this.insets = {
      top: safeArea.top + reserved.top * this.uiScale,
      right: safeArea.right + reserved.right,
      bottom: safeArea.bottom + reserved.bottom,
      left: safeArea.left + reserved.left,
    };
    this.labels.clear(freeArea(this));
    this.pen.lineJoin = this.pen.lineCap = 'round';
  }

  /** From here on the pen draws in CSS pixels. */
  inScreen(): Pen {
    this.pen.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
    return this.pen;
  }

  /** From here on the pen draws around a point of the screen, in pixels that grow with `uiScale`. */
  around({ x, y }: Point): Pen {
    const pen = this.inScreen();
    pen.translate(x, y);
    pen.scale(this.uiScale, this.uiScale);
    return pen;
  }

  /** From here on the pen draws in world units. `1 / camera.scale` is then one CSS pixel. */
  inWorld(): Pen {
    const { camera, effects } = this;
    const pen = this.inScreen();
    pen.translate(camera.width / 2 + effects.shakeX, camera.height / 2 + effects.shakeY);
    pen.rotate(camera.rotation);
    pen.scale(camera.scale, camera.scale);
    pen.translate(-camera.x, -camera.y);
    return pen;
  }

  /** Covers the canvas with a sky whose stars slide as `driftX` and `driftY` change, then goes `inWorld`. */
  sky(sky: Sky, driftX = 0, driftY = 0): Pen {
    this.backdrop.draw(this, sky, driftX, driftY);
    return this.inWorld();
  }

  /** Draws a sprite while `inWorld`. */
  sprite(sprite: Sprite, x: number, y: number, radius: number, angle = 0): void {
    this.stamp(sprite, x, y, radius, angle, this.camera.scale);
  }

  /** Draws a sprite while `inScreen`. */
  icon(sprite: Sprite, x: number, y: number, radius: number, angle = 0): void {
    this.stamp(sprite, x, y, radius, angle, 1);
  }

  /** Adds light while `inWorld`. */
  glow(colour: string, x: number, y: number, radius: number, strength = 1): void {
    const { pen } = this;
    const alpha = pen.globalAlpha;
    pen.globalCompositeOperation = 'lighter';
    pen.globalAlpha = alpha * Math.min(1, strength);
    this.sprite(glowSprite(colour), x, y, radius);
    pen.globalAlpha = alpha;
    pen.globalCompositeOperation = 'source-over';
  }

  dispose(): void {
    this.observer.disconnect();
    this.backdrop.forget();
  }

  private stamp(sprite: Sprite, x: number, y: number, radius: number, angle: number, scale: number): void {
    const { pen } = this;
    const reach = radius * sprite.extent;
    const image = bakedSprite(sprite, 2 * reach * scale * this.pixelRatio);
    if (angle === 0) {
      pen.drawImage(image, x - reach, y - reach, 2 * reach, 2 * reach);
      return;
    }
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.drawImage(image, -reach, -reach, 2 * reach, 2 * reach);
    pen.restore();
  }

  private measure(): void {
    const { canvas, camera } = this;
    this.stale = false;
    camera.width = Math.max(1, canvas.clientWidth);
    camera.height = Math.max(1, canvas.clientHeight);
    this.pixelRatio =
      this.fixedPixelRatio ??
      Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (camera.width * camera.height)));
    canvas.width = Math.round(camera.width * this.pixelRatio);
    canvas.height = Math.round(camera.height * this.pixelRatio);
    // Scripts cannot read env(); the style sheet copies the safe area into this harmless property.
    const style = getComputedStyle(canvas);
    const side = (name: string): number =>
      Number.parseFloat(style.getPropertyValue(`scroll-margin-${name}`)) || 0;
    this.uiScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_PX;
    this.safeArea = { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
  }
}

/** The part of the screen that no panel covers. */
export function freeArea({ camera, insets }: Viewport): Box {
  const width = Math.max(1, camera.width - insets.left - insets.right);
  const height = Math.max(1, camera.height - insets.top - insets.bottom);
  return { x: insets.left, y: insets.top, width, height };
}
