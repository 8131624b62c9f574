import { gunzipSync } from 'node:zlib';
import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { levelOf, type OpenedDocument, openJson, recordingOf } from '../../documents/document.ts';
import { isMission, type MissionScene } from '../../games/missions.ts';
import { findEntry, models } from '../../games/models.ts';
import { Refused } from '../refused.ts';

/** A shipped level's id, or a packed document that the server has stored. */
export type LevelSource = string | Uint8Array;

export function openText(text: string): OpenedDocument {
  return openJson(JSON.parse(text), models);
}

export function openReplay(text: string): { model: GameModel; recording: Recording } {
  const opened = openText(text);
  const recording = recordingOf(opened);
  if (!recording) throw new Refused('bad-document', 'This is a level, with no run in it.');
  return { model: opened.model, recording };
}

export function shippedEntry(id: string): CatalogEntry {
  const entry = findEntry(id);
  if (!entry) throw new Refused('wrong-level', 'This server has no such level.');
  return entry;
}

/** The level, and the seed that it is played with. */
export function openSource(source: LevelSource): { model: GameModel; level: LevelBase; seed: number } {
  if (typeof source === 'string') {
    const entry = shippedEntry(source);
    const level = loadLevel(entry);
    return { model: entry.model, level, seed: level.seed };
  }
  const opened = openText(String(gunzipSync(source)));
  const level = levelOf(opened);
  return { model: opened.model, level, seed: recordingOf(opened)?.seed ?? level.seed };
}

export const isLab = ({ game }: { game: string }): boolean => game === 'lab';

export function missionIn(level: LevelBase): MissionScene | undefined {
  return isLab(level) && isMission(level as MissionScene) ? (level as MissionScene) : undefined;
}
