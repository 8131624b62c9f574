import { t } from '../../core/words.ts';
import { isLoadFailure } from '../../platform/loading.ts';
import { Button } from '../../ui/button.tsx';
import type { Screen } from '../screen.ts';
import { Page } from './page.tsx';

function reasonOf(error: unknown): string {
  if (isLoadFailure(error))
    return t('This part of Orbicade did not arrive. Check your connection, then try again.');
  return error instanceof Error ? error.message : String(error);
}

/** Shown in place of a screen that could not be opened. */
export function problemScreen(error: unknown): Screen {
  const title = t('This could not be opened');
  return {
    title,
    content: (
      <Page title={title} narrow>
        <div class="card stack">
          <p role="alert" class="problem">
            {reasonOf(error)}
          </p>
          <div class="row">
            <Button primary icon="home" href="#/">
              {t('Home')}
            </Button>
            <Button icon="retry" onClick={() => location.reload()}>
              {t('Try again')}
            </Button>
          </div>
        </div>
      </Page>
    ),
  };
}
