import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GroupKind, GroupSummary } from '../../api/index.ts';
import { t, tIn } from '../../core/words.ts';
import { roomCodeIn } from '../../live/code.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { navigate } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { boardAddress, FRIENDS_ADDRESS, groupAddress, raceAddress } from './addresses.ts';
import { ActionProblem, AnswerStatus, useAction, useAnswer } from './asking.tsx';
import { Avatar } from './avatar.tsx';
import { NameField, Question } from './dialogs.tsx';
import { EarlierBests } from './earlier-bests.tsx';
import { Forgotten } from './forgotten.tsx';
import { OnlinePage } from './frame.tsx';
import './friends.css';
import { loadGroups } from './membership.ts';
import { notices } from './news.ts';
import { dismissNotices, loadNotices, noticeWords } from './notices.ts';

const REFRESH_MS = 20_000;
const ACCENTS = { friends: '#ff6ad5', class: '#7dffa8', room: '#ffc14d' };

/** A typed code may be a teacher's secret, so it stays out of the address and the browser's list of pages. */
function enter(typed: string): void {
  const code =
    typed
      .split(/#\/(?:join|room)\//i)
      .at(-1)
      ?.trim() ?? '';
  const room = roomCodeIn(code);
  if (room) navigate(`#/room/${room}`);
  else navigate('#/join', { state: { code } });
}

export function CodeBox({ first = '' }: { first?: string }): JSX.Element {
  const [typed, setTyped] = useState(first);
  const submit = (event: Event): void => {
    event.preventDefault();
    enter(typed);
  };
  return (
    <form class="code-box" onSubmit={submit}>
      <input
        aria-label={t('Code')}
        placeholder={t('Type a code')}
        value={typed}
        required
        pattern=".*\S.*"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {t('Join')}
      </button>
    </form>
  );
}

function NewGroup({ kind, onClose }: { kind: GroupKind; onClose(): void }): JSX.Element {
  const isClass = kind === 'class';
  const [name, setName] = useState('');
  const [memberName, setMemberName] = useState(client.player.value?.groups[0]?.myName ?? '');
  const create = async (): Promise<void> => {
    const { id, teacherCode } = await client.callAsPlayer('createGroup', {
      body: { name, kind, memberName },
    });
    // The teacher code is shown once, so the history keeps it until it has been seen.
    navigate(groupAddress(id), { state: { teacherCode } });
  };
  return (
    <Question
      title={isClass ? t('Start a class') : t('Start a group')}
      yes={tIn('create', 'Start')}
      onYes={create}
      onClose={onClose}
    >
      <NameField
        label={isClass ? t('Name of the class') : t('Name of the group')}
        placeholder={isClass ? t('Physics 8B') : t('The Space Cadets')}
        value={name}
        onInput={setName}
        isFirst
      />
      <NameField
        label={isClass ? t('Your name, as students know it') : t('Your name, as your friends know it')}
        value={memberName}
        onInput={setMemberName}
      />
      <p class="muted">
        {isClass
          ? t('Students join with a code and a name. Only you see their work.')
          : t(
              'The runs that you finish are sent to this server, for your group to watch. These names stay in the group.',
            )}
      </p>
    </Question>
  );
}

function GroupCard({ id, name, kind, isOwner, memberCount }: GroupSummary): JSX.Element {
  const ofClass = isOwner ? t('You teach this class') : t('Your class');
  const ofFriends =
    memberCount === 1
      ? t('Just you so far')
      : t('{count, plural, one {# friend} other {# friends}}', { count: memberCount });
  return (
    <li style={{ '--accent': ACCENTS[kind] }}>
      <a class="tile" href={groupAddress(id)}>
        <Icon name={kind === 'class' ? 'flask' : 'people'} />
        <span>
          <strong translate={false}>{name}</strong>
          <span class="muted">{kind === 'class' ? ofClass : ofFriends}</span>
        </span>
        <Icon name="right" />
      </a>
    </li>
  );
}

function Notices(): JSX.Element | null {
  const action = useAction();
  const [latest] = notices.value;
  if (!latest) return null;
  return (
    <section class="card stack notices">
      <header class="row spread">
        <h2>{t('You have been passed!')}</h2>
        <Button onClick={() => action.run(() => dismissNotices(latest.time))}>{t('Clear')}</Button>
      </header>
      <ActionProblem action={action} />
      <ul class="people">
        {notices.value.map((notice) => (
          <li key={notice.id}>
            <Avatar id={notice.player.id} />
            <a href={boardAddress(notice.board, notice.group.id)}>{noticeWords(notice)}</a>
            <Button icon="flag" href={raceAddress(notice.run)}>
              {tIn('verb', 'Race')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function TileWords({ icon, title, words }: { icon: IconName; title: string; words: string }): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <span class="muted">{words}</span>
      </span>
    </>
  );
}

function FriendsPage(): JSX.Element {
  const [starting, setStarting] = useState<GroupKind>();
  const ask = async (): Promise<GroupSummary[]> => {
    const groups = await loadGroups();
    await loadNotices();
    return groups;
  };
  const answer = useAnswer(ask, [], REFRESH_MS);
  return (
    <OnlinePage title={t('Friends')} section={FRIENDS_ADDRESS}>
      <Forgotten />
      <Notices />
      {client.player.value && <AnswerStatus answer={answer} />}
      {answer.value && answer.value.length > 0 && (
        <ul class="tiles" aria-label={t('Your groups')}>
          {answer.value.map((group) => (
            <GroupCard key={group.id} {...group} />
          ))}
        </ul>
      )}
      <EarlierBests />
      <section class="card welcome">
        <div class="welcome-orbit" aria-hidden="true">
          {['ada', 'bea', 'cy', 'dov', 'eli'].map((id) => (
            <Avatar key={id} id={id} />
          ))}
        </div>
        <div class="stack">
          <h2>{t('Got a code?')}</h2>
          <p class="muted">
            {t('Join your friends or your class. You need no account, e-mail or password.')}
          </p>
          <CodeBox />
        </div>
      </section>
      <ul class="tiles" aria-label={t('Start something')}>
        <li style={{ '--accent': ACCENTS.friends }}>
          <button type="button" class="tile" onClick={() => setStarting('friends')}>
            <TileWords
              icon="plus"
              title={t('Start a group')}
              words={t('Race your friends’ scores on every level.')}
            />
          </button>
        </li>
        <li style={{ '--accent': ACCENTS.room }}>
          <a class="tile" href="#/room">
            <TileWords
              icon="play"
              title={t('Play with friends')}
              words={t('Be in the same game at the same time.')}
            />
          </a>
        </li>
        <li style={{ '--accent': ACCENTS.class }}>
          <button type="button" class="tile" onClick={() => setStarting('class')}>
            <TileWords
              icon="flask"
              title={t('Start a class')}
              words={t('Teachers: set work, and see results.')}
            />
          </button>
        </li>
      </ul>
      {starting && <NewGroup kind={starting} onClose={() => setStarting(undefined)} />}
    </OnlinePage>
  );
}

export const loadScreen: ScreenLoader = () => ({ title: t('Friends'), content: <FriendsPage /> });
