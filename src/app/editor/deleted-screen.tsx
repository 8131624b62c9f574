import { t } from '../../core/words.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { navigate } from '../route.ts';
import type { Screen } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { shownNameOf } from './names.ts';

/** What to show in place of one of My levels that has been deleted, as when Back leads to it. */
export async function deletedScreen(id: string): Promise<Screen | undefined> {
  const { myLevels } = saves;
  await myLevels.table.load();
  const draft = myLevels.deleted.value.find((each) => each.id === id);
  if (!draft) return undefined;
  const name = shownNameOf(draft.json);
  const restore = async (): Promise<void> => {
    const address = location.hash;
    await myLevels.restore(id);
    if (location.hash === address) navigate(address, { state: history.state, replace: true });
  };
  return {
    title: t('“{name}” is deleted', { name }),
    content: (
      <Page title={t('Deleted level')} back="#/edit" narrow>
        <div class="card stack">
          <p>{t('“{name}” is deleted. You can restore it for 30 days.', { name })}</p>
          <div class="row">
            <Button primary icon="undo" onClick={restore}>
              {t('Restore')}
            </Button>
            <Button href="#/edit">{t('My levels')}</Button>
          </div>
        </div>
      </Page>
    ),
  };
}
