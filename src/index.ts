import { catalogOf, loadLevel as loadEntry } from './core/catalog.ts';
import type { InputBase } from './core/game.ts';
import { FORMAT, type LevelBase } from './core/level.ts';
import type { Bot, GameModel } from './core/model.ts';
import type { OpenedDocument } from './documents/document.ts';
import { DocumentError, quote } from './documents/error.ts';
import { readDocument as readWithModels } from './documents/files.ts';
import { readBodyTable, sceneFromTable, type TableOptions } from './documents/table/index.ts';
import { didYouMean, validate } from './documents/validate.ts';
import { type Attempt, attemptSchema } from './games/missions.ts';
import { games, models } from './games/models.ts';

export { draw } from './bots/draw.ts';
export type { BodiesView, Game, Status } from './core/game.ts';
export { formatMeasure } from './core/measures.ts';
export type { Bot, GameModel, Laws } from './core/model.ts';
export type { Maker, Provenance } from './core/provenance.ts';
export type { InputChange, Recording, RunResult } from './core/recording.ts';
export { cloneState } from './core/state.ts';
export { UNITS } from './core/units.ts';
export type { GameDocument, OpenedDocument } from './documents/document.ts';
export { DocumentError } from './documents/error.ts';
export { writeDocument } from './documents/files.ts';
export { writeLink } from './documents/links.ts';
export type { TableOptions } from './documents/table/index.ts';
export { type CsvChunk, type CsvTimes, csvChunks } from './export/csv.ts';
export type { BotStates } from './games/bot-kits.ts';
export {
  type Attempt,
  type HandIn,
  isMission,
  judgeAttempt,
  type Mark,
  type MarkOptions,
  type MissionScene,
  type MissionVerdict,
  makeHandIn,
  markHandIn,
  marksCsv,
  type ReceivedHandIn,
  type Row,
  readHandIns,
  rowsOf,
  sceneFor,
  seedFor,
  verdictWords,
  writeHandIn,
} from './games/missions.ts';
export { games, listLevels } from './games/models.ts';
export { addBody, type Bodies, createBodies } from './physics/bodies.ts';
export { accelerations } from './physics/forces.ts';
export { type Orbit, orbitOf } from './physics/orbit.ts';
export { timeOfContact } from './physics/sweep.ts';
export { type Totals, totals } from './physics/totals.ts';
export { Run } from './timeline/run.ts';
export { type SolveOptions, solve } from './timeline/solve.ts';
export { type Verdict, verify } from './timeline/verify.ts';

type TypesOf<Model> =
  Model extends GameModel<infer Level, infer State, infer Input, infer _Event>
    ? { level: Level; state: State; input: Input }
    : never;

/** The types of one of `games`, as in `StateOf<typeof games.spaceJunk>`. */
export type LevelOf<Model> = TypesOf<Model>['level'];
export type StateOf<Model> = TypesOf<Model>['state'];
export type InputOf<Model> = TypesOf<Model>['input'];
export type BotFor<Model> = Bot<LevelOf<Model>, StateOf<Model>, InputOf<Model>>;

/**
 * A level that ships with a game, by its id or slug, laid out for `seed` or else for its own.
 * @example const level = loadLevel(games.spaceJunk, 'classic-mode', 7);
 */
export function loadLevel<Level extends LevelBase, State, Input extends InputBase>(
  model: GameModel<Level, State, Input>,
  id: string,
  seed?: number,
): Level {
  const entries = catalogOf(model as GameModel<Level>);
  const entry = entries.find((candidate) => id === candidate.id || id === candidate.shipped.slug);
  if (entry) return loadEntry(entry, seed);
  const slugs = entries.map(({ shipped }) => shipped.slug);
  throw new DocumentError(`${model.game.id} has no level ${quote(id)}.${didYouMean(id, slugs)}`);
}

/**
 * A level of your own, checked and with its defaults filled in. Throws a DocumentError.
 * @example const level = createLevel(games.bubbleTrouble, { bubbles: [{ x: 100, y: 200 }] });
 */
export function createLevel<Level extends LevelBase>(
  model: Pick<GameModel<Level>, 'game'>,
  fields: object,
): Level {
  return validate(model.game.levelSchema, { format: FORMAT, game: model.game.id, ...fields });
}

/**
 * An attempt at a mission, checked and with its defaults filled in. Throws a DocumentError.
 * @example const attempt = createAttempt({ seed: 7, changes: [{ time: 0, body: 'Ball', vx: 17, vy: -17 }] });
 */
export function createAttempt(fields: object): Attempt {
  return validate(attemptSchema, fields);
}

/**
 * Opens a level or replay from a file's bytes, from JSON text or from a link. Throws a DocumentError.
 * @example const opened = readDocument(await readFile('run.json'));
 */
export function readDocument(source: string | Uint8Array): OpenedDocument {
  return readWithModels(source, models);
}

/**
 * A Lab scene from a table of bodies: a spreadsheet's, or the first time of Orbicade's own CSV. Throws a DocumentError.
 * @example const scene = readTable(await readFile('bodies.csv'), { gravity: 1, step: 0.01 });
 */
export function readTable(source: string | Uint8Array, options: TableOptions): LevelOf<typeof games.lab> {
  return sceneFromTable(games.lab, readBodyTable(source), options);
}
