import { type Burn, type BurnAxes, burnAxes, type Projection, placeAt } from '../core/flight-plan.ts';
import { distance, length, type Point } from '../core/geometry.ts';
import { tIn } from '../core/words.ts';

/** How a projection's places lie on the screen. */
export interface Lens {
  toScreen(place: Point): Point;
  /** CSS pixels to a unit of length, and to a pixel of a mark. */
  scale: number;
  uiScale: number;
}

/** An arrow that pulls a burn one way. `at` and `way` are on the screen. */
export interface Handle {
  axis: keyof BurnAxes;
  sign: 1 | -1;
  label: string;
  at: Point;
  way: Point;
}

export const HANDLE_PX = { away: 52, reach: 24, perStep: 7 };
const HANDLES = [
  ['along', 1, tIn('burn', 'Faster')],
  ['along', -1, tIn('burn', 'Slower')],
  ['across', 1, tIn('burn', 'Out')],
  ['across', -1, tIn('burn', 'In')],
] as const;
/** Of two laps through one place, a drag stays on the nearer in time: this many px count as all of the path. */
const OTHER_LAP_PX = 24;

export function handlesOf(path: Projection, { tick }: Burn, lens: Lens): Handle[] {
  const place = placeAt(path, tick);
  const arrival = Math.max(path.firstTick + 1, Math.min(tick, path.lastTick));
  const [from, to] = [placeAt(path, arrival - 1), placeAt(path, arrival)];
  const axes = path.axesAt?.(tick) ?? burnAxes(place, { x: to.x - from.x, y: to.y - from.y });
  const middle = lens.toScreen(place);
  return HANDLES.map(([axis, sign, label]) => {
    // A pixel's length, which rounding cannot swallow at any scale.
    const reach = sign / lens.scale;
    const tip = lens.toScreen({ x: place.x + reach * axes[axis].x, y: place.y + reach * axes[axis].y });
    const size = length(tip.x - middle.x, tip.y - middle.y);
    const way = { x: (tip.x - middle.x) / size, y: (tip.y - middle.y) / size };
    const away = HANDLE_PX.away * lens.uiScale;
    return { axis, sign, label, way, at: { x: middle.x + way.x * away, y: middle.y + way.y * away } };
  });
}

/** The tick, from `from` on, at which a path is nearest a point of the screen, favouring those near `about`. */
export function tickNear(
  path: Projection,
  point: Point,
  lens: Lens,
  from: number,
  about: number,
): { tick: number; px: number } {
  const best = { tick: from, px: Infinity };
  let least = Infinity;
  const stride = Math.ceil((path.lastTick - from + 1) / 1000);
  for (let tick = from; tick <= path.lastTick; tick += stride) {
    const px = distance(lens.toScreen(placeAt(path, tick)), point);
    const cost = px + (OTHER_LAP_PX * Math.abs(tick - about)) / (path.lastTick - from + 1);
    if (cost < least) [least, best.tick, best.px] = [cost, tick, px];
  }
  return best;
}
