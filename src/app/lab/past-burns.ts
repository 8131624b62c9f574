import { formatMeasure } from '../../core/measures.ts';
import { ink, inkCaption } from '../../render/daylight.ts';
import { polygon } from '../../render/paint.ts';
import type { Picture } from '../inspector/draw/picture.ts';
import type { Hands } from './hands.ts';

const COLOUR = '#ffa24d';
const MOST_MARKED = 12;

/** Marks each push on the trail of its body, for as long as the trail lasts. */
export function drawPastBurns(picture: Picture, { level, kit, inspection }: Hands): void {
  const { history, trailTime, units, playfield } = inspection;
  const { viewport } = playfield.surface;
  const now = picture.bodies.time;
  const pushes = level.impulses.filter(
    (change) => change.time < now && change.time >= now - trailTime.peek() && kit.deltaVOf(change) > 0,
  );
  for (const push of pushes.slice(-MOST_MARKED)) {
    const { sampleTime } = history;
    const slot = push.time / sampleTime;
    // A body that was moved as well is where it was put only in the sample after.
    const sample = history.at((push.x === undefined ? Math.round(slot) : Math.floor(slot) + 1) * sampleTime);
    const place = sample && inspection.placeOf(kit.idOfName(level, push.body), sample);
    const at = place && picture.project(place);
    if (!at || !picture.isOnScreen(at)) continue;
    polygon(viewport.around(at), [0, -7, 5, 0, 0, 7, -5, 0], ink(COLOUR));
    const [text, size] = [formatMeasure(units, 'speed', kit.deltaVOf(push)), 12 * picture.size];
    const label = viewport.labels.beside(text, size, at, 17 * picture.size);
    const pen = viewport.inScreen();
    if (label) inkCaption(pen, text, label.x, label.y, COLOUR, size);
  }
}
