import { type Attempt, type MissionScene, missionFingerprint, newAttempt } from '../../games/missions.ts';
import { saves } from '../../platform/storage/index.ts';
import type { Trial } from '../lab/mission/role.ts';
import { storedWorksheet } from '../lab/mission/worksheet.ts';
import { randomSeed } from '../play/activity.ts';

/** A teacher's tries at their own mission. A pass is stored by what the mission is, so any change to its rules needs a new one. */
export class Proving {
  /** Whose numbers the next try has. */
  private seed = 0;
  /** The last try is carried over a change to the mission, which saves planning it again. */
  private last?: Attempt;

  /** For how many sets of numbers the mission has been passed in this browser. */
  passes(scene: MissionScene): number {
    const prefix = `${missionFingerprint(scene)}/`;
    return [...saves.missionWork.values.value].filter(([key, { pass }]) => pass && key.startsWith(prefix))
      .length;
  }

  drawOtherNumbers(): void {
    this.seed = randomSeed();
  }

  trial(scene: MissionScene, onEdit: () => void): Trial {
    const { seed } = this;
    const sheet = storedWorksheet(scene, seed, '');
    const passed = sheet.work.peek().pass as Partial<Attempt> | undefined;
    const attempt = this.last ?? { ...newAttempt(seed), ...passed };
    const isMovable = (name: string): boolean => scene.mission.unlocked.some(({ body }) => body === name);
    return {
      kind: 'trial',
      seed,
      attempt: { ...attempt, changes: attempt.changes.filter(({ body }) => isMovable(body)) },
      onPass: ({ changes, measurements }) => sheet.write(() => ({ pass: { changes, measurements } })),
      onLeave: (left) => {
        this.last = left;
      },
      onEdit,
    };
  }
}
