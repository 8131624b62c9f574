import type { JSX } from 'preact';
import { weeksUpTo } from '../../core/daily.ts';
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
  const date = wordsFor(day, { day: 'numeric' });
  return (
    <td class={played ? 'played' : day > today ? 'coming' : undefined} aria-current={day === today && 'date'}>
      <span class="day-number">{date === '1' ? wordsFor(day, { month: 'short' }) : date}</span>
      {medals > 0 && <Medal rank={medals} />}
      {played && (
        <span class="visually-hidden">: {medals > 0 ? `${MEDALS[medals - 1]} medal` : 'played'}</span>
      )}
    </td>
  );
}

/** The last weeks, with the days that were played joined up and the best medal of each. */
export function StreakCalendar({ today }: { today: number }): JSX.Element {
  const days = dailyStreak();
  const weeks = weeksUpTo(today, WEEKS);
  const advice = wasPlayed(today)
    ? 'Today counts!'
    : days > 0
      ? 'Play today to make it longer.'
      : 'Play one level here each day.';
  return (
    <section class={days > 0 ? 'streak lit' : 'streak'}>
      <header>
        <Icon name="flame" filled={days > 0} />
        <div>
          <h2>{days > 0 ? `${days}-day streak` : 'Start a streak'}</h2>
          <p class="muted">{advice}</p>
        </div>
      </header>
      <table aria-label={`The last ${WEEKS} weeks`}>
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
