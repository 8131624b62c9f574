import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { choice, flag, quantity, text, wholeNumber } from '../core/fields.ts';
import type { InputBase } from '../core/game.ts';
import { FORMAT, type LevelBase, seedSchema } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import { MAX_NAME_LENGTH, provenanceOf, UNAIDED } from '../core/provenance.ts';
import type { InputChange, Recording } from '../core/recording.ts';
import { type Shape, shapeOf } from '../core/shape.ts';
import { t } from '../core/words.ts';
import { DocumentError, type FieldPath, HandInError, quote } from './error.ts';
import { isObject } from './json.ts';
import { LIMITS } from './limits.ts';
import { respelt } from './spelling.ts';
import { butNot, checkHeader, didYouMean, validate } from './validate.ts';

/** What a file or link holds. A `proof` is the author's winning run: verify it before believing it. */
export type GameDocument =
  { kind: 'level'; level: LevelBase; proof?: Recording } | { kind: 'replay'; recording: Recording };

/** A document that has passed every check, with its defaults filled in and its game looked up. */
export type OpenedDocument = GameDocument & { model: GameModel };

/** What a backup has in place of a game's id. */
export const ALL_GAMES = 'all';

const tickSchema = wholeNumber('Tick', { min: 0, max: LIMITS.ticks });

const makerSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('player'), name: v.optional(text('Name', MAX_NAME_LENGTH)) }),
  v.strictObject({ kind: v.literal('bot') }),
]);

const runFields = {
  rulesVersion: wholeNumber('Rules version', { min: 0, max: 1e6 }),
  seed: seedSchema,
  maker: v.optional(makerSchema, UNAIDED.maker),
  assisted: v.optional(flag('Assisted'), UNAIDED.assisted),
  slowestSpeed: v.optional(quantity('Slowest speed', { min: 0.01, max: 1 }), UNAIDED.slowestSpeed),
  look: v.optional(text('Look', MAX_NAME_LENGTH)),
  result: v.strictObject({
    outcome: choice('Outcome', ['won', 'lost', 'unfinished']),
    score: quantity('Score', { min: -1e15, max: 1e15 }),
    ticks: tickSchema,
    hash: text('Hash', 64),
  }),
  inputs: v.array(v.strictObject({ tick: tickSchema, input: v.unknown() })),
};
const proofSchema = v.strictObject(runFields);
const replaySchema = v.strictObject({
  format: v.unknown(),
  game: v.unknown(),
  level: v.unknown(),
  ...runFields,
});

/** Other rules may have had other controls. */
const foreignInputSchema = v.record(text('Control', 60), wholeNumber('Value', { min: -1e9, max: 1e9 }));

function toRecording(
  { game }: GameModel,
  level: LevelBase,
  run: v.InferOutput<typeof proofSchema>,
  base: FieldPath,
): Recording {
  const { rulesVersion, seed, result, inputs: written } = run;
  const inputSchema = rulesVersion === game.rulesVersion ? game.inputSchema : foreignInputSchema;
  const inputs = written.map(({ tick, input }, index): InputChange => {
    const path = [...base, 'inputs', index];
    if (index > 0 && tick <= written[index - 1].tick)
      throw new DocumentError(
        t('must be later than the tick before it, {tick}.', { tick: written[index - 1].tick }),
        [...path, 'tick'],
      );
    return { tick, input: validate<InputBase>(inputSchema, input, [...path, 'input']) };
  });
  return { rulesVersion, level, seed, inputs, ...provenanceOf(run), result };
}

function modelFor(gameId: string, models: readonly GameModel[]): GameModel {
  const model = models.find(({ game }) => game.id === gameId);
  if (model) return model;
  if (gameId === ALL_GAMES)
    throw new DocumentError(t('This is a backup, not a level or a replay. Load it in Settings.'));
  const ids = models.map(({ game }) => game.id);
  throw new DocumentError(
    butNot(t('must be one of {options}', { options: ids.join(', ') }), quote(gameId)) +
      didYouMean(gameId, ids),
    ['game'],
  );
}

export function withoutSchemaLink(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { $schema: _forEditors, ...fields } = value;
  return fields;
}

/** Any one of these fields makes a document a replay. */
const REPLAY_MARKS = ['rulesVersion', 'inputs', 'result'];

/** The fields that are read before it is known which schema applies. */
function outlineFor(models: readonly GameModel[]): Shape {
  const unjudged = Object.fromEntries(
    ['format', 'proof', 'student', ...REPLAY_MARKS].map((name) => [name, v.unknown()]),
  );
  return shapeOf(v.object({ ...unjudged, game: v.picklist(models.map(({ game }) => game.id)) }));
}

/** Checks a level or a replay that is already parsed from JSON. Throws a DocumentError. */
export function openJson(json: unknown, models: readonly GameModel[]): OpenedDocument {
  const fields = checkHeader(respelt(outlineFor(models), withoutSchemaLink(json)));
  if ('student' in fields) throw new HandInError();
  const model = modelFor(fields.game, models);
  if (REPLAY_MARKS.some((name) => name in fields)) {
    const replay = validate(replaySchema, fields);
    const level = validate(model.game.levelSchema, withoutSchemaLink(replay.level), ['level']);
    return { kind: 'replay', model, recording: toRecording(model, level, replay, []) };
  }
  const { proof, ...levelFields } = fields;
  const level = validate(model.game.levelSchema, levelFields);
  if (proof === undefined) return { kind: 'level', model, level };
  const run = validate(proofSchema, proof, ['proof']);
  return { kind: 'level', model, level, proof: toRecording(model, level, run, ['proof']) };
}

/** Checks a recording that was stored as it is. Throws a DocumentError. */
export function openRecording(
  stored: unknown,
  models: readonly GameModel[],
): OpenedDocument & { kind: 'replay' } {
  if (!isObject(stored) || !isObject(stored.level)) throw new DocumentError(t('This saved run is damaged.'));
  const { format, game } = stored.level;
  return openJson({ format, game, inputs: undefined, ...stored }, models) as OpenedDocument & {
    kind: 'replay';
  };
}

/** The run in a document: a replay's own, or a level's proof. */
export function recordingOf(document: GameDocument): Recording | undefined {
  return document.kind === 'replay' ? document.recording : document.proof;
}

export function levelOf(document: GameDocument): LevelBase {
  return document.kind === 'replay' ? document.recording.level : document.level;
}

/** The document as it stands in a file, with `inputs` in place of its run's inputs. */
export function toJson(document: GameDocument, inputs: unknown): object {
  const level = levelOf(document);
  const recording = recordingOf(document);
  if (!recording) return level;
  const { rulesVersion, seed, maker, assisted, slowestSpeed, look, result } = recording;
  // Left out where they say nothing, which keeps links short.
  const run = {
    rulesVersion,
    seed,
    ...(!dequal(maker, UNAIDED.maker) && { maker }),
    assisted,
    ...(slowestSpeed < UNAIDED.slowestSpeed && { slowestSpeed }),
    ...(look && { look }),
    result,
  };
  return document.kind === 'replay'
    ? { format: FORMAT, game: level.game, ...run, level, inputs }
    : { ...level, proof: { ...run, inputs } };
}
