import type { JSX } from 'preact';
import { views } from '../../games/views.ts';
import type { ScreenLoader } from '../screen.ts';
import { Page } from './page.tsx';

function About(): JSX.Element {
  return (
    <Page title="About" narrow>
      <div class="card stack">
        <p>
          Orbicade runs on one exact physics engine. A run is only a level, a seed and your inputs, so it can
          be rewound, replayed, inspected, or sent to a friend as a link.
        </p>
        <p>
          There is no account and no tracking. All that you save stays in this browser, and after one visit
          everything works offline.
        </p>
        <h2>Credits</h2>
        <p>Each game re-creates one that was written by students, with none of its code, art or sound.</p>
        <ul>{views.map(({ card }) => card.credit && <li key={card.id}>{card.credit}</li>)}</ul>
        <p class="muted">
          Orbicade is under the MIT licence. Its typeface is Outfit, under the SIL Open Font License.
        </p>
      </div>
    </Page>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: 'About', content: <About /> });
