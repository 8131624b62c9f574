import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distance, type Point } from '../../core/geometry.ts';
import { formatMeasure, roundMeasure } from '../../core/measures.ts';
import { t } from '../../core/words.ts';
import { preventFling } from '../../platform/input/fling.ts';
import { ink, inkCaption } from '../../render/daylight.ts';
import { strokeWith, trace } from '../../render/paint.ts';
import { ARROWS } from '../editor/pan-zoom.ts';
import type { Picture } from './draw/picture.ts';
import type { Inspection, RulerEnd } from './inspection.ts';
import type { Painter } from './painter.ts';
import { bodyAt } from './picking.ts';
import { fromFrame, toFrame } from './reference-frame.ts';

const COLOUR = '#ffe08a';
const STICK_PX = 12;
const KEY_PX = { plain: 8, shift: 1 };
const MOST_TICKS = 200;

/** A ruler across the lower part of the view. */
export function layRuler({ lens, units }: Inspection): [RulerEnd, RulerEnd] {
  const { x, y, span } = lens.read();
  const half = roundMeasure(units, 'length', span / 2) / 2;
  return [
    { x: x - half, y: y + span / 5 },
    { x: x + half, y: y + span / 5 },
  ];
}

function drawRuler({ pen, size, inspection, camera }: Picture, from: Point, to: Point): void {
  const px = distance(from, to);
  if (px === 0) return;
  const [alongX, alongY] = [(to.x - from.x) / px, (to.y - from.y) / px];
  const tickPx = roundMeasure(inspection.units, 'length', 24 / camera.scale) * camera.scale;
  trace(pen, [from.x, from.y, to.x, to.y]);
  for (let tick = 0; tick * tickPx <= px && tick < MOST_TICKS; tick++) {
    const [x, y] = [from.x + alongX * tick * tickPx, from.y + alongY * tick * tickPx];
    const reach = tick % 5 === 0 ? 9 : 5;
    pen.moveTo(x, y);
    pen.lineTo(x - alongY * reach, y + alongX * reach);
  }
  strokeWith(pen, ink(COLOUR), 1.6);
  const text = formatMeasure(inspection.units, 'length', px / camera.scale, 4);
  inkCaption(pen, text, (from.x + to.x) / 2, (from.y + to.y) / 2 - 16 * size, COLOUR, 16 * size);
}

/** The ruler's line is painted; its two ends are buttons, so that keys move them as well as pointers. */
export function Ruler({ inspection, painter }: { inspection: Inspection; painter: Painter }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { ruler, lens, playfield } = inspection;
  const { camera, canvas } = playfield.surface.viewport;
  useLayoutEffect(() => {
    const draw = (picture: Picture): void => {
      const ends = ruler.peek();
      if (!ends) return;
      const places = ends.map((end) => inspection.placeOf(end, picture.bodies));
      if (!places[0] || !places[1]) ruler.value = layRuler(inspection);
      else {
        const [from, to] = [picture.project(places[0]), picture.project(places[1])];
        drawRuler(picture, from, to);
        [from, to].forEach(({ x, y }, i) => {
          holder.current?.querySelectorAll('button')[i].style.setProperty('translate', `${x}px ${y}px`);
        });
      }
    };
    painter.extras.add(draw);
    return () => void painter.extras.delete(draw);
  }, [painter]);

  const put = (which: number, end: RulerEnd): void => {
    ruler.value &&= which === 0 ? [end, ruler.value[1]] : [ruler.value[0], end];
  };
  const follow = (which: number, event: PointerEvent): void => {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const { left, top } = canvas.getBoundingClientRect();
    const at = { x: event.clientX - left, y: event.clientY - top };
    const id = bodyAt(inspection, at, STICK_PX);
    // A large body's edge and surface are worth measuring too, so only its middle is sticky.
    const centre = id === undefined ? undefined : playfield.motion.at(id);
    const sticks = centre && distance(camera.toScreen(centre), at) <= STICK_PX;
    put(which, sticks ? (id as number) : toFrame(lens.pose, camera.toWorld(at)));
  };
  const nudge = (which: number, event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    const place = ruler.value && inspection.placeOf(ruler.value[which], inspection.present);
    if (event.key === 'Enter' && inspection.selectedIndex >= 0)
      put(which, inspection.selected.value as number);
    if (!way || !place) return;
    event.preventDefault();
    const { x, y } = camera.toScreen(fromFrame(lens.pose, place));
    const px = KEY_PX[event.shiftKey ? 'shift' : 'plain'];
    put(which, toFrame(lens.pose, camera.toWorld({ x: x + way.x * px, y: y + way.y * px })));
  };
  return (
    <div ref={holder} class="ruler">
      {[t('Start of the ruler'), t('End of the ruler')].map((label, which) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          onTouchMove={preventFling}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => follow(which, event)}
          onKeyDown={(event) => nudge(which, event)}
        />
      ))}
    </div>
  );
}
