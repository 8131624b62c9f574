import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Standings } from '../../api/index.ts';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { findView, views } from '../../games/views.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { dayNow } from '../daily.ts';
import { dailies } from '../map/daily-records.ts';
import { mapAddress } from '../route.ts';
import { boardAddress, inviteAddress } from './addresses.ts';
import { AnswerStatus, useAnswer } from './asking.tsx';
import { Code } from './codes.tsx';
import { EarlierBests } from './earlier-bests.tsx';
import { Pills } from './frame.tsx';
import { MemberButton } from './member.tsx';
import type { GroupProps } from './membership.ts';
import { RankingRow } from './ranking.tsx';
import { dayWords } from './words.ts';

const WEEK = 'week';
const REFRESH_MS = 15_000;

function Week({ firstDay, rows }: Standings['week']): JSX.Element {
  return (
    <>
      <ol class="ranking" aria-label={t('Standings')}>
        {rows.map(({ rank, player, played, points }) => (
          <RankingRow
            key={player.id}
            rank={played > 0 ? rank : undefined}
            players={[player]}
            detail={t('{played, plural, one {# daily played} other {# dailies played}}', { played })}
            figure={t('{points, plural, one {# point} other {# points}}', { points })}
          />
        ))}
      </ol>
      <p class="muted">
        {t('Since Monday {date}. Each daily gives a point for playing, and one for each friend you beat.', {
          date: dayWords(firstDay),
        })}
      </p>
    </>
  );
}

function Campaign({ levels, rows }: Standings['campaigns'][number]): JSX.Element {
  return (
    <ol class="ranking" aria-label={t('Standings')}>
      {rows.map(({ rank, player, won, stars, score }) => (
        <RankingRow
          key={player.id}
          rank={won > 0 ? rank : undefined}
          players={[player]}
          detail={t('{won} of {levels} won · score {score}', { won, levels, score: formatCount(score) })}
          figure={
            <span
              class="star-count"
              role="img"
              aria-label={t('{count, plural, one {# star} other {# stars}}', { count: stars })}
            >
              <Icon name="star" filled /> {stars}
            </span>
          }
        />
      ))}
    </ol>
  );
}

export function FriendsGroup({ group, onChange }: GroupProps): JSX.Element {
  const [shown, setShown] = useState(WEEK);
  const answer = useAnswer(() => client.call('standings', { group: group.id }), [group.id], REFRESH_MS);
  useEffect(() => answer.refresh, [JSON.stringify(group.members)]);
  const campaign = answer.value?.campaigns.find(({ game }) => game === shown);
  const card = findView(shown)?.card;
  const games = views
    .filter(({ sandbox }) => !sandbox)
    .map(({ card }) => ({ id: card.id, label: card.title }));
  const board = card ? { level: card.firstLevel } : { level: dailies[0].id, day: dayNow() };
  return (
    <div class="group-layout" data-alone={group.members.length === 1}>
      <div class="stack" style={{ '--accent': card?.accent }}>
        <EarlierBests />
        <section class="card stack" aria-label={t('Standings')}>
          <Pills
            label={t('Standings of')}
            choices={[{ id: WEEK, label: t('This week') }, ...games]}
            chosen={shown}
            onChoose={setShown}
          />
          <AnswerStatus answer={answer} />
          {campaign ? <Campaign {...campaign} /> : answer.value && <Week {...answer.value.week} />}
          <div class="row">
            <Button
              primary={group.members.length > 1}
              icon="play"
              href={card ? mapAddress(card.id) : '#/daily'}
            >
              {card ? t('Play {game}', { game: card.title }) : t('Play today’s dailies')}
            </Button>
            <Button icon="trophy" href={boardAddress({ ...board, options: [], league: 'people' }, group.id)}>
              {t('Each level’s board')}
            </Button>
          </div>
        </section>
      </div>
      <section class="card stack">
        <h2>{t('Who is in')}</h2>
        <ul class="member-list">
          {group.members.map((member) => (
            <li key={member.id}>
              <MemberButton group={group} member={member} onChange={onChange} />
            </li>
          ))}
        </ul>
        {group.code && (
          <div class="pass aside-note">
            {group.closed ? <p>{t('Nobody new can join.')}</p> : <Code code={group.code} />}
            <Button primary={group.members.length === 1} icon="plus" href={inviteAddress(group.id)}>
              {t('Invite friends')}
            </Button>
          </div>
        )}
      </section>
    </div>
  );
}
