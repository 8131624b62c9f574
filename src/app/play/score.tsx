import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import { reducedMotion } from '../../platform/settings.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Icon } from '../../ui/icon.tsx';
import { STAR_CHIME } from '../sounds.ts';

const COUNT_UP_SECONDS = 0.7;
const MS_PER_STAR = 260;
const STAR_PITCHES = [1, 1.26, 1.5];

export function CountUp({ to }: { to: number }): JSX.Element {
  const [elapsed, setElapsed] = useState(reducedMotion.value ? COUNT_UP_SECONDS : 0);
  const done = elapsed >= COUNT_UP_SECONDS;
  useEffect(
    () => (done ? undefined : everyFrame((seconds) => setElapsed((before) => before + seconds))),
    [done],
  );
  const shown = done ? to : Math.round(to * (1 - (1 - elapsed / COUNT_UP_SECONDS) ** 3));
  return <strong class="final-score">{formatCount(shown)}</strong>;
}

interface StarsProps {
  stars: readonly { label?: string; earned: boolean }[];
  chime: boolean;
}

/** The three stars of a result, arriving one by one. */
export function ResultStars({ stars, chime }: StarsProps): JSX.Element {
  useEffect(() => {
    const ring = (i: number): void =>
      void (chime && stars[i].earned && playSound(STAR_CHIME, { pitch: STAR_PITCHES[i] }));
    const timers = stars.map((_, i) => setTimeout(ring, (i + 1) * MS_PER_STAR, i));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <ul class="result-stars">
      {stars.map(({ label, earned }, i) => (
        <li
          key={i}
          class={earned ? 'earned' : undefined}
          style={{ '--delay': `${(i + 0.6) * MS_PER_STAR}ms` }}
        >
          <Icon name="star" filled={earned} />
          <span class="visually-hidden">{earned ? t('Star earned') : t('Star missed')}</span>
          {label}
        </li>
      ))}
    </ul>
  );
}
