import { indexOfBody } from '../../../core/body-index.ts';
import { type Box, boxAround, clamp, TAU } from '../../../core/geometry.ts';
import { formatMeasure, roundMeasure } from '../../../core/measures.ts';
import { shownText } from '../../../core/words.ts';
import { lagrangePoints } from '../../../physics/lagrange.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { arrow, disc, FONT, ring, strokeWith, trace } from '../../../render/paint.ts';
import { FAINT, type KeyEntry, type Picture, PLAIN } from './picture.ts';

const MOST_NAMES = 30;
const LAGRANGE_COLOUR = '#ffe08a';
/** A body this large on screen holds its own name, off the centre where its arrows start. */
const ROOMY_PX = 45;
const KEY_MARGIN_PX = 14;
const SMALLEST_KEY_SHARE = 0.7;

/** In CSS pixels: how far below the free area the key may reach, and to what x. */
export interface KeyRoom {
  height: number;
  right: number;
}

function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** Names these bodies, each on a free side of itself, and leaves out a name that would cover another name or body. */
export function drawNames(picture: Picture, all: boolean): void {
  const { pen, inspection, size } = picture;
  const sizePx = 14 * size;
  const named = picture.notable(all ? MOST_NAMES : 0);
  const holdsName = (index: number): boolean => picture.radiusPx(index) > ROOMY_PX * size;
  const taken: Box[] = named
    .filter((index) => !holdsName(index))
    .map((index) => {
      const side = picture.radiusPx(index);
      return { ...picture.place(index), width: side, height: side };
    });
  for (const index of named) {
    const at = picture.place(index);
    if (!picture.isOnScreen(at)) continue;
    const name = shownText(inspection.nameAt(index));
    const radius = picture.radiusPx(index);
    const isInside = holdsName(index);
    const gap = isInside ? radius / 2 : radius + sizePx + (index === picture.selected ? 3 : -2);
    const width = name.length * sizePx * 0.56;
    const [below, above, beside] = [
      [0, gap],
      [0, -gap],
      [(picture.bodies.vx[index] > 0 ? -1 : 1) * (gap + (width - sizePx) / 2), 0],
    ];
    // Falling bodies have their arrows below them and their strobe dots above; a name goes behind them.
    const spot = (picture.laws.uniformGravityY === 0 ? [below, above, beside] : [beside, above, below])
      .map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy, width, height: sizePx }))
      .map((box) => ({ ...box, x: clamp(box.x, width / 2, picture.camera.width - width / 2) }))
      .find((box) => !taken.some((other) => overlaps(box, other)));
    if (!spot) continue;
    taken.push(spot);
    inspection.playfield.surface.viewport.labels.reserve(boxAround(spot, width, sizePx));
    inkCaption(
      pen,
      name,
      spot.x,
      spot.y,
      isInside ? PLAIN : picture.colourOf(picture.bodies.id[index]),
      sizePx,
    );
  }
}

export function drawSelection(picture: Picture): void {
  const { pen, selected } = picture;
  if (selected < 0) return;
  const { x, y } = picture.place(selected);
  for (let quarter = 0; quarter < 4; quarter++) {
    pen.beginPath();
    pen.arc(x, y, picture.radiusPx(selected) + 6, (quarter + 0.2) * (TAU / 4), (quarter + 0.8) * (TAU / 4));
    strokeWith(pen, ink(PLAIN), 1.8);
  }
}

export function drawCentreOfMass({ pen, camera, bodies, size }: Picture): void {
  const { x, y } = camera.toScreen(bodies.centre);
  const radius = 6.5 * size;
  disc(pen, x, y, radius, '#ffffff');
  pen.beginPath();
  for (const start of [0, Math.PI]) {
    pen.moveTo(x, y);
    pen.arc(x, y, radius, start, start + TAU / 4);
  }
  pen.fillStyle = '#10162e';
  pen.fill();
  ring(pen, x, y, radius, ink(PLAIN), 1.2);
}

/** Of the pair that the frame turns with, or else of the selected body and what it orbits. */
export function drawLagrangePoints(picture: Picture): void {
  const { pen, bodies, inspection, selected, size } = picture;
  const { kind, body, partner } = inspection.frame.peek();
  const [a = -1, b = -1] =
    kind === 'rotating'
      ? [indexOfBody(bodies, body), indexOfBody(bodies, partner)]
      : inspection.pairAround(selected);
  if (a < 0 || b < 0) return;
  const reach = 4 * size;
  lagrangePoints(bodies, a, b).forEach((point, i) => {
    const { x, y } = picture.camera.toScreen(point);
    for (const slant of [reach, -reach]) {
      trace(pen, [x - reach, y - slant, x + reach, y + slant]);
      strokeWith(pen, ink(LAGRANGE_COLOUR), 1.6);
    }
    // L1 and L2 lie close to either side of a light planet, so their names lean away from it.
    const lean = i === 0 ? -8 : i === 1 ? 8 : 0;
    inkCaption(pen, `L${i + 1}`, x + lean * size, y - 14 * size, LAGRANGE_COLOUR, 12 * size);
  });
}

function drawSample({ pen, size }: Picture, { look, px, colour }: KeyEntry, x: number, y: number): void {
  if (px === 0) return;
  if (look === 'arrow') arrow(pen, x, y, px, 0, ink(colour), 2.2 * size);
  else if (look === 'dots') for (const dx of [3, px - 3]) disc(pen, x + dx, y, 3.2 * size, ink(colour));
  else {
    trace(pen, [x, y - 4, x, y + 3, x + px, y + 3, x + px, y - 4]);
    strokeWith(pen, ink(colour), 1.5);
  }
}

/** The scale of lengths, and of whatever else is drawn, in the corner of the field. */
export function drawKey(picture: Picture, { height, right }: KeyRoom): void {
  const { pen, free, camera, inspection, size } = picture;
  const length = roundMeasure(inspection.units, 'length', (90 * size) / camera.scale);
  const text = formatMeasure(inspection.units, 'length', length);
  const sizePx = 13 * size;
  const entries: KeyEntry[] = [
    { text, colour: FAINT, px: length * camera.scale, look: 'bar' },
    ...picture.key,
  ];
  let [x, y] = [free.x + KEY_MARGIN_PX, free.y + free.height + height - KEY_MARGIN_PX];
  for (const entry of entries) {
    pen.font = `600 ${sizePx}px ${FONT}`;
    const samplePx = entry.px && entry.px + 8;
    const fullPx = pen.measureText(entry.text).width;
    // An entry that is too long for a line of its own is written smaller.
    const textPx = clamp(right - free.x - KEY_MARGIN_PX - samplePx, SMALLEST_KEY_SHARE * fullPx, fullPx);
    const widthPx = samplePx + textPx;
    if (entry !== entries[0] && x + widthPx > right) [x, y] = [free.x + KEY_MARGIN_PX, y - 1.5 * sizePx];
    drawSample(picture, entry, x, y);
    inkCaption(
      pen,
      entry.text,
      x + widthPx - textPx / 2,
      y,
      entry.colour === FAINT ? PLAIN : entry.colour,
      (sizePx * textPx) / fullPx,
    );
    x += widthPx + 1.4 * sizePx;
  }
}
