import { valueAt } from '../../core/paths.ts';
import { t } from '../../core/words.ts';
import { findModel } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { route as currentRoute, navigate, type Route, restate } from '../route.ts';
import { NotFound, type Screen, type ScreenLoader } from '../screen.ts';
import { openMine } from './autosave.ts';
import { deletedScreen } from './deleted-screen.tsx';
import { EditorScreen, editAddress } from './editor-screen.tsx';
import { MyLevels } from './my-levels.tsx';
import { shownNameOf } from './names.ts';

async function levelScreen(route: Route, id: string): Promise<Screen> {
  const level = await openMine(id);
  if (level === undefined)
    throw new NotFound(
      t('That level is saved in another browser. Its maker can send it with Share in the editor.'),
    );
  const gameId = String(valueAt(level, ['game']));
  const [model, entry] = [findModel(gameId), findView(gameId)];
  if (!model || !entry) throw new NotFound(t('This level is for a game that is not here.'));
  if (entry.sandbox) {
    if (currentRoute.peek() === route) navigate(`#/lab/my/${id}`, { replace: true });
    return listScreen();
  }
  const deleted = await deletedScreen(id);
  if (deleted) return deleted;
  const { view } = await entry.load();
  const kit = await view.loadEditor();
  return {
    title: t('Editing {name}', { name: shownNameOf(level) }),
    accent: entry.card.accent,
    content: <EditorScreen id={id} model={model} gameView={view} kit={kit} level={level as object} />,
  };
}

async function listScreen(): Promise<Screen> {
  await saves.myLevels.table.load();
  return { title: t('My levels'), content: <MyLevels /> };
}

export const loadScreen: ScreenLoader = async (route) => {
  const [, id] = route.path;
  if (id !== 'new') return id ? levelScreen(route, id) : listScreen();
  const level = valueAt(route.state, ['level']);
  if (!level) return listScreen();
  const copy = await saves.myLevels.create(level);
  // The address now names the copy, so that a reload or Back opens it and makes no other.
  if (currentRoute.peek() === route) restate(editAddress(copy), null);
  return levelScreen(route, copy);
};
