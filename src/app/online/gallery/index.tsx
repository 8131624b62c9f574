import { t } from '../../../core/words.ts';
import { levelOf, openJson } from '../../../documents/document.ts';
import { models } from '../../../games/models.ts';
import { client } from '../../../platform/online/index.ts';
import type { Route } from '../../route.ts';
import type { Screen, ScreenLoader } from '../../screen.ts';
import { documentScreen } from '../../screens/open.tsx';
import { itemAddress } from '../addresses.ts';
import { fetchedOnce, wayBack } from '../fetched-screen.ts';
import { wordsOf } from '../problems.ts';
import { sendsRuns } from '../sending.ts';
import { BrowsePage } from './browse-page.tsx';
import { ItemPage } from './item-page.tsx';
import { PackPage } from './pack-page.tsx';
import { noteSeen } from './seen.ts';

async function playScreen(route: Route, id: string): Promise<Screen> {
  const [item, json] = await fetchedOnce(route, () => {
    const player = client.player.peek();
    // A count that is lost is no reason to keep anyone from playing.
    if (player && sendsRuns(player)) client.call('countPlay', { item: id }).catch(wordsOf);
    return Promise.all([client.call('item', { item: id }), client.call('itemDocument', { item: id })]);
  });
  const document = openJson(json, models);
  await noteSeen(item, document.model, levelOf(document));
  return documentScreen(route, document, { leave: wayBack(itemAddress(id)) });
}

export const loadScreen: ScreenLoader = (route) => {
  const [, first, second] = route.path.map((part) => part.replace(/\W+$/, ''));
  const title = t('Gallery');
  if (!first) return { title, content: <BrowsePage query={route.query} /> };
  if (first === 'packs' && second) return { title, content: <PackPage id={second} /> };
  return second === 'play' ? playScreen(route, first) : { title, content: <ItemPage id={first} /> };
};
