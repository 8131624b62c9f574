import type { JSX } from 'preact';
import type { CatalogEntry } from '../../core/catalog.ts';
import { catalog } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { dailyKey } from '../../platform/storage/records.ts';
import { Icon } from '../../ui/icon.tsx';
import { dailyAddress, dailySeed } from '../daily.ts';
import { dailyStreak, standings } from '../records.ts';
import type { ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { LevelStop } from './level-stop.tsx';

export function DailyStop({ entry, name }: { entry: CatalogEntry; name: string }): JSX.Element {
  const special = { href: dailyAddress(entry.id), name, seed: dailySeed() };
  return <LevelStop entry={entry} standing={standings().get(dailyKey(entry.id))} special={special} />;
}

function Dailies(): JSX.Element {
  const days = dailyStreak();
  const streak = days > 0 && (
    <span class="star-count">
      <Icon name="flame" filled /> {days}-day streak
    </span>
  );
  const endless = catalog.filter(({ world }) => world.kind === 'endless');
  return (
    <Page title="Daily challenge" aside={streak}>
      <section class="world">
        <p class="muted">
          Everyone gets the same layouts until midnight UTC. Play one to its end each day to build a streak.
        </p>
        <ul class="stops roomy">
          {endless.map((entry) => (
            <DailyStop
              key={entry.id}
              entry={entry}
              name={`${findView(entry.model.game.id)?.card.title}: ${entry.shipped.source.name}`}
            />
          ))}
        </ul>
      </section>
    </Page>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: 'Daily challenge', content: <Dailies /> });
