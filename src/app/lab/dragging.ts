import { indexOfBody } from '../../core/body-index.ts';
import { boxAround, distance, length, type Point } from '../../core/geometry.ts';
import { directionOf, formatMeasure } from '../../core/measures.ts';
import { t } from '../../core/words.ts';
import { daylight, ink, inkCaption, PAPER } from '../../render/daylight.ts';
import { arrow, disc, ring, withAlpha } from '../../render/paint.ts';
import { freeArea } from '../../render/viewport.ts';
import type { Grab, Press } from '../editor/pan-zoom.ts';
import { VELOCITY_COLOUR } from '../inspector/draw/arrows.ts';
import type { Picture } from '../inspector/draw/picture.ts';
import type { Painter } from '../inspector/painter.ts';
import { bodyAt } from '../inspector/picking.ts';
import { alongAxes, kinematicsAt, seenFrom } from '../inspector/reference-frame.ts';
import type { Hands } from './hands.ts';

const REACH_PX = { mouse: 16, touch: 26 };
/** A planet that fills the screen is held near its middle, and the rest of it pans. */
const LARGEST_HOLD_PX = 70;
const KNOB = { radiusPx: 11, leastAwayPx: 34 };
/** Without the overlay's arrows to match, the usual speed is drawn as this share of the field's shorter side. */
const ARROW_SHARE = 0.16;

/** The end of the selected body's velocity arrow, as last drawn. */
interface Knob extends Point {
  id: number;
  /** Where the arrow ends. A short one's knob stands farther out, clear of the body. */
  tip: Point;
  pxPerSpeed: number;
}

/** Drags bodies and their velocities on the field. */
export class Dragging {
  private readonly hands: Hands;
  private readonly painter: Painter;
  private knob?: Knob;
  private pulledKnob?: Knob;
  /** By id: the speed that is drawn at the usual length. */
  private readonly usualSpeeds = new Map<number, number>();

  constructor(hands: Hands, painter: Painter) {
    this.hands = hands;
    this.painter = painter;
  }

  canGrab(press: Press): boolean {
    return this.knobAt(press) !== undefined || this.movableAt(press) !== undefined;
  }

  grab(press: Press): Grab | undefined {
    const { hands } = this;
    const { inspection } = hands;
    const knob = this.knobAt(press);
    const id = knob?.id ?? this.movableAt(press);
    if (id === undefined) return undefined;
    hands.hold();
    inspection.selected.value = id;
    this.pulledKnob = knob;
    const from = kinematicsAt(inspection.bodies, indexOfBody(inspection.bodies, id));
    const { scale, rotation } = inspection.playfield.surface.viewport.camera;
    const turned = { ...inspection.lens.pose, cos: Math.cos(rotation), sin: Math.sin(rotation) };
    // Measured from the press, since a camera that follows the centre of mass moves with the drag.
    const origin = knob && knob.tip !== knob ? knob.tip : press;
    const end = (): void => {
      this.pulledKnob = undefined;
      hands.letGo();
    };
    const grab: Grab = {
      move(to) {
        const { x, y } = alongAxes(turned, to.x - origin.x, to.y - origin.y);
        if (knob)
          hands.setVelocity(id, { x: from.vx + x / knob.pxPerSpeed, y: from.vy + y / knob.pxPerSpeed }, grab);
        else hands.move(id, { x: from.x + x / scale, y: from.y + y / scale }, grab);
      },
      end,
      cancel() {
        hands.changes.abandon(grab);
        end();
      },
    };
    return grab;
  }

  drawKnob(picture: Picture): void {
    const { inspection, pen, size, selected, bodies, pose } = picture;
    const id = bodies.id[selected];
    this.knob = undefined;
    if (selected < 0 || !this.hands.mayNow(id, 'burn') || this.steersFrame(id)) return;
    const { vx, vy } = seenFrom(pose, kinematicsAt(bodies, selected));
    const speed = length(vx, vy);
    const shared = this.painter.pxPerSpeed;
    const pxPerSpeed = shared ?? this.pulledKnob?.pxPerSpeed ?? this.ownScale(id, speed);
    const at = picture.place(selected);
    const way = speed > 0 ? picture.turn(vx / speed, vy / speed) : { x: Math.SQRT1_2, y: -Math.SQRT1_2 };
    const along = (px: number): Point => ({ x: at.x + way.x * px, y: at.y + way.y * px });
    const px = speed * pxPerSpeed;
    const away = this.pulledKnob ? px : Math.max(px, KNOB.leastAwayPx * size);
    const knob: Knob = { ...along(away), id, pxPerSpeed, tip: along(px) };
    if (away === px) knob.tip = knob;
    if (!picture.isOnScreen(at)) return;
    this.knob = knob;
    const colour = VELOCITY_COLOUR;
    const radius = KNOB.radiusPx * size;
    if (!shared && px > radius)
      arrow(pen, at.x, at.y, way.x * (px - radius), way.y * (px - radius), ink(colour), 2.2 * size);
    disc(pen, knob.x, knob.y, radius, withAlpha(daylight.peek() ? PAPER : '#0b1230', 0.9));
    ring(pen, knob.x, knob.y, radius, ink(colour), 2 * size);
    inkCaption(pen, 'v', knob.x, knob.y - size, colour, 15 * size);
    const { labels } = inspection.playfield.surface.viewport;
    labels.reserveAhead(boxAround(knob, 2 * radius, 2 * radius));
    if (!this.pulledKnob) return;
    const { units } = inspection;
    const reading = t('{speed} at {degrees}°', {
      speed: formatMeasure(units, 'speed', speed),
      degrees: Math.round(directionOf(vx, vy)),
    });
    // Above a finger, which hides the knob itself.
    inkCaption(pen, reading, knob.x, knob.y - 38 * size, colour, 15 * size);
  }

  /** The scale holds still, so that the arrow shows a change of speed, unless the arrow outgrows the field. */
  private ownScale(id: number, speed: number): number {
    const { inspection } = this.hands;
    const { viewport } = inspection.playfield.surface;
    const { width, height } = freeArea(viewport);
    const side = Math.min(width, height);
    const fromRest = this.hands.usualSpeed;
    const usual = Math.max(
      this.usualSpeeds.get(id) ?? (speed > fromRest / 20 ? speed : fromRest),
      speed / 2.5,
    );
    this.usualSpeeds.set(id, usual);
    return (side * ARROW_SHARE) / usual;
  }

  /** The camera follows such a body, which would stay where it is while all the others slid away. */
  private steersFrame(id: number): boolean {
    const { body, partner } = this.hands.inspection.frame.peek();
    return id === body || id === partner;
  }

  private knobAt(press: Press): Knob | undefined {
    const { knob } = this;
    const at = knob && this.screenPlaceOf(knob.id);
    if (!knob || !at) return undefined;
    const px = distance(knob, press);
    return px < REACH_PX[press.isTouch ? 'touch' : 'mouse'] && px <= distance(at, press) + 1
      ? knob
      : undefined;
  }

  /** Of bodies that lie on each other, the selected one comes first. */
  private movableAt(press: Press): number | undefined {
    const { inspection } = this.hands;
    const reach = REACH_PX[press.isTouch ? 'touch' : 'mouse'];
    const pxTo = (id: number | undefined): number => {
      const at = this.screenPlaceOf(id ?? -1);
      return at ? distance(at, press) : Infinity;
    };
    const [selected, nearest] = [inspection.selected.peek(), bodyAt(inspection, press, reach)];
    const id = nearest !== undefined && pxTo(selected) <= pxTo(nearest) + 1 ? selected : nearest;
    const isHeld = id !== undefined && pxTo(id) < LARGEST_HOLD_PX && !this.steersFrame(id);
    return isHeld && this.hands.mayNow(id, 'move') ? id : undefined;
  }

  private screenPlaceOf(id: number): Point | undefined {
    const { motion, surface } = this.hands.inspection.playfield;
    const place = motion.at(id);
    return place && surface.viewport.camera.toScreen(place);
  }
}
