import { fingerprint } from '../../../core/fingerprint.ts';
import { levelOf } from '../../../documents/document.ts';
import { client } from '../../../platform/online/index.ts';
import type { ScreenLoader } from '../../screen.ts';
import { documentScreen } from '../../screens/open.tsx';
import { groupAddress } from '../addresses.ts';
import { fetchedDocument, wayBack } from '../fetched-screen.ts';
import { remember } from '../membership.ts';

export const loadScreen: ScreenLoader = async (route) => {
  const [, group, , assignment = '', handIn] = route.path;
  const leave = wayBack(groupAddress(group));
  if (handIn)
    return documentScreen(
      route,
      await fetchedDocument(route, () => client.call('handedIn', { group, handIn })),
      { leave },
    );
  const document = await fetchedDocument(route, () => client.call('assignedLevel', { group, assignment }));
  const known = fingerprint(document.model.game, levelOf(document));
  await remember(client.player.peek()?.id ?? '', ({ tasks }) => ({
    tasks: tasks.map((task) => (task.assignment === assignment ? { ...task, fingerprint: known } : task)),
  }));
  return documentScreen(route, document, { leave });
};
