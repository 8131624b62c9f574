import { indexOfBody } from '../../../core/body-index.ts';
import { lerp, type Point } from '../../../core/geometry.ts';
import { formatMeasure } from '../../../core/measures.ts';
import { t } from '../../../core/words.ts';
import { daylight, ink } from '../../../render/daylight.ts';
import { disc } from '../../../render/paint.ts';
import { drawFadingPath } from '../../../render/trail.ts';
import type { History } from '../history.ts';
import { type Pose, poseOf } from '../reference-frame.ts';
import type { Sample } from '../sample.ts';
import { between, strobes, type Track, trackInFrame } from '../tracks.ts';
import { FAINT, type Picture } from './picture.ts';

/** Shared among the bodies, so that many trails are short ones. */
const MOST_WAYPOINTS = 12_000;
const LONGEST_TRAIL_SAMPLES = 6000;
const SHORTEST_STROKE_PX = 3;
const LONGEST_STROKE_PX = 9;
const MOST_PIECES = 8;
/** More trails than this are drawn faintly. */
const FEW_TRAILS = 20;
const STROBED_BODIES = 12;
const MOST_DOTS = 60;

/** A run's bodies as they are drawn, and their past. */
interface Subject {
  bodies: Sample;
  history: History;
}

/** The ids of these bodies, and of the notable ones that have merged or gone in the meantime. */
function withDeparted(instants: readonly Sample[], ids: readonly number[], most: number): number[] {
  const all = new Set(ids);
  for (let i = 1; i < instants.length; i++) {
    const { count, id } = instants[i];
    if (count <= instants[i - 1].count) continue;
    for (let k = 0; k < count && all.size < most; k++)
      if (indexOfBody(instants[0], id[k]) < 0) all.add(id[k]);
  }
  return [...all];
}

/** By id, the tracks of these bodies in the chosen frame, and of departed ones while there are under `most`. */
export function tracksOf(
  picture: Picture,
  indices: readonly number[],
  duration: number,
  most: number,
  { bodies, history }: Subject = { bodies: picture.bodies, history: picture.inspection.history },
): [id: number, track: Track][] {
  const { frame, selected } = picture.inspection;
  const instants: Sample[] = [];
  const poses: Pose[] = [];
  for (const sample of history.before(bodies)) {
    const pose = poseOf(frame.peek(), sample);
    if (!pose) break;
    instants.push(sample);
    if (poses.push(pose) > LONGEST_TRAIL_SAMPLES || sample.time <= bodies.time - duration) break;
  }
  const ids = withDeparted(
    instants,
    indices.map((i) => bodies.id[i]),
    most,
  );
  const shared = poses.slice(0, Math.ceil(MOST_WAYPOINTS / ids.length));
  return ids.map((id) => {
    const track = trackInFrame(instants, id === selected.peek() ? poses : shared, id);
    const moved = picture.inspection.lastMoveOf(id);
    return [id, moved < 0 ? track : track.filter(({ time }, i) => i === 0 || time > moved)];
  });
}

/** A track as x0, y0, x1, y1, … on the screen: thinned where it is slow, and rounded where it is fast. */
export function strokeOf(picture: Picture, track: Track): number[] {
  const points: number[] = [];
  let last: Point = { x: Infinity, y: Infinity };
  for (let i = 0; i < track.length; i++) {
    const at = picture.project(track[i]);
    const px = Math.abs(at.x - last.x) + Math.abs(at.y - last.y);
    if (px < SHORTEST_STROKE_PX) continue;
    if (i > 0 && px > LONGEST_STROKE_PX && picture.isOnScreen(at)) {
      const [later, earlier] = [track[i - 1], track[i]];
      const speed = Math.max(Math.hypot(later.vx, later.vy), Math.hypot(earlier.vx, earlier.vy));
      const reachPx = speed * (later.time - earlier.time) * picture.camera.scale;
      // The curve is trusted only where the speeds at its ends fit its length: not over a jump or a near miss.
      const pieces =
        reachPx < 2 * px && reachPx > px / 2 ? Math.min(MOST_PIECES, Math.ceil(px / LONGEST_STROKE_PX)) : 1;
      for (let piece = 1; piece < pieces; piece++) {
        const { x, y } = picture.project(
          between(earlier, later, lerp(later.time, earlier.time, piece / pieces)),
        );
        points.push(x, y);
      }
    }
    points.push(at.x, at.y);
    last = at;
  }
  return points;
}

export function drawTrails(picture: Picture): void {
  const { selected, trailTime } = picture.inspection;
  const bold = daylight.peek() ? 1.35 : 1;
  const tracks = tracksOf(picture, picture.notable(), trailTime.peek(), FEW_TRAILS);
  for (const [id, track] of tracks) {
    const isSelected = id === selected.peek();
    const isMinor = tracks.length > FEW_TRAILS && !isSelected;
    const width = (isSelected ? 2.6 : isMinor ? 1 : 1.9) * picture.size * bold;
    drawFadingPath(
      picture.pen,
      strokeOf(picture, track),
      ink(picture.colourOf(id)),
      width,
      isMinor ? 0.5 : 0.95,
      0.2 * bold,
    );
  }
}

export function drawStrobe(picture: Picture): void {
  const { inspection, pen, size } = picture;
  const interval = inspection.strobeTime.peek();
  for (const [id, track] of tracksOf(
    picture,
    picture.notable(STROBED_BODIES),
    MOST_DOTS * interval,
    STROBED_BODIES,
  )) {
    let dots = 0;
    for (const flash of strobes(track, interval)) {
      const { x, y } = picture.project(flash);
      pen.globalAlpha = Math.min(0.9, 2 * (1 - dots / MOST_DOTS));
      disc(pen, x, y, 3.2 * size, ink(picture.colourOf(id)));
      if (++dots === MOST_DOTS) break;
    }
  }
  pen.globalAlpha = 1;
  const text = t('{time} apart', { time: formatMeasure(inspection.units, 'time', interval, 4) });
  picture.key.push({ text, colour: FAINT, px: 24, look: 'dots' });
}
