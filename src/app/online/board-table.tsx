import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board, Entry, QueryOf, Routes } from '../../api/index.ts';
import { formatCount } from '../../core/locale.ts';
import { t, tIn } from '../../core/words.ts';
import type { ReplyTo } from '../../platform/online/client.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { EVERYONE, raceAddress, watchAddress } from './addresses.ts';
import { AnswerStatus, useAnswer } from './asking.tsx';
import { Empty, Pills } from './frame.tsx';
import { JoinBoards } from './join-boards.tsx';
import { RankingRow } from './ranking.tsx';

export const TICKS_PER_SECOND = 60;

export function boardQuery({ options, day, league }: Board): QueryOf<Routes['places']> {
  return { options: options.join(), day, league };
}

async function loadPages(board: Board, group: string | undefined, count: number): Promise<ReplyTo<'board'>> {
  const entries = new Map<string, Entry>();
  let after: string | undefined;
  for (let page = 1; ; page++) {
    const reply = await client.call('board', {
      level: board.level,
      query: { ...boardQuery(board), group, after },
    });
    for (const entry of reply.entries) entries.set(entry.run, entry);
    after = reply.more;
    if (!after || page === count) return { ...reply, entries: [...entries.values()] };
  }
}

function EntryRow({ entry, isApart }: { entry: Entry; isApart?: boolean }): JSX.Element {
  const { rank, player, team, score, ticks, won, run } = entry;
  const time = clockTime(ticks / TICKS_PER_SECOND);
  return (
    <RankingRow
      rank={rank}
      players={team ?? [player]}
      detail={won ? t('Won in {time}', { time }) : t('Lasted {time}', { time })}
      figure={formatCount(score)}
      isApart={isApart}
    >
      <Button icon="watch" label={t('Watch {name}', { name: player.name })} href={watchAddress(run)} />
      <a
        class="button race-button"
        aria-label={t('Race {name}', { name: player.name })}
        href={raceAddress(run)}
      >
        <Icon name="flag" />
        <span>{tIn('verb', 'Race')}</span>
      </a>
    </RankingRow>
  );
}

/** The world's entries on a board, or one group's, with the player's own wherever it is. */
export function BoardTable({ board, group }: { board: Board; group?: string }): JSX.Element {
  const player = client.player.value;
  const subject = JSON.stringify([board, group]);
  const [wanted] = useState(() => new Map<string, number>());
  const answer = useAnswer(
    () => loadPages(board, group, wanted.get(subject) ?? 1),
    [subject, player?.listed],
  );
  if (!answer.value) return <AnswerStatus answer={answer} />;
  const { entries, me, total, more } = answer.value;
  const showMore = (): void => {
    wanted.set(subject, (wanted.get(subject) ?? 1) + 1);
    answer.refresh();
  };
  if (entries.length === 0)
    return (
      <Empty icon="trophy">
        <p>{t('Nobody is on this board yet. The first place is free!')}</p>
      </Empty>
    );
  return (
    <>
      <ol class="ranking" aria-label={t('Best runs')}>
        {entries.map((entry) => (
          <EntryRow key={entry.run} entry={entry} />
        ))}
        {me && !entries.some(({ run }) => run === me.run) && <EntryRow entry={me} isApart />}
      </ol>
      <AnswerStatus answer={answer} />
      <div class="row spread">
        <p class="muted">{t('{total, plural, one {# checked score} other {# checked scores}}', { total })}</p>
        {more && <Button onClick={showMore}>{t('Show more')}</Button>}
      </div>
    </>
  );
}

interface BoardPanelProps {
  board: Board;
  /** A group's id, or `EVERYONE`. */
  audience?: string;
  onAudience(audience: string): void;
}

/** A board among each of the player's groups of friends, and then among everyone. */
export function BoardPanel({ board, audience, onAudience }: BoardPanelProps): JSX.Element {
  const player = client.player.value;
  const groups = (player?.groups ?? []).filter(({ kind }) => kind === 'friends');
  const choices = [
    ...groups.map(({ id, name }) => ({ id, label: name, isName: true })),
    { id: EVERYONE, label: t('Everyone') },
  ];
  const chosen = (choices.find(({ id }) => id === audience) ?? choices[0]).id;
  return (
    <section class="card stack" aria-label={t('Board')}>
      {groups.length > 0 && (
        <Pills label={t('Among')} choices={choices} chosen={chosen} onChoose={onAudience} />
      )}
      <BoardTable board={board} group={chosen === EVERYONE ? undefined : chosen} />
      {chosen === EVERYONE && !player?.listed && (
        <div class="row spread aside-note">
          <p>{t('Your scores are not here, because you have not joined.')}</p>
          <JoinBoards label={t('Join the boards')} />
        </div>
      )}
    </section>
  );
}
