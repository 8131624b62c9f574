import type { JSX } from 'preact';
import type { CatalogEntry } from '../../core/catalog.ts';
import { DAY_MS } from '../../core/daily.ts';
import { dailyKey } from '../../platform/storage/records.ts';
import { dayNow } from '../daily.ts';
import { dailyPath } from '../play/activity.ts';
import { playAddress } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { useClock } from './daily-clock.ts';
import { LevelStop } from './level-stop.tsx';

export function DailyStop({ entry, name }: { entry: CatalogEntry; name: string }): JSX.Element {
  const seed = useClock(dayNow);
  const special = {
    href: playAddress(dailyPath(entry)),
    name,
    seed,
    recordKey: dailyKey(entry.id, seed * DAY_MS),
  };
  return <LevelStop entry={entry} special={special} />;
}

export const loadScreen: ScreenLoader = async () => (await import('./daily-page.tsx')).dailyScreen();
