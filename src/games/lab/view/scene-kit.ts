import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { FORMAT } from '../../../core/level.ts';
import { formatMeasure } from '../../../core/measures.ts';
import type { Measure } from '../../../core/units.ts';
import { storedText, t, tIn } from '../../../core/words.ts';
import { INTEGRATOR_NAMES, type IntegratorName } from '../../../physics/integrators/index.ts';
import type { Capture, Contender, SceneKit } from '../../scene-contract.ts';
import { type Scene, startingBodyCount } from '../model/scene.ts';
import { unitsOf } from '../model/units.ts';
import { changeKit } from './change-kit.ts';
import { carriedView } from './consequences.ts';
import { drawGoalRings } from './goal-rings.ts';
import { drawPointers } from './pointers.ts';
import { usualStep } from './scales.ts';
import { STARTERS } from './starters.ts';

/** Worded when they are read, since a saved plot has them in English. */
const METHODS: Record<IntegratorName, { label(): string; colour: string }> = {
  auto: { label: () => tIn('integrator', 'Adaptive'), colour: '#7ee8a2' },
  euler: { label: () => t('Euler'), colour: '#ff7b6b' },
  'semi-implicit-euler': { label: () => t('Semi-implicit Euler'), colour: '#ffd166' },
  leapfrog: { label: () => t('Leapfrog'), colour: '#6ec1ff' },
  rk4: { label: () => t('Runge–Kutta 4'), colour: '#d9a0ff' },
};
const CONTACTS: Record<Scene['contact'], string> = {
  pass: t('Bodies pass through each other.'),
  merge: t('Bodies merge when they touch.'),
  bounce: t('Bodies bounce off each other.'),
};
const UNIT_NOTES: Partial<Record<Scene['units'], string>> = {
  game: t("Lengths are in pixels (px); mu and qu are the games' units of mass and charge."),
  scaled: t('The units of length (lu), time (tu) and mass (mu) are any that give these constants.'),
};
const MINIATURE_BODIES = 1200;
/** Each contender runs the whole scene, and all its bodies are sampled. */
const MOST_RACING_BODIES = 96;

function method(scene: Scene): string {
  const units = unitsOf(scene);
  const stated = (symbol: string, measure: Measure, value: number): string =>
    value === 0 ? '' : `${symbol} = ${formatMeasure(units, measure, value, 5)}.`;
  const step = formatMeasure(units, 'time', scene.step, 5);
  return [
    t('{method} integrator, in steps of {step}.', { method: METHODS[scene.integrator].label(), step }),
    CONTACTS[scene.contact],
    stated('G', 'gravity', scene.gravity),
    stated('k', 'coulomb', scene.coulomb),
    stated('g', 'acceleration', scene.uniformGravityY),
    UNIT_NOTES[scene.units],
  ]
    .filter(Boolean)
    .join(' ');
}

function contenders(scene: Scene, stepFactor: number): Contender<Scene>[] {
  if (startingBodyCount(scene) > MOST_RACING_BODIES) return [];
  const step = scene.step * stepFactor;
  return INTEGRATOR_NAMES.map((integrator) => ({
    label: METHODS[integrator].label(),
    colour: METHODS[integrator].colour,
    level: { ...scene, integrator, step },
  }));
}

export function miniature(scene: Scene): Scene {
  const share = Math.min(1, MINIATURE_BODIES / startingBodyCount(scene));
  return {
    ...scene,
    recipes: scene.recipes.map((recipe) => ({ ...recipe, count: Math.ceil(recipe.count * share) })),
  };
}

function capture({ name, bodies, laws, nameAt, view }: Capture): object {
  const { gravity, coulomb, uniformGravityX, uniformGravityY, walls } = laws;
  return {
    format: FORMAT,
    game: 'lab',
    name,
    notice: storedText(
      'This is one moment of a game, with its forces and without its rules: nothing burns, explodes or is collected, and whatever the game steered is pinned where it stood.',
    ),
    gravity,
    coulomb,
    uniformGravityX,
    uniformGravityY,
    walls,
    step: SECONDS_PER_TICK,
    bodies: Array.from({ length: bodies.count }, (_, i) => ({
      name: nameAt(i),
      mass: bodies.mass[i],
      x: bodies.x[i],
      y: bodies.y[i],
      vx: bodies.vx[i],
      vy: bodies.vy[i],
      radius: bodies.radius[i],
      charge: bodies.charge[i],
      pinned: bodies.held[i] === 1,
    })),
    view,
  };
}

export const sceneKit: SceneKit<Scene> = {
  starters: STARTERS,
  changes: changeKit,
  unitsOf,
  bodyCount: startingBodyCount,
  usualStep,
  method,
  contenders,
  miniature,
  carriedView,
  drawPointers,
  drawGoalRings,
  capture,
};
