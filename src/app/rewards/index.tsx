import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogOf, nameOf } from '../../core/catalog.ts';
import { formatCount } from '../../core/locale.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { goalsOf } from '../../games/achievements.ts';
import { findEntry, findModel } from '../../games/models.ts';
import type { HeroLook } from '../../games/rewards-contract.ts';
import { views } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { standings } from '../records.ts';
import { mapAddress, navigate, playAddress } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { achievementKey, type Statistics } from './logbook.ts';
import { Looks } from './looks.tsx';
import { Medal } from './medal.tsx';
import { logbook } from './page-logbook.ts';
import './rewards.css';

import { durationText } from '../daily.ts';
import { StarTally } from './star-tally.tsx';

const games = views.filter(({ sandbox }) => !sandbox);

function Achievements({ gameId }: { gameId: string }): JSX.Element | null {
  const { achievements } = goalsOf(gameId);
  const held = saves.trophies.earned.values.value;
  const isEarned = ({ id }: { id: string }): boolean => held.has(achievementKey(gameId, id));
  if (achievements.length === 0) return null;
  return (
    <section aria-labelledby="achievements">
      <header>
        <h2 id="achievements">{t('Achievements')}</h2>
        <p class="muted">
          {t('{earned} of {all}. Any of the game’s levels will do, without rewinding.', {
            earned: achievements.filter(isEarned).length,
            all: achievements.length,
          })}
        </p>
      </header>
      <ul class="achievements">
        {achievements.map((achievement) => {
          const { id, name, task, emblem, tryOn } = achievement;
          const level = findEntry(`${gameId}/${tryOn}`);
          const earned = isEarned(achievement);
          return (
            <li key={id} class={earned ? 'earned' : undefined}>
              <Medal emblem={emblem} earned={earned} />
              <div>
                <h3>{name}</h3>
                <p class="muted">{task}</p>
                {earned ? (
                  <span class="price">{t('Earned')}</span>
                ) : (
                  level && (
                    <a href={playAddress(level.id)}>{t('Try it on {level}', { level: nameOf(level) })}</a>
                  )
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function durationOf(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes === 0 ? `${Math.round(seconds)} s` : durationText(minutes);
}

function Figures({ model }: { model: GameModel }): JSX.Element {
  const { id } = model.game;
  const [statistics, setStatistics] = useState<Statistics>();
  useEffect(() => {
    const show = (): Promise<void> => logbook.statistics(id).then(setStatistics);
    void show()
      .then(() => logbook.catchUp(model))
      .then(show);
  }, [saves.records.all.value]);
  const records = standings();
  const levels = catalogOf(model).filter(({ world }) => world.kind !== 'endless');
  const count = (value = 0): string => formatCount(Math.floor(value));
  const figures = [
    [t('Levels won'), `${levels.filter((level) => records.get(level.id)?.won).length} / ${levels.length}`],
    [t('With all stars'), count(levels.filter((level) => records.get(level.id)?.stars === 3).length)],
    [t('Runs finished'), count(statistics?.runs)],
    [t('Runs won'), count(statistics?.wins)],
    [t('Time in play'), durationOf(statistics?.seconds ?? 0)],
    ...goalsOf(id).tallies.map((tally) => [tally.label, count(statistics?.tallies[tally.id])]),
  ];
  return (
    <section aria-labelledby="statistics">
      <h2 id="statistics">{t('Statistics')}</h2>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Rewards({ model, looks }: { model: GameModel; looks?: readonly HeroLook[] }): JSX.Element {
  const gameId = model.game.id;
  return (
    <Page title={t('Rewards')} back={mapAddress(gameId)} aside={<StarTally entries={catalogOf(model)} />}>
      <nav class="game-tabs" aria-label={t('Games')}>
        {games.map(({ card }) => (
          <button
            key={card.id}
            type="button"
            aria-current={card.id === gameId ? 'page' : undefined}
            onClick={() => navigate(`#/rewards/${card.id}`, { replace: true })}
          >
            {card.title}
          </button>
        ))}
      </nav>
      <div class="rewards">
        {looks && <Looks gameId={gameId} looks={looks} />}
        <Achievements gameId={gameId} />
        <Figures model={model} />
      </div>
    </Page>
  );
}

/** `#/rewards/<game>`, or without a game the one that was played last. */
export const loadScreen: ScreenLoader = async ({ path }) => {
  const find = (id?: string): (typeof games)[number] | undefined => games.find(({ card }) => card.id === id);
  const game = path[1]
    ? find(path[1].toLowerCase())
    : (find(saves.lastPlayed.value?.split('/')[0]) ?? games[0]);
  const model = game && findModel(game.card.id);
  if (!game || !model) throw new NotFound(t('There is no game at this address.'));
  const [rewards] = await Promise.all([game.loadRewards?.(), saves.trophies.earned.load()]);
  return {
    title: t('Rewards'),
    accent: game.card.accent,
    content: <Rewards model={model} looks={rewards?.looks} />,
  };
};
