import type { GameModel } from '../../core/model.ts';
import { findModel } from '../../games/models.ts';
import { loadSceneKit, type ViewEntry, views } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import type { Lab } from './experiment.ts';

export async function loadLab(): Promise<Lab> {
  const { card, load } = views.find(({ sandbox }) => sandbox) as ViewEntry;
  const [{ view }, kit] = await Promise.all([load(), loadSceneKit(), saves.ready, saves.missionWork.load()]);
  return { model: findModel(card.id) as GameModel, gameView: view, kit, accent: card.accent };
}
