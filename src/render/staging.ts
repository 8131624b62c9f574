import { clamp, type Point, TAU } from '../core/geometry.ts';
import { nightSprite, planetSprite } from './celestial.ts';
import { glowSprite } from './glow.ts';
import { disc, radial, strokeWith, withAlpha } from './paint.ts';
import { bakedSprite, type Pen, type Sprite } from './sprite.ts';

/** Props and motions for the pictures that tell a story, which are painted without a camera. */

export function put(pen: Pen, sprite: Sprite, x: number, y: number, radius: number, angle = 0): void {
  const reach = radius * sprite.extent;
  const { a, b } = pen.getTransform();
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.drawImage(bakedSprite(sprite, 2 * reach * Math.hypot(a, b)), -reach, -reach, 2 * reach, 2 * reach);
  pen.restore();
}

export function shine(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  put(pen, glowSprite(colour), x, y, radius);
}

/** From 0 to 1 over a span of time, slowing as it arrives. */
export function arrival(seconds: number, from: number, to: number): number {
  return 1 - (1 - clamp((seconds - from) / (to - from), 0, 1)) ** 3;
}

/** Slow spokes of light behind whatever has been won. */
export function sunburst(pen: Pen, colour: string, { x, y }: Point, radius: number, seconds: number): void {
  const spokes = 14;
  pen.beginPath();
  for (let i = 0; i < spokes; i++) {
    const angle = (i * TAU) / spokes + seconds * 0.07;
    pen.moveTo(x, y);
    pen.arc(x, y, radius, angle, angle + TAU / spokes / 2.4);
  }
  pen.fillStyle = radial(pen, x, y, radius, [
    [0, withAlpha(colour, 0.4)],
    [1, withAlpha(colour, 0)],
  ]);
  pen.fill();
}

const BURSTS = [
  [-240, -110],
  [230, -130],
  [-110, -170],
  [330, 10],
  [-350, 20],
  [110, -180],
];
const BURST_SECONDS = 2.6;
const SPARKS = 22;

export function fireworks(pen: Pen, colours: readonly string[], seconds: number): void {
  for (const [i, [x, y]] of BURSTS.entries()) {
    const time = seconds / BURST_SECONDS - i / BURSTS.length;
    if (time < 0) continue;
    const age = time % 1;
    const colour = colours[(i + Math.floor(time)) % colours.length];
    const reach = (62 + 12 * (i % 3)) * arrival(age, 0, 0.8);
    pen.globalAlpha = Math.max(0, 1 - 1.25 * age * age);
    pen.beginPath();
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark * TAU) / SPARKS + i;
      const out = reach * (spark % 2 ? 1 : 0.66);
      const tail = out * (0.5 + 0.45 * age);
      pen.moveTo(x + tail * Math.cos(angle), y + tail * Math.sin(angle) + 18 * age * age);
      pen.lineTo(x + out * Math.cos(angle), y + out * Math.sin(angle) + 22 * age * age);
    }
    strokeWith(pen, colour, 2.4);
    pen.globalAlpha *= 0.5 * (1 - age);
    shine(pen, colour, x, y, 1 + 1.5 * reach);
  }
  pen.globalAlpha = 1;
}

/** A place on a tilted orbit round (0, 0), seen from the side. `depth` is 1 nearest the eye and −1 farthest. */
export function onOrbit(radius: number, angle: number): Point & { depth: number; heading: number } {
  const place = (at: number): Point => ({
    x: radius * Math.cos(at),
    y: radius * (0.36 * Math.sin(at) - 0.2 * Math.cos(at)),
  });
  // Anticlockwise on the screen, so that what passes in front goes left to right.
  const [here, ahead] = [place(-angle), place(-angle - 0.01)];
  return { ...here, depth: Math.sin(-angle), heading: Math.atan2(ahead.y - here.y, ahead.x - here.x) };
}

/** A streak that thins and fades along `pathAt`, from 0 at its head to 1 at its end. */
export function streak(
  pen: Pen,
  colour: string,
  width: number,
  pathAt: (back: number) => Point | false,
): void {
  const steps = 40;
  pen.save();
  pen.lineCap = 'butt';
  for (let i = 0; i < steps; i++) {
    const [from, to] = [pathAt(i / steps), pathAt((i + 1) / steps)];
    if (!from || !to) continue;
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    strokeWith(pen, withAlpha(colour, 0.85 * (1 - i / steps)), width * (1 - (0.8 * i) / steps));
  }
  pen.restore();
}

/** The hero flies laps of a world's landmark, passing behind it and before it. */
export function victoryLap(
  pen: Pen,
  seconds: number,
  landmark: Sprite,
  trail: string,
  paintHero: (place: ReturnType<typeof onOrbit>) => void,
): void {
  // It starts out hidden behind the landmark.
  const placeAt = (time: number): ReturnType<typeof onOrbit> => onOrbit(235, 0.85 * time + TAU / 4);
  const half = (isNear: boolean): void => {
    streak(pen, trail, 13, (back) => {
      const place = placeAt(seconds - Math.min(seconds, 3.4) * back);
      return (isNear ? place.depth > -0.1 : place.depth < 0.1) && place;
    });
    if (placeAt(seconds).depth >= 0 === isNear) paintHero(placeAt(seconds));
  };
  sunburst(pen, trail, { x: 0, y: 0 }, 420 * arrival(seconds, -0.1, 1.5), seconds);
  half(false);
  put(pen, landmark, 0, 0, 185 / landmark.extent);
  half(true);
}

/** A planet lit from the upper left, with a ring of this colour if it is given one. */
export function globeSprite(variant: number, ringColour?: string): Sprite {
  const paintRing = (pen: Pen, from: number): void => {
    if (!ringColour) return;
    for (const [radius, alpha, width] of [
      [1.34, 0.5, 0.07],
      [1.52, 0.9, 0.1],
      [1.68, 0.4, 0.035],
    ]) {
      pen.beginPath();
      pen.ellipse(0, 0, radius, radius * 0.3, -0.24, from, from + TAU / 2);
      strokeWith(pen, withAlpha(ringColour, alpha), width);
    }
  };
  return {
    extent: ringColour ? 1.75 : 1.5,
    paint(pen) {
      pen.lineCap = 'butt';
      paintRing(pen, TAU / 2);
      put(pen, planetSprite(variant), 0, 0, 1);
      put(pen, nightSprite, 0, 0, 1, -2.3);
      paintRing(pen, 0);
    },
  };
}

/** The top of a world so large that it is the ground, with its summit at (0, `top`). It fades into the night below. */
export function horizon(pen: Pen, top: number, [air, ground]: readonly [string, string]): void {
  const radius = 1100;
  const reach = radius + 70;
  disc(
    pen,
    0,
    top + radius,
    reach,
    radial(pen, 0, top + radius, reach, [
      [0.8, '#070b1e'],
      [(radius - 26) / reach, ground],
      [(radius - 1) / reach, air],
      [radius / reach, withAlpha(air, 0.5)],
      [(radius + 22) / reach, withAlpha(air, 0.16)],
      [1, withAlpha(air, 0)],
    ]),
  );
}
