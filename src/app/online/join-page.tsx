import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { OnlineError, type ReplyTo } from '../../platform/online/client.ts';
import { client } from '../../platform/online/index.ts';
import type { Player } from '../../platform/online/players.ts';
import { Icon } from '../../ui/icon.tsx';
import { navigate } from '../route.ts';
import type { ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { FRIENDS_ADDRESS, groupAddress } from './addresses.ts';
import { useAction, useAnswer } from './asking.tsx';
import { Form, NameField } from './dialogs.tsx';
import { CodeBox } from './friends-page.tsx';
import { loadGroups } from './membership.ts';
import { PlayerChoice } from './player-choice.tsx';

type Found = ReplyTo<'lookUpCode'>;

/** Longer than any code. */
const MOST_LETTERS = 60;

/** One who has joined nothing is nobody in particular, and can become whoever is here now. */
const isSomebody = ({ forgotten, listed, groups }: Player): boolean =>
  !forgotten && (listed || groups.length > 0);

function wordsFor({ kind, group, name = '' }: Found): { title: string; words: string; yes: string } {
  const names = { name, group: group?.name ?? '' };
  switch (kind) {
    case 'device':
      return {
        title: t('Play as {name}?', names),
        words: t(
          'This device gets the same name, groups and places on the boards. Use only a code that you made.',
        ),
        yes: t('Yes, that is me'),
      };
    case 'seat':
      return {
        title: t('Welcome back, {name}', names),
        words: t('This puts you back in {group}, with the work that you handed in.', names),
        yes: t('Take my seat'),
      };
    case 'teacher':
      return {
        title: t('Teach {group} here?', names),
        words: t('You get the class back, with its students and their work.'),
        yes: t('Open my class'),
      };
    case 'group':
      return {
        title: t('Join {group}', names),
        words:
          group?.kind === 'class'
            ? t('Only your teacher sees your name, and your tries at the work that they set.')
            : t(
                'The runs that you finish are sent to this server. Only this group sees the name that you type.',
              ),
        yes: t('Join'),
      };
  }
}

/** A seat code joins its seat with any that the player has in that class, which a classmate must not do by mistake. */
function mergerWords(
  { kind, group, name = '' }: Found,
  player: Player | undefined,
): { words: string; yes: string } | undefined {
  const held = player?.groups.find(
    (each) => each.kind === 'class' && !each.isOwner && each.name === group?.name,
  );
  if (kind !== 'seat' || !held || held.myName === name) return undefined;
  return {
    words: t(
      'You are already in this class as {myName}. Go on only if {name} is you too: the two become one, and that cannot be undone.',
      { myName: held.myName, name },
    ),
    yes: t('Yes, both are me'),
  };
}

function Invitation({ code, found }: { code: string; found: Found }): JSX.Element {
  const [people] = useState(() => client.players.all.value.filter(isSomebody));
  const [isKnown, setKnown] = useState(found.kind === 'device' || people.length === 0);
  const [name, setName] = useState('');
  const action = useAction();
  const merger = mergerWords(found, client.player.value);
  const { title, words, yes } = { ...wordsFor(found), ...merger };
  const accept = async (): Promise<void> => {
    let address = FRIENDS_ADDRESS;
    if (found.kind === 'device') await client.signIn(await client.call('addDevice', { body: { code } }));
    else {
      const body = { code, name: found.kind === 'group' ? name : undefined };
      address = groupAddress((await client.callAsPlayer('joinGroup', { body })).id);
    }
    // The code is spent whatever becomes of this, and the next page asks again.
    await loadGroups().catch((error) => error instanceof OnlineError || Promise.reject(error));
    navigate(address, { replace: true });
  };
  const choose = async (player: Player | undefined): Promise<void> => {
    await client.players.choose(player?.id);
    const { groups = [] } = player ?? {};
    setName((groups.find((group) => group.name === found.group?.name) ?? groups.at(0))?.myName ?? '');
    setKnown(true);
  };
  return (
    <>
      <span class="join-emblem">
        <Icon name={found.group?.kind === 'class' ? 'flask' : 'people'} />
      </span>
      <h2>{title}</h2>
      {isKnown ? (
        <Form action={action} yes={yes} isGrave={merger !== undefined} onYes={accept}>
          {found.kind === 'group' && (
            <NameField label={t('Your name')} value={name} onInput={setName} isFirst />
          )}
          <p class={merger ? 'field-error' : 'muted'}>{words}</p>
        </Form>
      ) : (
        <>
          <p>{t('Who are you?')}</p>
          <PlayerChoice players={people} onChoose={choose} />
        </>
      )}
    </>
  );
}

function JoinPage({ code }: { code: string }): JSX.Element {
  // Kept apart from the answer, which starts afresh when the player changes, as it does in joining.
  const [found, setFound] = useState<Found>();
  const lookUp = async (): Promise<void> => {
    if (code && !found) setFound(await client.call('lookUpCode', { body: { code } }));
  };
  const { problem } = useAnswer(lookUp, [found]);
  return (
    <Page title={t('Join')} back={FRIENDS_ADDRESS} narrow>
      <div class="card stack join-card">
        {found && <Invitation code={code} found={found} />}
        {!found && problem && (
          <p role="alert" class="field-error">
            {problem}
          </p>
        )}
        {!found && (problem || !code ? <CodeBox first={code} /> : <progress aria-label={t('Loading')} />)}
      </div>
    </Page>
  );
}

export const loadScreen: ScreenLoader = ({ path, state }) => {
  const linked = path[1]?.replaceAll('%20', '').match(/^[\w-]+/)?.[0];
  const code = linked ?? (state as { code?: string } | null)?.code ?? '';
  return { title: t('Join'), content: <JoinPage code={code.slice(0, MOST_LETTERS)} /> };
};
