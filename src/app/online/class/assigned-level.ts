import type { LevelBase } from '../../../core/level.ts';
import { levelOf, openJson } from '../../../documents/document.ts';
import { models } from '../../../games/models.ts';
import { client } from '../../../platform/online/index.ts';
import { type Answer, useAnswer } from '../asking.tsx';

/** The level or mission as it was set, which never changes. */
export function useAssignedLevel(group: string, assignment: string): Answer<LevelBase> {
  return useAnswer<LevelBase>(
    async (last) =>
      last ?? levelOf(openJson(await client.call('assignedLevel', { group, assignment }), models)),
    [assignment],
  );
}
