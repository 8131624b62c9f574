import type { JSX } from 'preact';
import { type CatalogEntry, nameOf } from '../../core/catalog.ts';
import { formatCount } from '../../core/locale.ts';
import { isUnderWay } from '../../core/recording.ts';
import { shownText, t } from '../../core/words.ts';
import type { GameCard } from '../../games/view-contract.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { hasServer } from '../../platform/online/server.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { dayNow, timeLeft, wordsFor } from '../daily.ts';
import { MEDALS } from '../medals.ts';
import { dailyPath, pathOf, shippedOf } from '../play/activity.ts';
import { savedVisits } from '../play/saved-visit.ts';
import { playAddress } from '../route.ts';
import type { Screen } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import './daily.css';

import { sentenceCase } from '../../ui/labelled.tsx';
import { StreakCalendar } from './daily-calendar.tsx';
import { useClock } from './daily-clock.ts';
import { MedalRow } from './daily-medals.tsx';
import { dailies, standingOn } from './daily-records.ts';
import { Thumbnail } from './thumbnails.tsx';

const TITLE = t('Daily challenge');

interface Daily {
  entry: CatalogEntry;
  day: number;
}

const cardOf = (entry: CatalogEntry): GameCard => (findView(entry.model.game.id) as ViewEntry).card;

/** The challenges with a run under way, the latest first. */
async function unfinishedDailies(): Promise<Daily[]> {
  const visits = await Promise.all(dailies.map(({ model, id }) => savedVisits(saves.progress, model, id)));
  const unfinished = visits.flat().flatMap(({ activity, recording }) => {
    const shipped = shippedOf(activity);
    return shipped?.kind === 'daily' && isUnderWay(recording.result)
      ? [[pathOf(shipped), shipped] as const]
      : [];
  });
  return [...new Map(unfinished).values()].sort((a, b) => b.day - a.day);
}

function Puzzle({ entry, day }: Daily): JSX.Element {
  const { played, best, medals } = standingOn(day, entry);
  const href = playAddress(dailyPath(entry));
  const isPerfect = medals === MEDALS.length;
  const words = isPerfect
    ? t('Perfect! There is a new one tomorrow.')
    : played
      ? t('Solved! Can you get all three stars?')
      : shownText(entry.shipped.source.hint ?? '');
  return (
    <section class="daily-puzzle" style={{ '--accent': cardOf(entry).accent }}>
      <a class="daily-picture" href={href} tabIndex={-1} aria-label={t('Today’s puzzle')}>
        <Thumbnail entry={entry} seed={day} isLarge />
      </a>
      <div class="daily-puzzle-words">
        <h2>{t('Today’s puzzle')}</h2>
        <p class="muted">{words}</p>
        <MedalRow entry={entry} result={best} />
        <Button primary icon={played ? 'retry' : 'play'} href={href}>
          {played ? t('Play again') : t('Solve it')}
        </Button>
      </div>
    </section>
  );
}

function Challenge({ entry, day }: Daily): JSX.Element {
  const { played, best } = standingOn(day, entry);
  const card = cardOf(entry);
  const score = best
    ? t('Best {score}', { score: formatCount(best.score) })
    : played && t('Assisted: no medal');
  return (
    <li class="daily-challenge" style={{ '--accent': card.accent }}>
      <a href={playAddress(dailyPath(entry))}>
        <span class="daily-picture">
          <Thumbnail entry={entry} seed={day} />
          {score && <span class="star-count">{score}</span>}
        </span>
        <h3>
          <small>{card.title}</small> {nameOf(entry)}
        </h3>
        <MedalRow entry={entry} result={best} />
      </a>
    </li>
  );
}

function Today({ day }: { day: number }): JSX.Element {
  const left = useClock(() => timeLeft(Date.now()));
  return (
    <p class="daily-today">
      <strong>{sentenceCase(wordsFor(day, { weekday: 'long', day: 'numeric', month: 'long' }))}</strong>
      <span class="muted">
        <Icon name="clock" /> {t('{time} left', { time: left })}
      </span>
      <span class="muted">{t('Everyone gets the same levels today.')}</span>
    </p>
  );
}

function Dailies({ unfinished }: { unfinished: Daily[] }): JSX.Element {
  const today = useClock(dayNow);
  const earlier = unfinished.filter(({ day }) => day !== today);
  const ofKind = (kind: string): CatalogEntry[] => dailies.filter(({ world }) => world.kind === kind);
  return (
    <Page
      title={TITLE}
      aside={
        hasServer.value && (
          <Button
            icon="trophy"
            label={t('Today’s boards')}
            href={`#/boards/${ofKind('puzzle')[0].id}?day=${today}`}
          />
        )
      }
    >
      <div class="daily">
        <Today day={today} />
        {ofKind('puzzle').map((entry) => (
          <Puzzle key={entry.id} entry={entry} day={today} />
        ))}
        <StreakCalendar today={today} />
        <section class="daily-challenges">
          <h2 class="visually-hidden">{t('Score for medals')}</h2>
          <ul class="daily-list">
            {ofKind('endless').map((entry) => (
              <Challenge key={entry.id} entry={entry} day={today} />
            ))}
          </ul>
        </section>
        {earlier.length > 0 && (
          <section class="daily-unfinished row">
            <h2>{t('Finish an earlier day')}</h2>
            {earlier.map(({ entry, day }) => (
              <Button key={dailyPath(entry, day)} icon="play" href={playAddress(dailyPath(entry, day))}>
                {nameOf(entry)} · {wordsFor(day, { day: 'numeric', month: 'long' })}
              </Button>
            ))}
          </section>
        )}
      </div>
    </Page>
  );
}

export async function dailyScreen(): Promise<Screen> {
  return { title: TITLE, content: <Dailies unfinished={await unfinishedDailies()} /> };
}
