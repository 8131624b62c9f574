import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { type CatalogEntry, nameOf } from '../../core/catalog.ts';
import { t } from '../../core/words.ts';
import { Pips } from '../../ui/hud.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Standing } from '../records.ts';
import { playAddress } from '../route.ts';
import { BestScores } from './best-scores.tsx';
import './map.css';
import { Thumbnail } from './thumbnails.tsx';

interface LevelStopProps {
  entry: CatalogEntry;
  standing?: Standing;
  /** Its place in the campaign. */
  number?: number;
  isNext?: boolean;
  /** Its place on a trail. */
  style?: CSSProperties;
  children?: ComponentChildren;
  /** For a level that is offered on one seed. */
  special?: { href: string; name: string; seed: number; recordKey: string };
}

function Record({ entry, standing, special }: LevelStopProps): JSX.Element {
  if (entry.world.kind === 'endless') return <BestScores entry={entry} dailyKey={special?.recordKey} />;
  if (standing?.assisted) return <span class="muted">{t('Won, assisted')}</span>;
  return <Pips icon="star" value={standing?.stars ?? 0} max={3} label={t('stars')} />;
}

/** One level on a map. */
export function LevelStop(props: LevelStopProps): JSX.Element {
  const { entry, standing, number, isNext, special, style, children } = props;
  return (
    <li class={standing?.won ? 'stop won' : 'stop'} style={style}>
      <a href={special?.href ?? playAddress(entry.id)} aria-current={isNext ? 'step' : undefined}>
        <span class="stop-picture">
          <Thumbnail entry={entry} seed={special?.seed} />
        </span>
        {(number || standing?.won) && <span class="stop-number">{number ?? <Icon name="check" />}</span>}
        <strong>{special?.name ?? nameOf(entry)}</strong>
        <Record {...props} />
        {children}
      </a>
    </li>
  );
}
