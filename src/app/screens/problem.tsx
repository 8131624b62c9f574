import { Button } from '../../ui/button.tsx';
import type { Screen } from '../screen.ts';
import { Page } from './page.tsx';

/** Shown in place of a screen that could not be opened. */
export function problemScreen(error: unknown): Screen {
  const title = 'This could not be opened';
  return {
    title,
    content: (
      <Page title={title} narrow>
        <div class="card stack">
          <p role="alert" class="problem">
            {error instanceof Error ? error.message : String(error)}
          </p>
          <div class="row">
            <Button primary icon="home" href="#/">
              Home
            </Button>
            <Button icon="retry" onClick={() => location.reload()}>
              Try again
            </Button>
          </div>
        </div>
      </Page>
    ),
  };
}
