import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Assignment, HandInRow } from '../../../api/index.ts';
import { fingerprint } from '../../../core/fingerprint.ts';
import { t } from '../../../core/words.ts';
import { levelOf, openJson } from '../../../documents/document.ts';
import type { HandIn, Mark, MissionScene } from '../../../games/missions.ts';
import { models } from '../../../games/models.ts';
import { OnlineError } from '../../../platform/online/client.ts';
import { client, outbox } from '../../../platform/online/index.ts';
import type { Player } from '../../../platform/online/players.ts';
import { Button } from '../../../ui/button.tsx';
import type { Role } from '../../lab/mission/role.ts';
import type { ScreenLoader } from '../../screen.ts';
import { documentScreen } from '../../screens/open.tsx';
import { groupAddress } from '../addresses.ts';
import { fetchedOnce, wayBack } from '../fetched-screen.ts';
import { loadGroups, loadWork, remember } from '../membership.ts';
import { HandInStatus } from '../result.tsx';

/** All that the screen needs from the server. */
interface Work {
  assignment: Assignment;
  document: object;
  /** The hand-in that is to be watched. */
  watched?: HandInRow;
}

async function askFor(group: string, id: string, handIn: string | undefined): Promise<Work> {
  const [assignments] = await Promise.all([loadWork(group), loadGroups()]);
  const assignment = assignments.find((each) => each.id === id);
  if (!assignment) throw new OnlineError('not-found', 'There is no such assignment.');
  if (handIn && !assignment.isMission)
    return { assignment, document: await client.call('handedIn', { group, handIn }) };
  const document = await client.call('assignedLevel', { group, assignment: id });
  if (!handIn) return { assignment, document };
  const { table } = await client.call('classTable', { group, query: { assignment: id } });
  const watched = table?.handIns.find((each) => each.id === handIn);
  if (!watched) throw new OnlineError('not-found', 'There is no such hand-in.');
  return { assignment, document, watched };
}

interface HandInProps {
  player: Player;
  group: string;
  assignment: string;
  handIn: HandIn;
}

function HandInToClass({ player, group, assignment, handIn }: HandInProps): JSX.Element {
  const request = useMemo(() => ({ group, assignment, body: { document: handIn } }), [handIn]);
  const [isSent, setSent] = useState(false);
  const send = (): void => {
    void outbox.post(player, 'handIn', request);
    setSent(true);
  };
  return isSent ? (
    <HandInStatus player={player} request={request} />
  ) : (
    <>
      <p class="muted">{t('Your teacher gets your changes and your answers. Nobody else sees them.')}</p>
      <Button primary icon="check" onClick={send}>
        {t('Hand in to my class')}
      </Button>
    </>
  );
}

function roleIn(group: string, player: Player, { assignment, watched }: Work): Role {
  const back = { label: t('Back to the class'), href: groupAddress(group) };
  if (watched)
    return { kind: 'watch', student: watched.player.name, attempt: (watched.mark as Mark).attempt, back };
  const membership = player.groups.find(({ id }) => id === group);
  return {
    kind: 'student',
    back,
    member: { seed: assignment.seed, name: membership?.myName ?? player.name },
    handIn: (handIn) =>
      membership?.isOwner ? (
        <p class="muted">{t('This is where your students hand in.')}</p>
      ) : (
        <HandInToClass player={player} group={group} assignment={assignment.id} handIn={handIn} />
      ),
  };
}

/** What a teacher has set, to do; or what a student has handed in for it, to watch. */
export const loadScreen: ScreenLoader = async (route) => {
  const [, group, , id = '', handIn] = route.path;
  const asker = client.player.peek();
  const work = await fetchedOnce(route, () => askFor(group, id, handIn), asker?.id);
  const player = client.player.peek() as Player;
  const document = openJson(work.document, models);
  const level = levelOf(document);
  if (work.assignment.isMission) {
    const { missionScreen } = await import('../../lab/mission/index.tsx');
    return missionScreen(level as MissionScene, roleIn(group, player, work));
  }
  const known = fingerprint(document.model.game, level);
  await remember(player.id, ({ tasks }) => ({
    tasks: tasks.map((task) =>
      task.assignment === id && !task.level ? { ...task, fingerprint: known } : task,
    ),
  }));
  return documentScreen(route, document, { leave: wayBack(groupAddress(group)) });
};
