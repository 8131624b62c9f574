import type { ComponentChildren, JSX } from 'preact';
import type { Person } from '../../api/index.ts';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Avatar } from './avatar.tsx';
import { Name } from './name.tsx';
import './ranking.css';

const MEDAL_RANKS = 3;

export function Rank({ rank }: { rank: number }): JSX.Element {
  return (
    <span class="rank" data-medal={rank <= MEDAL_RANKS ? rank : undefined}>
      {formatCount(rank)}
    </span>
  );
}

interface RankingRowProps {
  /** Left out for somebody who has yet to play. */
  rank?: number;
  /** One, or a team. */
  players: readonly Person[];
  detail: string;
  /** What the rank is by. */
  figure: ComponentChildren;
  /** Rows between it and the one before are left out. */
  isApart?: boolean;
  children?: ComponentChildren;
}

/** One line of an `<ol class="ranking">`. */
export function RankingRow({
  rank,
  players,
  detail,
  figure,
  isApart,
  children,
}: RankingRowProps): JSX.Element {
  const isMine = players.some(({ id }) => id === client.player.value?.id);
  return (
    <li class={isApart ? 'apart' : undefined} aria-current={isMine ? 'true' : undefined}>
      {rank === undefined ? <span class="rank">–</span> : <Rank rank={rank} />}
      <Avatar id={players[0].id} />
      <span class="ranking-who">
        <Name of={players.map(({ name }) => name).join(', ')} />
        <small class="muted">{isMine ? `${t('You')} · ${detail}` : detail}</small>
      </span>
      <strong class="ranking-figure">{figure}</strong>
      {children}
    </li>
  );
}
