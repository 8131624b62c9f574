import * as v from 'valibot';
import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import type { GameModel } from '../../core/model.ts';
import { originOf } from '../../core/origin.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import { openRecording } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import { validate } from '../../documents/validate.ts';
import type { Progress, StoredProgress } from '../../platform/storage/progress.ts';
import { RESULT_FIELDS } from '../../timeline/verify.ts';
import { type Activity, type CheckedRun, type Shipped, shippedOf } from './activity.ts';

const SUBJECTS = ['own', 'friend', 'author', 'best', 'earlier-best', 'solution'] as const;

/** Whose run is being watched. */
export type Subject = (typeof SUBJECTS)[number];

/** All that a reload, Back or Continue brings back. */
export interface SavedVisit {
  activity: Activity;
  /** The player's own run. */
  recording: Recording;
  /** What the game's view keeps beside it. */
  memo?: unknown;
  watching?: CheckedRun & { subject: Subject; tick: number };
}

export type KeyedVisit = SavedVisit & { key: string };

const claimSchema = v.union([v.string(), v.number()]);
const differenceSchema = v.object({
  field: v.picklist([...RESULT_FIELDS, 'input']),
  claimed: claimSchema,
  found: claimSchema,
});
const checkedFields = { recording: v.unknown(), mismatch: v.optional(v.array(differenceSchema)) };
const checkedSchema = v.object(checkedFields);
const shippedSchemas = [
  v.object({ kind: v.literal('level'), levelId: v.string(), seed: v.number(), options: v.array(v.string()) }),
  v.object({ kind: v.literal('daily'), levelId: v.string(), day: v.number() }),
] as const;
const activitySchema = v.variant('kind', [
  ...shippedSchemas,
  v.object({ kind: v.literal('race'), on: v.variant('kind', shippedSchemas), best: v.unknown() }),
  v.object({ kind: v.literal('received'), level: v.unknown(), proof: v.optional(checkedSchema) }),
  v.object({ kind: v.literal('challenge'), rival: checkedSchema }),
]);
const visitSchema = v.object({
  activity: activitySchema,
  memo: v.optional(v.unknown()),
  watching: v.optional(v.object({ ...checkedFields, subject: v.picklist(SUBJECTS), tick: v.number() })),
});
type StoredActivity = v.InferOutput<typeof activitySchema>;

/** Where release 1 kept runs on levels from links and files, of any game. */
const RECEIVED_PREFIX = 'custom/';

/** What the keys of an activity's visits start with. */
export function prefixOf(activity: Activity): string {
  return shippedOf(activity)?.entry.id ?? RECEIVED_PREFIX;
}

/** Each visit has a key of its own, so two tabs never write over each other's runs. */
export function newKey(activity: Activity): string {
  return `${prefixOf(activity)}~${Math.random().toString(36).slice(2)}`;
}

function storedActivity(activity: Activity): object {
  if (activity.kind === 'race') return { ...activity, on: storedActivity(activity.on) };
  if (activity.kind !== 'level' && activity.kind !== 'daily') return activity;
  const { entry, ...fields } = activity;
  return { ...fields, levelId: entry.id };
}

/** The part of a progress entry that goes beside its recording. */
export function storedVisit({ activity, memo, watching }: SavedVisit): object {
  return { activity: storedActivity(activity), memo, watching };
}

function entryOf(model: GameModel, levelId: string): CatalogEntry {
  const entry = catalogOf(model).find(({ id }) => id === levelId);
  if (!entry) throw new DocumentError(t('There is no level called “{id}”.', { id: levelId }));
  return entry;
}

function checkedRun(
  model: GameModel,
  { recording, mismatch }: v.InferOutput<typeof checkedSchema>,
): CheckedRun {
  return { recording: openRecording(recording, [model]).recording, mismatch };
}

function activityOf(model: GameModel, stored: StoredActivity): Activity {
  switch (stored.kind) {
    case 'level':
    case 'daily': {
      const { levelId, ...fields } = stored;
      return { ...fields, entry: entryOf(model, levelId) };
    }
    case 'race':
      return {
        kind: 'race',
        on: activityOf(model, stored.on) as Shipped,
        best: openRecording(stored.best, [model]).recording,
      };
    case 'received':
      return {
        kind: 'received',
        level: validate(model.game.levelSchema, stored.level),
        proof: stored.proof && checkedRun(model, stored.proof),
      };
    case 'challenge':
      return { kind: 'challenge', rival: checkedRun(model, stored.rival) };
  }
}

/** Release 1 stored only the recording, under `<level id>`, `<level id>@daily` or `custom/<hash>`. */
function activityInRelease1(model: GameModel, key: string, { level, seed }: Recording): Activity {
  if (key.startsWith(RECEIVED_PREFIX))
    return { kind: 'received', level: { ...level, seed }, proof: undefined };
  const [levelId, daily] = key.split('@');
  const entry = entryOf(model, levelId);
  if (daily) return { kind: 'daily', entry, day: seed };
  const origin = originOf(model, level, entry);
  return { kind: 'level', entry, seed, options: origin.kind === 'shipped' ? origin.options : [] };
}

/** Throws a DocumentError. */
function opened(model: GameModel, key: string, stored: StoredProgress): KeyedVisit {
  const { recording } = openRecording(stored.recording, [model]);
  if (stored.visit === undefined)
    return { key, recording, activity: activityInRelease1(model, key, recording) };
  const { activity, memo, watching } = validate(visitSchema, stored.visit);
  return {
    key,
    recording,
    memo,
    activity: activityOf(model, activity),
    watching: watching && { ...watching, ...checkedRun(model, watching) },
  };
}

/** This game's saved visits whose keys start with `prefix`, the latest first. A damaged one is set aside. */
export async function savedVisits(
  progress: Progress,
  model: GameModel,
  prefix: string,
): Promise<KeyedVisit[]> {
  const visits: KeyedVisit[] = [];
  for (const [key, stored] of await progress.startingWith(prefix)) {
    const game = (stored.recording.level as { game?: unknown } | undefined)?.game;
    if (key.startsWith(RECEIVED_PREFIX) && game !== model.game.id) continue;
    try {
      visits.push(opened(model, key, stored));
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error;
      await progress.setAside(key);
    }
  }
  return visits;
}
