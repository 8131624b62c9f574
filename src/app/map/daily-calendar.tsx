import type { JSX } from 'preact';
import { DAY_MS, weeksUpTo } from '../../core/daily.ts';
import { t } from '../../core/words.ts';
import { Icon } from '../../ui/icon.tsx';
import { wordsFor } from '../daily.ts';
import { MEDALS } from '../medals.ts';
import { dailyStreak } from '../records.ts';
import { Medal } from './daily-medals.tsx';
import { dailies, standingOn } from './daily-records.ts';

const WEEKS = 4;

const wasPlayed = (day: number): boolean => dailies.some((entry) => standingOn(day, entry).played);

function Day({ day, today }: { day: number; today: number }): JSX.Element {
  const played = wasPlayed(day);
  const medals = Math.max(...dailies.map((entry) => standingOn(day, entry).medals));
  const date = new Date(day * DAY_MS).getUTCDate();
  return (
    <td class={played ? 'played' : day > today ? 'coming' : undefined} aria-current={day === today && 'date'}>
      <span class="day-number">{date === 1 ? wordsFor(day, { month: 'short' }) : date}</span>
      {medals > 0 && <Medal rank={medals} />}
      {played && (
        <span class="visually-hidden">
          : {medals > 0 ? t('{metal} medal', { metal: MEDALS[medals - 1] }) : t('played')}
        </span>
      )}
    </td>
  );
}

/** The last weeks, with the days that were played joined up and the best medal of each. */
export function StreakCalendar({ today }: { today: number }): JSX.Element {
  const days = dailyStreak();
  const weeks = weeksUpTo(today, WEEKS);
  const advice = wasPlayed(today)
    ? t('Today counts!')
    : days > 0
      ? t('Play today to make it longer.')
      : t('Play one level here each day.');
  return (
    <section class={days > 0 ? 'streak lit' : 'streak'}>
      <header>
        <Icon name="flame" filled={days > 0} />
        <div>
          <h2>
            {days > 0
              ? t('{days, plural, one {#-day streak} other {#-day streak}}', { days })
              : t('Start a streak')}
          </h2>
          <p class="muted">{advice}</p>
        </div>
      </header>
      <table aria-label={t('The last {count} weeks', { count: WEEKS })}>
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th key={day} scope="col">
                {wordsFor(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <Day key={day} day={day} today={today} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
