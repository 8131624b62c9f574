import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { views } from '../../games/views.ts';
import { hasServer } from '../../platform/online/server.ts';
import type { ScreenLoader } from '../screen.ts';
import { Page } from './page.tsx';

function About(): JSX.Element {
  return (
    <Page title={t('About')} narrow>
      <div class="card stack">
        <p>
          {t(
            'Everything here moves by real physics, and the same moves always give the same result. That is why you can rewind a run, watch it again, or send it to a friend as a link.',
          )}
        </p>
        <p>
          {t(
            'You need no account, and nobody tracks you. What you save stays in this browser. After one visit, you can play with no internet.',
          )}
        </p>
        {hasServer.value && (
          <p>
            {t(
              'This site has a server too. It gets nothing from you until you choose to join a board, a group or a room, or to share something through it. You can download or delete all that it has.',
            )}
          </p>
        )}
        <h2>{t('Credits')}</h2>
        <p>{t('Each game is our remake of one that students made. The code, art and sound are all new.')}</p>
        <ul>{views.map(({ card }) => card.credit && <li key={card.id}>{card.credit}</li>)}</ul>
        <p>
          {t('The translations were made by an AI model, and native speakers have not reviewed them yet.')}
        </p>
        <p class="muted">
          {t('Orbicade is under the MIT licence. Its typeface is Outfit, under the SIL Open Font License.')}
        </p>
      </div>
    </Page>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: t('About'), content: <About /> });
