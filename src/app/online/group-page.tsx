import type { JSX } from 'preact';
import type { Group } from '../../api/index.ts';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import type { ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { FRIENDS_ADDRESS, groupAddress } from './addresses.ts';
import { AnswerStatus, useAnswer } from './asking.tsx';
import { Forgotten } from './forgotten.tsx';
import { FriendsGroup } from './friends-group.tsx';
import { GroupSettings } from './group-settings.tsx';
import { Invite } from './invite.tsx';
import { type GroupProps, loadGroups } from './membership.ts';

/** The list of who has joined is watched as it grows. */
const INVITE_REFRESH_MS = 2000;
const REFRESH_MS = 15_000;

const TeacherView = lazyComponent<GroupProps & { onClose?(): void }>(
  async () => (await import('./class/teacher.tsx')).TeacherView,
);
const StudentView = lazyComponent<GroupProps & { onClose?(): void }>(
  async () => (await import('./class/student.tsx')).StudentView,
);

async function loadGroup(id: string): Promise<Group> {
  const group = await client.call('group', { group: id });
  const held = client.player.peek()?.groups.find((each) => each.id === id);
  if (held?.name !== group.name || held.myName !== group.myName || held.isOwner !== group.isOwner)
    await loadGroups();
  return group;
}

function GroupPage({ id, isInviting }: { id: string; isInviting: boolean }): JSX.Element {
  const answer = useAnswer(() => loadGroup(id), [id], isInviting ? INVITE_REFRESH_MS : REFRESH_MS);
  const { value: group, refresh } = answer;
  if (!group)
    return (
      <Page title={t('Group')} back={FRIENDS_ADDRESS} narrow>
        <Forgotten />
        <AnswerStatus answer={answer} />
        {answer.problem && <Button href={FRIENDS_ADDRESS}>{t('Go to Friends')}</Button>}
      </Page>
    );
  const isInvite = isInviting && group.code !== undefined;
  const View = isInvite
    ? Invite
    : group.kind === 'friends'
      ? FriendsGroup
      : group.isOwner
        ? TeacherView
        : StudentView;
  return (
    <Page
      title={group.name}
      back={isInvite ? groupAddress(id) : FRIENDS_ADDRESS}
      aside={<GroupSettings group={group} onChange={refresh} />}
    >
      <View group={group} onChange={refresh} />
    </Page>
  );
}

export const loadScreen: ScreenLoader = async (route) => {
  const [, id = '', part] = route.path;
  if (part === 'work') return (await import('./class/work-screen.tsx')).loadScreen(route);
  return { title: t('Group'), content: <GroupPage id={id} isInviting={part === 'invite'} /> };
};
