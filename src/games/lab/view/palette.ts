import type { Point } from '../../../core/geometry.ts';
import { sunSprite } from '../../../render/celestial.ts';
import { disc } from '../../../render/paint.ts';
import type { Sprite } from '../../../render/sprite.ts';
import type { PaletteItem } from '../../editor-contract.ts';
import type { Scene } from '../model/scene.ts';
import { coulombFor, type Scales, scalesOf } from './scales.ts';
import { ballSprite, minusSprite, plusSprite } from './sprites.ts';

const POSITIVE = '#ff7b6b';
const NEGATIVE = '#6ec1ff';
const BELT_BODIES = 600;

const tidy = (value: number): number => Number(value.toPrecision(2));

function signed(colour: string, sign: Sprite): Sprite {
  return {
    extent: 1.3,
    paint(pen) {
      ballSprite(colour).paint(pen);
      sign.paint(pen);
    },
  };
}

const beltIcon: Sprite = {
  extent: 1,
  paint(pen) {
    for (let i = 0; i < 40; i++) {
      const reach = 0.55 + 0.35 * ((i * 0.38) % 1);
      disc(pen, reach * Math.cos(i * 2.4), reach * Math.sin(i * 2.4), 0.06, '#d5dbe8');
    }
  },
};

function freeName(scene: Scene, stem: string): string {
  const taken = new Set(scene.bodies.map(({ name }) => name));
  let count = 1;
  while (taken.has(`${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

function bodyItem(
  label: string,
  icon: Sprite,
  values: (scales: Scales, scene: Scene) => object,
): PaletteItem<Scene> {
  return {
    label,
    icon,
    list: () => ['bodies'],
    pulls: 'velocity',
    create: ({ x, y }, scene) => ({ name: freeName(scene, label), x, y, ...values(scalesOf(scene), scene) }),
  };
}

/** Under gravity a light body is a planet beside a sun; elsewhere it is a ball beside a larger ball. */
function lightBody({ mass, span }: Scales, scene: Scene): { mass: number; radius: number } {
  return {
    mass: tidy(scene.gravity > 0 ? mass / 1000 : mass / 4),
    radius: tidy(span / (scene.gravity > 0 ? 120 : 45)),
  };
}

/** Like the scene's own charged bodies or, for a first one, charged so that two of them visibly interact. */
function chargedBody(sign: number, colour: string): (scales: Scales, scene: Scene) => object {
  return (scales, scene) => {
    const like = scene.bodies.findLast(({ charge }) => charge !== 0);
    const { mass, radius } = like ?? lightBody(scales, scene);
    const charge =
      like?.charge ?? tidy(scales.speed * Math.sqrt((mass * scales.span) / 20 / coulombFor(scene)));
    return { mass, radius, colour, charge: sign * Math.abs(charge) };
  };
}

function belt(at: Point, scene: Scene): object {
  const { span, mass } = scalesOf(scene);
  const host = scene.bodies.find((body) => body.mass === mass && body.name);
  const radius = host ? Math.hypot(at.x - host.x, at.y - host.y) : span / 6;
  const place = host ? { around: host.name } : { ...at, mass: tidy(mass), bodyRadius: tidy(span / 500) };
  return {
    kind: 'belt',
    count: BELT_BODIES,
    innerRadius: tidy(0.85 * radius),
    outerRadius: tidy(1.15 * radius),
    ...place,
  };
}

export const palette: PaletteItem<Scene>[] = [
  bodyItem('Light body', { ...ballSprite('#7ee8a2'), extent: 1.5 }, lightBody),
  bodyItem('Heavy body', sunSprite('#ffd166'), ({ mass, span }) => ({ mass, radius: tidy(span / 40) })),
  bodyItem('Test particle', { ...ballSprite('#d5dbe8'), extent: 3 }, () => ({ mass: 0 })),
  bodyItem('Positive', signed(POSITIVE, plusSprite), chargedBody(1, POSITIVE)),
  bodyItem('Negative', signed(NEGATIVE, minusSprite), chargedBody(-1, NEGATIVE)),
  { label: 'Belt', icon: beltIcon, list: () => ['recipes'], create: belt },
];
