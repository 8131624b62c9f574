import type { JSX } from 'preact';
import { views } from '../../games/views.ts';
import { Button } from '../../ui/button.tsx';
import { mapAddress, playAddress } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { useMenuMusic } from './page.tsx';

function Home(): JSX.Element {
  useMenuMusic();
  return (
    <main class="page home">
      <header class="hero">
        <h1>Orbicade</h1>
        <Button primary icon="play" href={playAddress(views[0].card.firstLevel)}>
          Play
        </Button>
      </header>
      <ul class="game-cards">
        {views.map(({ card, sandbox }) => (
          <li key={card.id} style={{ '--accent': card.accent }}>
            <a class="game-card" href={sandbox ? '#/lab' : mapAddress(card.id)}>
              <span class="game-art">
                <card.Art />
              </span>
              <h2>{card.title}</h2>
              <p>{card.tagline}</p>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: '', content: <Home /> });
