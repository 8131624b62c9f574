import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { findView, type ViewEntry, views } from '../../games/views.ts';
import { pickFile } from '../../platform/files.ts';
import { hasServer } from '../../platform/online/server.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { BackupOffer } from '../backup-offer.tsx';
import { notices } from '../online/news.ts';
import { OPENED_TYPES, openFile } from '../open-file.ts';
import { dailyStreak, starsOf } from '../records.ts';
import { mapAddress, playAddress } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import './home.css';
import { useMenuMusic } from './page.tsx';

function Wordmark(): JSX.Element {
  return (
    <h1 class="wordmark" translate={false} aria-label="Orbicade">
      <svg viewBox="-60 -50 120 100" aria-hidden="true">
        <radialGradient id="wordmark-sun" cx=".38" cy=".34" r=".75">
          <stop stop-color="#fff6d6" />
          <stop offset=".5" stop-color="#ffc14d" />
          <stop offset="1" stop-color="#ff6ad5" />
        </radialGradient>
        <g transform="rotate(-24)" fill="none" stroke-width="4.5" stroke-linecap="round">
          <path d="M-57 0a57 19 0 0 1 114 0" stroke="#2f8fb0" />
          <circle r="37" fill="url(#wordmark-sun)" />
          <path d="M-57 0a57 19 0 0 0 114 0" stroke="#5ee6ff" />
          <circle class="wordmark-moon" r="7" fill="#fff" />
        </g>
      </svg>
      rbicade
    </h1>
  );
}

function GameCard({ card, sandbox }: ViewEntry): JSX.Element {
  const stars = starsOf(card.id);
  return (
    <li style={{ '--accent': card.accent }}>
      <a class="game-card" href={sandbox ? '#/lab' : mapAddress(card.id)}>
        <span class="game-art" aria-hidden="true">
          <card.Art />
        </span>
        <div>
          <h2>{card.title}</h2>
          <p>{card.tagline}</p>
        </div>
        {stars > 0 && (
          <span
            class="star-count"
            role="img"
            aria-label={t('{count, plural, one {# star} other {# stars}}', { count: stars })}
          >
            <Icon name="star" filled /> {stars}
          </span>
        )}
      </a>
    </li>
  );
}

const withCount = (label: string, count: number): string => (count > 0 ? `${label} · ${count}` : label);

function Home(): JSX.Element {
  useMenuMusic();
  const lastPlayed = saves.lastPlayed.value;
  const lastGame = lastPlayed && findView(lastPlayed.split('/')[0]);
  const streak = dailyStreak();
  return (
    <main class="page home">
      {/* A globe needs no reading. The language is the first of the settings. */}
      <span class="home-language">
        <Button icon="globe" label={t('Language')} href="#/settings" />
      </span>
      <MuteButton />
      <header class="hero">
        <Wordmark />
        <p>{t('Real gravity. Three games. One lab.')}</p>
        <div class="row" style={{ '--accent': lastGame ? lastGame.card.accent : undefined }}>
          <Button
            primary
            icon="play"
            href={playAddress(lastGame ? lastPlayed : `${views[0].card.firstLevel}?start`)}
          >
            {lastGame ? t('Continue') : t('Play')}
          </Button>
          <Button icon={streak > 0 ? 'flame' : 'calendar'} href="#/daily">
            {withCount(t('Daily'), streak)}
          </Button>
          {hasServer.value && (
            <Button icon="people" href="#/friends">
              {withCount(t('Friends'), notices.value.length)}
            </Button>
          )}
        </div>
      </header>
      <BackupOffer />
      <ul class="game-cards">
        {views.map((entry) => (
          <GameCard key={entry.card.id} {...entry} />
        ))}
      </ul>
      <nav class="row home-links" aria-label={t('More')}>
        <Button icon="star" href="#/rewards">
          {t('Rewards')}
        </Button>
        <Button icon="edit" href="#/edit">
          {t('Level editor')}
        </Button>
        <Button icon="bulb" href="#/bots">
          {t('Bot workshop')}
        </Button>
        <Button icon="open" onClick={() => pickFile(openFile, OPENED_TYPES)}>
          {t('Open a file')}
        </Button>
        <Button icon="settings" href="#/settings">
          {t('Settings')}
        </Button>
        <Button icon="info" href="#/about">
          {t('About')}
        </Button>
      </nav>
    </main>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: '', content: <Home /> });
