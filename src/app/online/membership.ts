import { dequal } from 'dequal/lite';
import type { Assignment, Group, GroupSummary } from '../../api/index.ts';
import { client, outbox } from '../../platform/online/index.ts';
import type { Player, Task } from '../../platform/online/players.ts';

/* Keeps the saves' copy of what a player belongs to, which decides where their runs go. */

export interface GroupProps {
  group: Group;
  /** Call once the group has been changed on the server. */
  onChange(): void;
}

/** Every write wakes the other tabs, so there is none without a change. */
export async function remember(id: string, change: (player: Player) => Partial<Player>): Promise<void> {
  const player = client.players.all.peek().find((each) => each.id === id);
  if (player && !dequal(player, { ...player, ...change(player) })) await client.players.update(id, change);
}

export const isStudentIn = ({ kind, isOwner }: Player['groups'][number]): boolean =>
  kind === 'class' && !isOwner;

export async function loadGroups(): Promise<GroupSummary[]> {
  const asker = client.player.peek();
  if (!asker) return [];
  const { groups } = await client.call('myGroups', {});
  await remember(asker.id, ({ tasks }) => ({
    groups: groups.map(({ memberCount: _changesOften, ...group }) => group),
    tasks: tasks.filter((task) => groups.some((group) => group.id === task.group && isStudentIn(group))),
  }));
  return groups;
}

/** What the teacher has set. */
export async function loadWork(group: string): Promise<Assignment[]> {
  const asker = client.player.peek();
  const { assignments } = await client.call('assignments', { group });
  const levels = assignments.filter(({ isMission }) => !isMission);
  const tasksNow = (held: Task[]): Task[] => [
    ...held.filter((task) => task.group !== group),
    ...levels.map(
      ({ id, level }) => held.find((task) => task.assignment === id) ?? { group, assignment: id, level },
    ),
  ];
  const inOrder = (a: Task, b: Task): number => a.group.localeCompare(b.group);
  const isTeacher = asker?.groups.some(({ id, isOwner }) => id === group && isOwner);
  if (asker && !isTeacher)
    await remember(asker.id, ({ tasks }) => ({ tasks: tasksNow(tasks).sort(inOrder) }));
  return assignments;
}

/** Another device may have changed any of it. A forgotten player is asked about too, in case they are back. */
export async function refreshPlayer(): Promise<void> {
  const player = client.players.current.peek();
  if (!player) return;
  const me = await client.send('me', {}, player);
  await remember(player.id, () => ({ ...me, forgotten: false }));
  await Promise.all((await loadGroups()).filter(isStudentIn).map(({ id }) => loadWork(id)));
}

export async function setListed(listed: boolean): Promise<void> {
  const me = await client.callAsPlayer('changeMe', { body: { listed } });
  await remember(me.id, () => me);
}

/** Takes a player's secret and unsent runs off this device. */
export async function removeFromDevice(player: Player): Promise<void> {
  await outbox.discard(player);
  await client.players.remove(player.id);
}
