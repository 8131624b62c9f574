import { loadLevel } from '../../core/catalog.ts';
import type { GameModel } from '../../core/model.ts';
import { valueAt } from '../../core/paths.ts';
import { findEntry, findModel } from '../../games/models.ts';
import { loadSceneKit, type ViewEntry, views } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { openMine } from '../editor/autosave.ts';
import { deletedScreen } from '../editor/deleted-screen.tsx';
import { NotFound, type Screen, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import type { Lab } from './experiment.ts';
import { Gallery } from './gallery.tsx';
import { SceneScreen, type SceneScreenProps } from './scene-screen.tsx';
import type { TableSource } from './table-address.ts';

async function loadLab(): Promise<Lab> {
  const { card, load } = views.find(({ sandbox }) => sandbox) as ViewEntry;
  const [{ view }, kit] = await Promise.all([load(), loadSceneKit(), saves.ready]);
  return { model: findModel(card.id) as GameModel, gameView: view, kit, accent: card.accent };
}

/** A scene from anywhere. It opens paused on the bench, unless it is for `editing`. */
export async function sceneScreen(
  json: object,
  how: Pick<SceneScreenProps, 'id' | 'editing'> = {},
): Promise<Screen> {
  const lab = await loadLab();
  const editorKit = await lab.gameView.loadEditor();
  const title = String(valueAt(json, ['name']) || 'Untitled');
  return {
    title,
    accent: lab.accent,
    content: <SceneScreen lab={lab} editorKit={editorKit} json={json} {...how} />,
  };
}

export async function tableScreen(source: TableSource): Promise<Screen> {
  const [{ model, kit, accent }, { TableForm }] = await Promise.all([loadLab(), import('./table-form.tsx')]);
  const title = 'Bodies from a table';
  const content = (
    <Page title={title} back="#/lab" narrow>
      <TableForm model={model} kit={kit} source={source} />
    </Page>
  );
  return { title, accent, content };
}

async function myScene({ model }: Lab, id: string): Promise<Screen> {
  const json = await openMine(id);
  if (valueAt(json, ['game']) !== model.game.id)
    throw new NotFound(
      'This scene is not saved in this browser. To send a scene to a friend, use Share in the Lab.',
    );
  return (await deletedScreen(id)) ?? sceneScreen(json as object, { id, editing: true });
}

export const loadScreen: ScreenLoader = async ({ path, state }) => {
  const lab = await loadLab();
  const [, first, second] = path;
  if (!first) return { title: 'Lab', accent: lab.accent, content: <Gallery lab={lab} /> };
  const slug = first.toLowerCase();
  if (slug === 'my' && second) return myScene(lab, second);
  if (slug === 'table')
    return tableScreen((valueAt(state, ['table']) as TableSource | undefined) ?? { text: '' });
  const { starters } = lab.kit;
  if (slug === 'new')
    return sceneScreen((starters.find((starter) => starter.slug === second) ?? starters[0]).json, {
      editing: true,
    });
  const entry = findEntry(`${lab.model.game.id}/${slug}`);
  if (!entry) throw new NotFound(`The Lab has no experiment called “${first}”.`);
  return sceneScreen(loadLevel(entry));
};
