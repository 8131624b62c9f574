import * as v from 'valibot';
import { loadLevel } from '../../core/catalog.ts';
import { valueAt } from '../../core/paths.ts';
import {
  type HandIn,
  isMission,
  type MissionScene,
  missionFingerprint,
  seedFor,
} from '../../games/missions.ts';
import { catalog, games } from '../../games/models.ts';
import type { Draft } from '../../platform/storage/drafts.ts';

/** A mission that this device can vouch for. Nothing that a student sends becomes one. */
export interface OwnMission {
  /** A shipped mission's id, or `my/<id>` for one of My levels. */
  key: string;
  scene: MissionScene;
}

export const MINE = 'my/';

export function markingAddress(missionKey: string): string {
  return missionKey ? `#/mark?mission=${missionKey}` : '#/mark';
}

/** The teacher's own missions, newest first, then those that are shipped. */
export function ownMissions(drafts: readonly Draft[]): OwnMission[] {
  const mine = drafts
    .filter(({ json }) => valueAt(json, ['mission']))
    .flatMap(({ id, json }) => {
      const { success, output } = v.safeParse(games.lab.game.levelSchema, json);
      return success && isMission(output) ? { key: MINE + id, scene: output } : [];
    });
  const shipped = catalog
    .filter(({ world }) => world.kind === 'mission')
    .map((entry) => ({ key: entry.id, scene: loadLevel(entry) as MissionScene }));
  return [...mine, ...shipped];
}

/** The mission that most of these hand-ins were made in, if it is here. */
export function likeliestMission(
  missions: readonly OwnMission[],
  handIns: readonly HandIn[],
): OwnMission | undefined {
  const scored = missions.map((own) => {
    const fingerprint = missionFingerprint(own.scene);
    const scores = handIns.map(({ student, mission, attempt }) => {
      const likeness =
        (mission.fingerprint === fingerprint ? 4 : 0) + (mission.name === own.scene.name ? 1 : 0);
      // Copies of one mission for two classes differ only in their seed.
      return likeness > 0 && attempt.seed === seedFor(own.scene, student) ? likeness + 2 : likeness;
    });
    return { own, score: scores.reduce((sum, score) => sum + score, 0) };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.own;
}
