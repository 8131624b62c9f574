import * as v from 'valibot';
import { t } from '../../../core/words.ts';
import type { ChangeKit } from '../../scene-contract.ts';
import { lastTickOf } from '../mission/progress.ts';
import { type Change, changeSchema, deltaVOf, noChange } from '../model/change.ts';
import { afterImpulsesNow } from '../model/impulses.ts';
import { MAX_IMPULSES } from '../model/ranges.ts';
import { idOfName, type Scene, suitsItsBody } from '../model/scene.ts';
import { type LabEvent, type LabState, start } from '../model/state.ts';
import { step } from '../model/step.ts';

/** The tick in which a time falls, by the very products that the rules compare it with. */
function tickOf(scene: Scene, time: number): number {
  const nearest = Math.round(time / scene.step);
  return nearest * scene.step > time ? nearest - 1 : nearest;
}

function problemWith(scene: Scene, change: Change): string | undefined {
  if (!v.is(changeSchema, change)) return t('is too large');
  return suitsItsBody(scene, change) ? undefined : t('must be more than 0');
}

/** The adaptive integrator follows the same path with any step, and one long step costs far less than many short ones. */
function leap(scene: Scene, state: LabState, most: number): { ticks: number; events: LabEvent[] } {
  const { tick } = state;
  const events: LabEvent[] = [];
  const waits = scene.impulses.map(({ time }) => tickOf(scene, time) - tick).filter((wait) => wait >= 0);
  const ticks = scene.integrator === 'auto' ? Math.min(most, ...waits) : 1;
  if (ticks <= 1) step(scene, state, {}, events);
  else {
    step({ ...scene, step: ticks * scene.step, impulses: [] }, state, {}, events);
    if (!state.stopped) state.tick = tick + ticks;
  }
  return { ticks: state.tick - tick, events };
}

/** A swarm is laid out round a body as it was listed, so beside one the impulses must stay. */
function foldedIntoStart(scene: Scene): Scene {
  const first = scene.impulses.filter(({ time }) => time === 0);
  if (scene.recipes.length > 0 || first.every(({ forward, outward }) => forward || outward)) return scene;
  const { x, y, vx, vy, mass } = afterImpulsesNow(scene, start(scene, scene.seed)).bodies;
  return {
    ...scene,
    bodies: scene.bodies.map((body, i) => ({
      ...body,
      x: x[i],
      y: y[i],
      vx: vx[i],
      vy: vy[i],
      mass: mass[i],
    })),
    impulses: scene.impulses.filter(({ time }) => time > 0),
  };
}

export const changeKit: ChangeKit<Scene, LabState> = {
  most: MAX_IMPULSES,
  blank: noChange,
  deltaVOf,
  problemWith,
  idOfName,
  tickOf,
  lastTickOf: (scene) => (scene.mission ? lastTickOf(scene, scene.mission) : Infinity),
  afterChangesNow: afterImpulsesNow,
  leap,
  foldedIntoStart,
};
