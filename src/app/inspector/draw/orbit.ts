import { distance, type Point } from '../../../core/geometry.ts';
import { formatMeasure } from '../../../core/measures.ts';
import { t } from '../../../core/words.ts';
import { atCentre, orbitOf, withCentre } from '../../../physics/orbit.ts';
import { daylight, ink, inkCaption } from '../../../render/daylight.ts';
import { polygon, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import { WINDOW_SAMPLES } from '../history.ts';
import { sweptSectors, type Track, wayAround } from '../tracks.ts';
import { type Picture, PLAIN } from './picture.ts';

const CONIC_POINTS = 240;
/** An open orbit is drawn this many screens out. */
const REACH_SCREENS = 3;
/** Below this eccentricity an orbit has no apsides worth marking. */
const ROUND = 0.01;
const SECTOR_COLOURS = ['#5ee6ff', '#b79bff'];
const MOST_SECTORS = 40;
const LABEL_ROOM_PX = 78;

/** The point this far from a centre in the world, on the screen. */
function placeFrom(
  { camera, bodies: { x, y, mass } }: Picture,
  centre: readonly number[],
  offset: Point,
): Point {
  return camera.toScreen({
    x: atCentre(x, mass, centre) + offset.x,
    y: atCentre(y, mass, centre) + offset.y,
  });
}

/** The conic that the selected body would follow if only its centre pulled on it. */
export function drawOrbit(picture: Picture): void {
  const { inspection, bodies, selected, pen, camera, size } = picture;
  const centre = inspection.centreOf(selected);
  const orbit =
    centre.length > 0 && orbitOf(withCentre(inspection.bodies, selected, centre), picture.laws, 0, 1);
  if (!orbit || orbit.periapsis === 0 || bodies.held[selected]) return;
  const { eccentricity, periapsis, apoapsis, periapsisAngle } = orbit;
  const semiLatus = periapsis * (1 + eccentricity);
  const at = (anomaly: number): Point => {
    const reach = semiLatus / (1 + eccentricity * Math.cos(anomaly));
    const angle = periapsisAngle + anomaly;
    return placeFrom(picture, centre, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
  };
  const farthest = (REACH_SCREENS * (camera.width + camera.height)) / camera.scale;
  if (periapsis > farthest) return;
  const widest =
    apoapsis < farthest ? Math.PI : Math.acos(Math.max(-1, (semiLatus / farthest - 1) / eccentricity));
  // The sine crowds the points at the far end, where a thin orbit turns sharply.
  const anomalyAt = (i: number): number => widest * Math.sin(Math.PI * (i / CONIC_POINTS - 0.5));
  const points = Array.from({ length: CONIC_POINTS + 1 }, (_, i) => at(anomalyAt(i)));
  const colour = ink(picture.colourOf(bodies.id[selected]));
  trace(
    pen,
    points.flatMap(({ x, y }) => [x, y]),
  );
  // Dashes cost by the length of the line, seen or not.
  if (apoapsis < farthest / REACH_SCREENS) pen.setLineDash([5 * size, 6 * size]);
  strokeWith(pen, withAlpha(colour, daylight.peek() ? 0.9 : 0.6), 1.2 * size);
  pen.setLineDash([]);
  if (eccentricity < ROUND) return;
  for (const { x, y } of apoapsis < farthest ? [at(0), at(Math.PI)] : [at(0)]) {
    const reach = 4.5 * size;
    polygon(pen, [x - reach, y, x, y - reach, x + reach, y, x, y + reach], colour);
  }
}

/** What the line from the centre to the selected body has swept, interval by interval. */
export function drawAreas(picture: Picture): void {
  const { inspection, bodies, selected, pen, size } = picture;
  const centre = inspection.centreOf(selected);
  if (centre.length === 0) return;
  const interval = inspection.strobeTime.peek();
  const track: Track = [];
  for (const waypoint of wayAround(
    inspection.history.before(bodies),
    bodies.id[selected],
    centre.map((index) => bodies.id[index]),
  ))
    if (track.push(waypoint) > WINDOW_SAMPLES || waypoint.time < bodies.time - MOST_SECTORS * interval) break;
  const hub = placeFrom(picture, centre, { x: 0, y: 0 });
  const labels: (Point & { text: string })[] = [];
  for (const { number, edge, area, whole } of sweptSectors(track, interval, MOST_SECTORS)) {
    const rim = edge.map((waypoint) => placeFrom(picture, centre, waypoint));
    const colour = ink(SECTOR_COLOURS[number % 2]);
    polygon(
      pen,
      [hub, ...rim].flatMap(({ x, y }) => [x, y]),
      withAlpha(colour, number % 2 ? 0.2 : 0.32),
    );
    strokeWith(pen, withAlpha(colour, 0.7), 1);
    const middle = rim[rim.length >> 1];
    const at = { x: hub.x + (middle.x - hub.x) * 0.74, y: hub.y + (middle.y - hub.y) * 0.74 };
    const isClear = labels.every(
      (other) => Math.abs(other.x - at.x) > LABEL_ROOM_PX * size || Math.abs(other.y - at.y) > 15 * size,
    );
    if (whole && isClear && !picture.miniature && distance(hub, at) > 40)
      labels.push({ ...at, text: formatMeasure(inspection.units, 'area', area, 4) });
  }
  for (const { text, x, y } of labels) inkCaption(pen, text, x, y, PLAIN, 12 * size);
  const text = t('Each sector takes {time}', { time: formatMeasure(inspection.units, 'time', interval, 4) });
  picture.key.push({ text, colour: SECTOR_COLOURS[0], px: 0, look: 'bar' });
}
