import {
  type Approach,
  type Burn,
  hasThrust,
  type Projection,
  placeAt,
  type Waypoint,
} from '../core/flight-plan.ts';
import { boxAround, clamp, distance, length, type Point } from '../core/geometry.ts';
import { shownText, t } from '../core/words.ts';
import { ink, inkCaption } from '../render/daylight.ts';
import { arrow, caption, disc, line, polygon, ring, strokeWith, trace, withAlpha } from '../render/paint.ts';
import type { Viewport } from '../render/viewport.ts';
import { sentenceCase } from './advice.ts';
import { handlesOf, type Lens } from './handles.ts';
import type { Planner } from './planner.ts';

const INK = '#0b1230';
const COLOURS = {
  coast: '#5ee6ff',
  burn: '#ffa24d',
  goal: '#5dffa8',
  danger: '#ff5470',
  along: '#ffe066',
  across: '#7fd4ff',
};
/** The path after each burn, in turn. */
const LEGS = ['#ffd257', '#ff9de2', '#b7a6ff'];
const MOST_CORNERS = 700;
/** A body that only bends the path is shown where it is passed, if that is within this many of its radii. */
const FLYBY_RADII = 8;

function label(viewport: Viewport, at: Point, text: string, colour: string, downPx: number): void {
  const size = 13 * viewport.uiScale;
  const { width, height } = viewport.camera;
  if (at.x < 0 || at.y < 0 || at.x > width || at.y > height) return;
  const place = viewport.labels.beside(text, size, at, downPx * viewport.uiScale);
  if (place) inkCaption(viewport.inScreen(), text, place.x, place.y, colour, size);
}

function tracePart(viewport: Viewport, lens: Lens, path: Projection, from: number, until: number): void {
  const pen = viewport.inScreen();
  const to = Math.min(until, path.lastTick);
  const stride = Math.max(2, Math.ceil((to - from) / MOST_CORNERS));
  pen.beginPath();
  for (let tick = from; from < to && tick < to + stride; tick += stride) {
    const { x, y } = lens.toScreen(placeAt(path, Math.min(tick, to)));
    pen.lineTo(x, y);
  }
}

/** The planned path, with a colour for each leg, and the one that the selected burn leaves. It lies under the bodies. */
export function drawPlannedPath(viewport: Viewport, lens: Lens, planner: Planner): void {
  const { projection, rail, craft, draft } = planner;
  const { pen, uiScale } = viewport;
  if (!projection) return;
  if (planner.isOpen && rail && draft.selected && hasThrust(draft.selected)) {
    tracePart(viewport, lens, rail, draft.selected.tick, Infinity);
    pen.setLineDash([2 * uiScale, 7 * uiScale]);
    strokeWith(pen, withAlpha(ink(COLOURS.coast), 0.5), 1.5 * uiScale);
    pen.setLineDash([]);
  }
  const burns = projection.plan.filter((burn) => hasThrust(burn));
  const part = (from: number, to: number, colour: string, width: number): void => {
    tracePart(viewport, lens, projection, Math.max(craft.now(), from), to);
    strokeWith(pen, withAlpha(colour, 0.12), 3.5 * width * uiScale);
    strokeWith(pen, withAlpha(ink(colour), 0.9), width * uiScale);
  };
  const coming = burns.filter(({ tick }) => tick >= craft.now());
  part(0, coming[0]?.tick ?? Infinity, COLOURS.coast, 1.7);
  for (const [i, burn] of coming.entries())
    part(burn.tick, coming[i + 1]?.tick ?? Infinity, LEGS[i % LEGS.length], 1.7);
  for (const burn of burns) part(burn.tick, burn.tick + craft.ticksOf(burn), COLOURS.burn, 4.5);
}

function drawWaypoint(viewport: Viewport, at: Point, { kind, label: text }: Waypoint): void {
  const pen = viewport.around(at);
  if (kind === 'goal') {
    disc(pen, 0, 0, 9, COLOURS.goal);
    line(pen, 'M-4 0L-1 3.5L4.5-3.5', INK, 2.2);
  } else {
    polygon(pen, [0, -11, 11, 8, -11, 8], COLOURS.danger);
    caption(pen, '!', 0, 1.5, '#ffffff', 13);
  }
  label(viewport, at, text, kind === 'goal' ? COLOURS.goal : '#ffd6dc', -22);
}

/** The body where it will be, the craft where it will be then, and the gap between. */
function drawApproach(
  viewport: Viewport,
  lens: Lens,
  path: Projection,
  approach: Approach,
  isTarget: boolean,
): void {
  const { name, gap, fault, radius, tick } = approach;
  const { uiScale } = viewport;
  const pen = viewport.inScreen();
  const [body, craft] = [lens.toScreen(approach), lens.toScreen(placeAt(path, tick))];
  const colour = !isTarget ? '#8fb4ff' : gap > 0 ? '#ffffff' : COLOURS.burn;
  const size = Math.max(5, radius * lens.scale);
  const shade = ink(colour);
  disc(pen, body.x, body.y, size, withAlpha(shade, 0.13));
  pen.setLineDash([4 * uiScale, 4 * uiScale]);
  ring(pen, body.x, body.y, size, withAlpha(shade, 0.85), 1.5 * uiScale);
  trace(pen, [craft.x, craft.y, body.x, body.y]);
  strokeWith(pen, withAlpha(shade, 0.55), uiScale);
  pen.setLineDash([]);
  disc(pen, craft.x, craft.y, 3.5 * uiScale, shade);
  const text =
    gap === 0 && fault
      ? approach.lead
        ? t('Match speed here')
        : t('Wrong speed')
      : sentenceCase(t('{name} will be here', { name: shownText(name) }));
  label(viewport, body, text, colour, (body.y > craft.y ? 1 : -1) * (size / uiScale + 12));
}

function drawNode(viewport: Viewport, at: Point, number: number, isSelected: boolean): void {
  const pen = viewport.around(at);
  const colour = LEGS[(number - 1) % LEGS.length];
  disc(pen, 0, 0, isSelected ? 13 : 10, isSelected ? colour : INK);
  ring(pen, 0, 0, isSelected ? 13 : 10, isSelected ? '#ffffff' : colour, 2);
  caption(pen, String(number), 0, 1, isSelected ? INK : colour, 14, '#00000000');
}

function drawHandles(
  viewport: Viewport,
  lens: Lens,
  { drag, craft }: Planner,
  path: Projection,
  burn: Burn,
): void {
  const { uiScale } = viewport;
  const middle = lens.toScreen(placeAt(path, burn.tick));
  for (const { axis, sign, label: text, at, way } of handlesOf(path, burn, lens)) {
    const isHeld = drag?.handle?.axis === axis && drag.handle.sign === sign;
    const pulled = isHeld ? Math.max(-0.5 * distance(at, middle), drag.pulledPx ?? 0) : 0;
    const place = { x: at.x + way.x * pulled, y: at.y + way.y * pulled };
    const isUsed = sign * burn[axis] > 0;
    let pen = viewport.inScreen();
    trace(pen, [middle.x, middle.y, place.x, place.y]);
    strokeWith(pen, withAlpha(ink(COLOURS[axis]), isUsed ? 0.9 : 0.35), (isUsed ? 3 : 1.5) * uiScale);
    pen = viewport.around(place);
    disc(pen, 0, 0, 14, isUsed || isHeld ? COLOURS[axis] : withAlpha(INK, 0.85));
    ring(pen, 0, 0, 14, COLOURS[axis], 1.5);
    pen.rotate(Math.atan2(way.y, way.x));
    line(
      pen,
      axis === 'along' ? 'M-6-5L-1 0L-6 5M1-5L6 0L1 5' : 'M-2-6L4 0L-2 6',
      isUsed || isHeld ? INK : COLOURS[axis],
      2.2,
    );
    const steps = Math.abs(burn[axis]);
    const words = isUsed ? `${text} ${craft.fine?.textOf(steps) ?? steps}` : text;
    const asidePx = Math.max(52, 4 * words.length + 14);
    const beyond = { x: place.x + way.x * asidePx * uiScale, y: place.y + way.y * 30 * uiScale };
    label(viewport, beyond, words, COLOURS[axis], 0);
  }
}

/** The way that the craft would have to burn to keep up with a goal that it meets too fast. */
function drawLead(viewport: Viewport, lens: Lens, path: Projection, tick: number, lead: Point): void {
  const place = placeAt(path, tick);
  const [from, to] = [lens.toScreen(place), lens.toScreen({ x: place.x + lead.x, y: place.y + lead.y })];
  const stretch = (clamp(3 * length(lead.x, lead.y), 24, 90) * viewport.uiScale) / distance(from, to);
  arrow(
    viewport.inScreen(),
    from.x,
    from.y,
    (to.x - from.x) * stretch,
    (to.y - from.y) * stretch,
    COLOURS.burn,
    2,
  );
}

/** Burns, their handles, and what lies along the path. These stand over the bodies. */
export function drawPlanMarks(viewport: Viewport, lens: Lens, planner: Planner): void {
  const { projection, approach, craft, draft, isOpen } = planner;
  const path = planner.pathOfSelected();
  if (!projection || !path) return;
  const selected = isOpen ? draft.selected : undefined;
  const screenAt = (on: Projection, tick: number): Point => lens.toScreen(placeAt(on, tick));
  const handles = selected ? handlesOf(path, selected, lens).map(({ at }) => at) : [];
  const size = 26 * viewport.uiScale;
  for (const at of [...handles, ...draft.upcoming.map(({ tick }) => screenAt(projection, tick))])
    viewport.labels.reserve(boxAround(at, size, size));
  for (const waypoint of projection.waypoints)
    if (waypoint.tick > craft.now()) drawWaypoint(viewport, screenAt(projection, waypoint.tick), waypoint);
  for (const each of projection.approaches) {
    const isFlyby = !each.isGoal && each.gap < FLYBY_RADII * each.radius;
    if (each.tick > craft.now() && (each === approach || isFlyby))
      drawApproach(viewport, lens, projection, each, each === approach);
  }
  if (approach?.gap === 0 && approach.lead)
    drawLead(viewport, lens, projection, approach.tick, approach.lead);
  if (selected) drawHandles(viewport, lens, planner, path, selected);
  for (const [i, burn] of draft.upcoming.entries())
    drawNode(viewport, screenAt(burn === selected ? path : projection, burn.tick), i + 1, burn === selected);
}
