import type { JSX } from 'preact';
import type { Assignment } from '../../../api/index.ts';
import { shownText, t } from '../../../core/words.ts';
import { findEntry, findModel } from '../../../games/models.ts';
import { findView } from '../../../games/views.ts';
import { client, outbox } from '../../../platform/online/index.ts';
import { LevelPicture, Thumbnail } from '../../map/thumbnails.tsx';
import { playAddress } from '../../route.ts';
import { ME_ADDRESS, workAddress } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { Avatar } from '../avatar.tsx';
import '../../play/play.css';
import '../cards.css';
import { Empty } from '../frame.tsx';
import { type GroupProps, loadWork } from '../membership.ts';
import { useAssignedLevel } from './assigned-level.ts';
import { Outcome } from './outcome.tsx';

const REFRESH_MS = 4000;

function OwnPicture({ group, assignment }: { group: string; assignment: Assignment }): JSX.Element | null {
  const level = useAssignedLevel(group, assignment.id).value;
  const model = findModel(assignment.game);
  return level && model ? <LevelPicture model={model} level={() => level} version={assignment.id} /> : null;
}

function WorkCard({ group, assignment }: { group: string; assignment: Assignment }): JSX.Element {
  const { id, title, game, isMission, level, handIn } = assignment;
  const entry = level ? findEntry(level) : undefined;
  const card = findView(game)?.card;
  return (
    <li style={{ '--accent': card?.accent }}>
      <a class="level-card" href={entry && !isMission ? playAddress(entry.id) : workAddress(group, id)}>
        <span class="board-picture">
          {entry ? <Thumbnail entry={entry} /> : <OwnPicture group={group} assignment={assignment} />}
        </span>
        <small class="eyebrow">{isMission ? t('Mission') : card?.title}</small>
        <strong>{shownText(title)}</strong>
        {handIn ? <Outcome handIn={handIn} /> : <span class="button primary">{t('Start')}</span>}
      </a>
    </li>
  );
}

/** What the teacher has set, the latest first, with the student's own results. */
export function StudentView({ group }: GroupProps): JSX.Element {
  const player = client.player.value;
  const waiting = player ? outbox.waitingFor(player).length : 0;
  const answer = useAnswer(() => loadWork(group.id), [group.id], REFRESH_MS);
  const teacher = group.members.find(({ isOwner }) => isOwner);
  return (
    <div class="stack class-page">
      <p class="row student-line">
        {player && <Avatar id={player.id} />}
        <strong>{t('You are in as {name}.', { name: group.myName })}</strong>
        <a href={ME_ADDRESS}>{t('Not you?')}</a>
        {teacher && (
          <span class="muted">{t('Only {teacher} sees your work.', { teacher: teacher.name })}</span>
        )}
      </p>
      {waiting > 0 && (
        <p class="aside-note" role="status">
          {t('Some of your work is saved here, and is handed in when the server answers.')}
        </p>
      )}
      <AnswerStatus answer={answer} />
      {answer.value?.length === 0 && (
        <div class="card">
          <Empty icon="check">
            <p>{t('You are in! What your teacher sets shows up here.')}</p>
          </Empty>
        </div>
      )}
      <ul class="level-cards">
        {answer.value?.toReversed().map((assignment) => (
          <WorkCard key={assignment.id} group={group.id} assignment={assignment} />
        ))}
      </ul>
    </div>
  );
}
