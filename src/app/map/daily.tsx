import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogEntry } from '../../core/catalog.ts';
import { isUnderWay } from '../../core/recording.ts';
import { catalog } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { DAY_MS, dailyKey } from '../../platform/storage/records.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { dateOf, dayNow } from '../daily.ts';
import { dailyPath, pathOf, shippedOf } from '../play/activity.ts';
import { savedVisits } from '../play/saved-visit.ts';
import { dailyStreak } from '../records.ts';
import { playAddress } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { LevelStop } from './level-stop.tsx';

/** One long timer would be late after the device has slept. */
const LOOK_AT_CLOCK_MS = 1000;

function useToday(): number {
  const [day, setDay] = useState(dayNow);
  useEffect(() => {
    const timer = setInterval(() => setDay(dayNow()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function DailyStop({ entry, name }: { entry: CatalogEntry; name: string }): JSX.Element {
  const seed = useToday();
  const special = {
    href: playAddress(dailyPath(entry)),
    name,
    seed,
    recordKey: dailyKey(entry.id, seed * DAY_MS),
  };
  return <LevelStop entry={entry} special={special} />;
}

const endless = catalog.filter(({ world }) => world.kind === 'endless');

const titleOf = (entry: CatalogEntry): string =>
  `${findView(entry.model.game.id)?.card.title}: ${entry.shipped.source.name}`;

interface Unfinished {
  entry: CatalogEntry;
  day: number;
}

/** The challenges with a run under way, the latest first. */
async function unfinishedDailies(): Promise<Unfinished[]> {
  const visits = await Promise.all(endless.map(({ model, id }) => savedVisits(saves.progress, model, id)));
  const dailies = visits.flat().flatMap(({ activity, recording }) => {
    const shipped = shippedOf(activity);
    return shipped?.kind === 'daily' && isUnderWay(recording.result)
      ? [[pathOf(shipped), shipped] as const]
      : [];
  });
  return [...new Map(dailies).values()].sort((a, b) => b.day - a.day);
}

function Dailies({ unfinished }: { unfinished: Unfinished[] }): JSX.Element {
  const today = useToday();
  const earlier = unfinished.filter(({ day }) => day !== today);
  const days = dailyStreak();
  const streak = days > 0 && (
    <span class="star-count">
      <Icon name="flame" filled /> {days}-day streak
    </span>
  );
  return (
    <Page title="Daily challenge" aside={streak}>
      <section class="world">
        <p class="muted">
          Everyone gets the same layouts until midnight UTC. Set a score on one each day to build a streak.
        </p>
        <ul class="stops roomy">
          {endless.map((entry) => (
            <DailyStop key={entry.id} entry={entry} name={titleOf(entry)} />
          ))}
        </ul>
      </section>
      {earlier.length > 0 && (
        <section class="world">
          <h2>Left unfinished</h2>
          <p class="muted">Each counts for its own day.</p>
          <div class="row">
            {earlier.map(({ entry, day }) => (
              <Button key={dailyPath(entry, day)} icon="play" href={playAddress(dailyPath(entry, day))}>
                {titleOf(entry)} · {dateOf(day)}
              </Button>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}

export const loadScreen: ScreenLoader = async () => ({
  title: 'Daily challenge',
  content: <Dailies unfinished={await unfinishedDailies()} />,
});
