import { distance, lerp, type Point } from '../../../core/geometry.ts';
import type { Measure } from '../../../core/units.ts';
import { shownText, storedText, t, tIn } from '../../../core/words.ts';
import { sunSprite } from '../../../render/celestial.ts';
import { disc } from '../../../render/paint.ts';
import type { Sprite } from '../../../render/sprite.ts';
import type { PaletteItem } from '../../editor-contract.ts';
import type { Recipe, Scene } from '../model/scene.ts';
import { roundAsShown } from './field-units.ts';
import { coulombFor, type Scales, scalesOf } from './scales.ts';
import { ballSprite, minusSprite, plusSprite } from './sprites.ts';

/** Over 1,000, where the multipole sum takes over. A smaller swarm with mass is followed exactly, and far more slowly. */
const SWARM_BODIES = 1200;
const ICON_DOTS = 56;
/** On circular orbits, a swarm with no heavy core breaks into clumps within one turn. */
const HOT = { spin: -0.7, scatter: 0.8 };

const tidy = (scene: Scene, measure: Measure, value: number): number =>
  roundAsShown(scene, measure, value, 2);

function signed(colour: string, sign: Sprite): Sprite {
  return {
    extent: 1.3,
    paint(pen) {
      ballSprite(colour).paint(pen);
      sign.paint(pen);
    },
  };
}

function swarmIcon(inner: number, crowding: number): Sprite {
  return {
    extent: 1,
    paint(pen) {
      for (let i = 0; i < ICON_DOTS; i++) {
        const reach = lerp(inner, 0.92, (i / ICON_DOTS) ** crowding);
        disc(pen, reach * Math.cos(i * 2.4), reach * Math.sin(i * 2.4), 0.055, '#8b99c9');
      }
    },
  };
}

function freeName(scene: Scene, stem: string): string {
  const taken = new Set(scene.bodies.map(({ name }) => name));
  let count = 1;
  while (taken.has(`${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

/** `stem` is a `storedText`, since the new body's name is made of it. */
function bodyItem(
  stem: string,
  icon: Sprite,
  values: (scales: Scales, scene: Scene) => object,
): PaletteItem<Scene> {
  return {
    label: shownText(stem),
    icon,
    list: () => ['bodies'],
    pulls: 'velocity',
    create: ({ x, y }, scene) => ({ name: freeName(scene, stem), x, y, ...values(scalesOf(scene), scene) }),
  };
}

/** Under gravity a light body is a planet beside a sun; elsewhere it is a ball beside a larger ball. */
function lightBody({ mass, span }: Scales, scene: Scene): { mass: number; radius: number } {
  return {
    mass: tidy(scene, 'mass', scene.gravity > 0 ? mass / 1000 : mass / 4),
    radius: tidy(scene, 'length', span / (scene.gravity > 0 ? 120 : 45)),
  };
}

/** Like the scene's own charged bodies or, for a first one, charged so that two of them visibly interact. */
function chargedBody(sign: number, colour: string): (scales: Scales, scene: Scene) => object {
  return (scales, scene) => {
    const like = scene.bodies.findLast(({ charge }) => charge !== 0);
    const { mass, radius } = like ?? lightBody(scales, scene);
    const charge =
      like?.charge ??
      tidy(scene, 'charge', scales.speed * Math.sqrt((mass * scales.span) / 20 / coulombFor(scene)));
    return { mass, radius, colour, charge: sign * Math.abs(charge) };
  };
}

function chargeItem(stem: string, sign: number, colour: string, mark: Sprite): PaletteItem<Scene> {
  return {
    ...bodyItem(stem, signed(colour, mark), chargedBody(sign, colour)),
    alongside: (scene) => [{ path: ['coulomb'], value: coulombFor(scene) }],
  };
}

/** Bodies that pull on each other, and have a size so that close pairs do not fling each other out. */
function looseSwarm({ x, y }: Point, scene: Scene): object {
  const { span, mass } = scalesOf(scene);
  return {
    x,
    y,
    mass: tidy(scene, 'mass', mass / 4),
    bodyRadius: tidy(scene, 'length', span / 500),
    outerRadius: tidy(scene, 'length', span / 8),
    scatter: 0.05,
  };
}

/** Massless bodies around the heaviest one, reaching to the place that was pressed. */
function swarmAround(at: Point, scene: Scene, inner: number, outer: number): object {
  const scales = scalesOf(scene);
  const host = scene.bodies.find(({ mass, name }) => mass === scales.mass && name);
  if (!host) return looseSwarm(at, scene);
  const reach = distance(at, host);
  return {
    around: host.name,
    innerRadius: tidy(scene, 'length', inner * reach),
    outerRadius: tidy(scene, 'length', outer * reach),
  };
}

function swarmItem(
  kind: Recipe['kind'],
  label: string,
  icon: Sprite,
  values: (at: Point, scene: Scene) => object,
): PaletteItem<Scene> {
  return {
    label,
    icon,
    list: () => ['recipes'],
    create: (at, scene) => ({ kind, count: SWARM_BODIES, ...values(at, scene) }),
  };
}

export const palette: PaletteItem<Scene>[] = [
  bodyItem(storedText('Light body'), { ...ballSprite('#7ee8a2'), extent: 1.5 }, lightBody),
  bodyItem(storedText('Heavy body'), sunSprite('#ffd166'), ({ mass, span }, scene) => ({
    mass,
    radius: tidy(scene, 'length', span / 40),
  })),
  bodyItem(storedText('Test particle'), { ...ballSprite('#d5dbe8'), extent: 3 }, () => ({ mass: 0 })),
  chargeItem(storedText('Positive'), 1, '#ff7b6b', plusSprite),
  chargeItem(storedText('Negative'), -1, '#6ec1ff', minusSprite),
  swarmItem('belt', tIn('asteroids', 'Belt'), swarmIcon(0.62, 1), (at, scene) =>
    swarmAround(at, scene, 0.85, 1.15),
  ),
  swarmItem('disc', t('Disc'), swarmIcon(0.2, 0.6), (at, scene) => swarmAround(at, scene, 0.25, 1)),
  swarmItem('galaxy', t('Galaxy'), swarmIcon(0, 1.8), (at, scene) => ({ ...looseSwarm(at, scene), ...HOT })),
];
