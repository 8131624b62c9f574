import { loadLevel } from '../../core/catalog.ts';
import { valueAt } from '../../core/paths.ts';
import { shownText, storedText, t } from '../../core/words.ts';
import type { MissionScene } from '../../games/missions.ts';
import { findEntry } from '../../games/models.ts';
import { openMine } from '../editor/autosave.ts';
import { deletedScreen } from '../editor/deleted-screen.tsx';
import { NotFound, type Screen, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import type { Lab } from './experiment.ts';
import { Gallery } from './gallery.tsx';
import { loadLab } from './load-lab.ts';
import { missionScreen } from './mission/index.tsx';
import { SceneScreen, type SceneScreenProps } from './scene-screen.tsx';
import type { TableSource } from './table-address.ts';

/** A scene from anywhere. Unless it is for `editing`, it is valid, and opens paused on the bench or as a mission to do. */
export async function sceneScreen(
  json: object,
  how: Pick<SceneScreenProps, 'id' | 'editing'> = {},
): Promise<Screen> {
  if (!how.editing && valueAt(json, ['mission'])) return missionScreen(json as MissionScene);
  const lab = await loadLab();
  const editorKit = await lab.gameView.loadEditor();
  const title = shownText(String(valueAt(json, ['name']) || storedText('Untitled')));
  return {
    title,
    accent: lab.accent,
    content: <SceneScreen lab={lab} editorKit={editorKit} json={json} {...how} />,
  };
}

export async function tableScreen(source: TableSource): Promise<Screen> {
  const [{ model, kit, accent }, { TableForm }] = await Promise.all([loadLab(), import('./table-form.tsx')]);
  const title = t('Bodies from a table');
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
      t('This scene is not saved in this browser. To send a scene to a friend, use Share in the Lab.'),
    );
  return (await deletedScreen(id)) ?? sceneScreen(json as object, { id, editing: true });
}

export const loadScreen: ScreenLoader = async ({ path, state }) => {
  const lab = await loadLab();
  const [, first, second] = path;
  if (!first) return { title: t('Lab'), accent: lab.accent, content: <Gallery lab={lab} /> };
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
  if (!entry) throw new NotFound(t('The Lab has no experiment called “{name}”.', { name: first }));
  return sceneScreen(loadLevel(entry));
};
