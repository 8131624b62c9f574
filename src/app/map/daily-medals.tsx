import type { JSX } from 'preact';
import type { CatalogEntry } from '../../core/catalog.ts';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { MEDAL_SCORES, MEDALS, medalsFor } from '../medals.ts';
import './daily-medals.css';

/** A disc, a hexagon and a star, so that colour is not the only difference. */
const SHAPES = [
  'M16 12a11 11 0 1 0 .01 0z',
  'M16 10.5l11 6.3v12.4l-11 6.3-11-6.3V16.8z',
  'M16 9l4.6 7.7 8.7 2-5.9 6.7.8 8.9-8.2-3.5-8.2 3.5.8-8.9-5.9-6.7 8.7-2z',
];

/** `rank` is 1 for bronze to 3 for gold. */
export function Medal({ rank, earned = true }: { rank: number; earned?: boolean }): JSX.Element {
  const shape = SHAPES[rank - 1];
  return (
    <svg class={earned ? 'medal earned' : 'medal'} data-rank={rank} viewBox="0 0 32 37" aria-hidden="true">
      <path class="medal-ribbon" d="M5 1h8l3 6 3-6h8l-8 15h-6z" />
      <path class="medal-rim" d={shape} />
      <path class="medal-face" d={shape} transform="matrix(.62 0 0 .62 6.08 8.74)" />
    </svg>
  );
}

interface MedalRowProps {
  entry: CatalogEntry;
  /** Made without help. */
  result: { score: number; stars: number } | undefined;
}

/** The three medals of a daily challenge, each with what it asks for. */
export function MedalRow({ entry, result }: MedalRowProps): JSX.Element {
  const scores = MEDAL_SCORES[entry.id];
  const earned = result ? medalsFor(entry, result) : 0;
  return (
    <ul class="medal-row">
      {MEDALS.map((name, i) => (
        <li key={name} class={i < earned ? 'earned' : undefined}>
          <Medal rank={i + 1} earned={i < earned} />
          <span class="visually-hidden">
            {i < earned ? t('{metal} won:', { metal: name }) : t('{metal} needs', { metal: name })}{' '}
          </span>
          {scores
            ? formatCount(scores[i])
            : t('{count, plural, one {# star} other {# stars}}', { count: i + 1 })}
        </li>
      ))}
    </ul>
  );
}
