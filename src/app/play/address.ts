import { hasDaily } from '../../core/daily.ts';
import { MAX_SEED } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { levelOf, type OpenedDocument, recordingOf } from '../../documents/document.ts';
import { arcadeCatalog, arcadeModels } from '../../games/arcade.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import { NotFound } from '../screen.ts';
import { unabridged } from '../share/abridge.ts';
import { type Activity, RECEIVED_SLUG } from './activity.ts';
import { type Beginning, beginReceived, beginShipped, checkRun, resumeVisit } from './beginning.ts';
import type { Host } from './host.ts';

export function seedIn(query: URLSearchParams): number | undefined {
  const text = query.get('seed')?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new NotFound(
    t('The seed in this address must be a whole number from 0 to {most}.', { most: String(MAX_SEED) }),
  );
}

/**
 * What `#/play/<id>?<query>` leads to. `remembered` is the visit that this entry of the browser's history
 * last showed; Continue names its visit in the query. Undefined for a received level that is no longer saved.
 */
export async function beginAt(
  host: Host,
  id: string,
  query: URLSearchParams,
  remembered: string | undefined,
): Promise<{ model: GameModel; beginning: Beginning | undefined }> {
  const [gameId, slug] = id.split('/');
  const model = arcadeModels.find(({ game }) => game.id === gameId);
  const entry = arcadeCatalog.find((each) => each.id === id);
  if (!model || (!entry && slug !== RECEIVED_SLUG))
    throw new NotFound(t('There is no level called “{id}”.', { id }));
  const seed = seedIn(query);
  const key = remembered ?? query.get('visit');
  const resumed = key ? await resumeVisit(host, model, key) : undefined;
  if (resumed || !entry) return { model, beginning: resumed };
  const known = entry.world.withoutOptions ? [] : (model.options ?? []).map((option) => option.id);
  const asked = query.get('options')?.split(',');
  const options = asked && known.filter((option) => asked.includes(option));
  const daily = query.has('daily') && hasDaily(entry);
  return { model, beginning: await beginShipped(host, { entry, daily, seed, options }) };
}

/** A replay is a challenge, and a level may come with its author's win. Either run is checked first. */
async function activityIn(host: Host, document: OpenedDocument): Promise<Activity> {
  const { model } = document;
  const recording = recordingOf(document);
  if (!recording || rulesMismatch(model.game, recording))
    return { kind: 'received', level: levelOf(document), proof: undefined };
  const checked = await checkRun(host, model, unabridged(model, recording));
  if (!checked) throw new NotFound(t('Opening the replay was cancelled.'));
  const run = { recording: checked.recording, mismatch: checked.mismatch };
  return document.kind === 'replay'
    ? { kind: 'challenge', rival: run }
    : { kind: 'received', level: run.recording.level, proof: run };
}

/** What a link or file leads to. */
export async function beginWith(
  host: Host,
  document: OpenedDocument,
  remembered: string | undefined,
): Promise<Beginning> {
  const resumed = remembered && (await resumeVisit(host, document.model, remembered));
  return resumed || beginReceived(host, document.model, await activityIn(host, document));
}
