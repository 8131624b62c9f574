import type { GameModel } from '../../core/model.ts';
import { worlds } from './levels/index.ts';
import { contactForces } from './model/contact-forces.ts';
import { game, type LabInput } from './model/game.ts';
import { nameOfId } from './model/names.ts';
import type { Scene } from './model/scene.ts';
import type { LabEvent, LabState } from './model/state.ts';

export const model: GameModel<Scene, LabState, LabInput, LabEvent> = {
  game,
  worlds,
  laws: (scene) => scene,
  contactForces,
  bodyName: (scene, state, index) => nameOfId(scene, state.bodies.id[index]),
};
