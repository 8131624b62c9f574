import type { BodiesView } from '../../core/game.ts';
import type { OverlayName } from '../../games/scene-contract.ts';
import type { Frame } from '../../games/view-contract.ts';
import type { Overlay } from '../field/playfield.ts';
import { ARROW_NAMES, type ArrowName, Arrows } from './draw/arrows.ts';
import { drawContours, drawField } from './draw/fields.ts';
import { drawGrid } from './draw/grid.ts';
import {
  drawCentreOfMass,
  drawKey,
  drawLagrangePoints,
  drawNames,
  drawSelection,
  type KeyRoom,
} from './draw/marks.ts';
import { drawAreas, drawOrbit } from './draw/orbit.ts';
import { drawStrobe, drawTrails } from './draw/paths.ts';
import { drawnInstant, Picture } from './draw/picture.ts';
import type { Inspection } from './inspection.ts';
import type { ReferenceFrame } from './reference-frame.ts';
import type { Sample } from './sample.ts';

type Layers = Partial<Record<OverlayName, (picture: Picture) => void>>;

/** Figures that change faster than this cannot be read. */
const SECONDS_PER_READING = 0.12;

/** Keeps an inspection in step with its field, steers the camera and draws the overlays. */
export class Painter implements Overlay {
  /** Drawn last, such as the ruler. */
  readonly extras = new Set<(picture: Picture, frame: Frame<unknown>) => void>();
  /** Drawn over the trails, and under the bodies. */
  readonly underlays = new Set<() => void>();
  /** For a picture that is shown small: bolder lines, and no text. */
  miniature = false;
  /** The strip below the free area, as far as the camera's buttons. */
  keyRoom: KeyRoom = { height: 0, right: Infinity };
  private readonly inspection: Inspection;
  private readonly beneath: Layers = {
    potential: drawContours,
    grid: drawGrid,
    field: drawField,
    areas: drawAreas,
    orbit: drawOrbit,
    trails: drawTrails,
    strobe: drawStrobe,
  };
  private readonly above: Layers = { lagrange: drawLagrangePoints, 'centre-of-mass': drawCentreOfMass };
  private readonly arrows = new Map<ArrowName, Arrows>();
  private arrowsFrame?: ReferenceFrame;
  private drawn?: Sample & BodiesView;
  private picture?: Picture;
  private readTick = -1;
  private secondsUnread = 0;

  constructor(inspection: Inspection) {
    const { playfield } = inspection;
    this.inspection = inspection;
    playfield.overlays.add(this);
    playfield.view.underlay?.(() => this.drawBeneath());
    this.watchBodies();
  }

  /** The scale of the velocity arrows, while they are shown. */
  get pxPerSpeed(): number | undefined {
    return this.arrows.get('velocity')?.pxPerUnit;
  }

  afterSeek(): void {
    this.secondsUnread = Infinity;
  }

  steerCamera(frame: Frame<unknown>): boolean {
    const { inspection } = this;
    const { lens } = inspection;
    this.picture = undefined;
    this.drawn = drawnInstant(inspection, frame);
    if (!lens.framing && inspection.frame.peek().kind !== 'rest') {
      inspection.playfield.view.aimCamera(frame);
      lens.hold({ x: 0, y: 0 });
    }
    return lens.aim(inspection.poseAt(this.drawn));
  }

  draw(frame: Frame<unknown>): void {
    const picture = this.picture ?? this.drawBeneath();
    const shown = this.inspection.overlays.peek();
    this.inspection.playfield.surface.viewport.inScreen();
    this.drawLayers(this.above, picture);
    this.drawArrows(picture);
    if (!this.miniature) {
      drawSelection(picture);
      drawNames(picture, shown.has('labels'));
    }
    for (const extra of this.extras) extra(picture, frame);
    if (!this.miniature) drawKey(picture, this.keyRoom);
    this.keepUp();
  }

  dispose(): void {
    const { playfield } = this.inspection;
    playfield.overlays.delete(this);
    playfield.view.underlay?.(undefined);
  }

  private drawBeneath(): Picture {
    this.picture = new Picture(this.inspection, this.drawn as Sample & BodiesView, this.miniature);
    this.drawLayers(this.beneath, this.picture);
    for (const underlay of this.underlays) underlay();
    return this.picture;
  }

  private drawLayers(layers: Layers, picture: Picture): void {
    const shown = this.inspection.overlays.peek();
    for (const [name, draw] of Object.entries(layers)) if (shown.has(name as OverlayName)) draw(picture);
  }

  /** A scale is found afresh whenever its arrows are switched on or the frame changes. */
  private drawArrows(picture: Picture): void {
    const { overlays, frame } = this.inspection;
    if (frame.peek() !== this.arrowsFrame) this.arrows.clear();
    this.arrowsFrame = frame.peek();
    for (const name of ARROW_NAMES) {
      if (overlays.peek().has(name)) this.arrows.set(name, this.arrows.get(name) ?? new Arrows(name));
      else this.arrows.delete(name);
      this.arrows.get(name)?.draw(picture);
    }
  }

  private watchBodies(): void {
    const { inspection } = this;
    const { body, partner } = inspection.frame.peek();
    const { bodies, selectedIndex } = inspection;
    const centreIds = inspection.centreOf(selectedIndex).map((index) => bodies.id[index]);
    inspection.history.watch(bodies, [
      inspection.selected.peek() ?? -1,
      inspection.plotPartner.peek() ?? -1,
      ...centreIds,
      body,
      partner,
    ]);
  }

  private keepUp(): void {
    const { inspection } = this;
    const { playfield, revision } = inspection;
    this.watchBodies();
    if (playfield.run.tick !== this.readTick) inspection.staleReadings = true;
    this.secondsUnread += playfield.surface.viewport.deltaSeconds;
    if (!inspection.staleReadings || this.secondsUnread < SECONDS_PER_READING) return;
    inspection.staleReadings = false;
    this.readTick = playfield.run.tick;
    this.secondsUnread = 0;
    revision.value++;
  }
}
