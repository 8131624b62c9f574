import * as v from 'valibot';
import { ruleBroken } from '../../core/fields.ts';
import type { Schema } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import { readNumber } from '../../core/number-text.ts';
import { withEdits } from '../../core/paths.ts';
import { nearestAllowed, type SchemaNode, type Shape, shapeOf } from '../../core/shape.ts';
import { t } from '../../core/words.ts';
import type { Problem } from '../../games/editor-contract.ts';

/** What can be made of a draft, valid or not. */
export interface Reading {
  /** The draft with each field brought into its range. Its objects stand where the draft's do. */
  level: LevelBase;
  /** Passes the whole schema, so it is safe to start. It lacks whatever breaks a rule across fields. */
  safe: LevelBase;
  problems: Problem[];
}

const TRUSTED = v.any();

/** The same schema, except that it does not check again a list item that is its own earlier output. */
function remembering(node: SchemaNode): v.GenericSchema {
  if (node.pipe)
    return v.pipe(remembering(node.pipe[0]), ...(node.pipe.slice(1) as unknown as v.GenericPipeAction[]));
  if (node.type === 'optional' && node.wrapped) return v.optional(remembering(node.wrapped), node.default);
  if (node.type === 'strict_object' && node.entries) {
    const entries = Object.entries(node.entries).map(([name, entry]) => [name, remembering(entry)]);
    return v.strictObject(Object.fromEntries(entries), node.message);
  }
  if (!node.item) return node as unknown as v.GenericSchema;
  const passed = new WeakSet<object>();
  const item = v.pipe(
    remembering(node.item),
    v.rawCheck(({ dataset: { issues, value } }) => {
      if (!issues && value instanceof Object) passed.add(value);
    }),
  );
  return v.array(
    v.lazy((input) => (passed.has(input as object) ? TRUSTED : item)),
    node.message,
  );
}

function problemOf(issue: v.GenericIssue): Problem {
  const { path, expected, input } = issue;
  const keys = path?.map(({ key }) => key as string | number) ?? [];
  if (expected === 'never') return { path: keys, message: t('is not a known field') };
  // What was typed into a number field is kept as text when it cannot be read.
  const typed = expected === 'number' && typeof input === 'string' ? readNumber(input) : undefined;
  if (typed && 'problem' in typed) return { path: keys, message: typed.problem };
  return { path: keys, message: input === undefined ? t('is missing') : ruleBroken(issue) };
}

/** Reads the drafts of one game. The cost of a reading follows what changed since an earlier one. */
export class DraftReader {
  readonly shape: Shape;
  private readonly schema: Schema<LevelBase>;
  private readonly blank: object;

  constructor(schema: Schema<LevelBase>, blank: object) {
    this.shape = shapeOf(schema);
    this.schema = remembering(schema) as Schema<LevelBase>;
    this.blank = blank;
  }

  read(json: unknown): Reading {
    const { success, output, issues } = v.safeParse(this.schema, json);
    if (success) return { level: output, safe: output, problems: [] };
    const level = nearestAllowed(this.shape, json) as LevelBase;
    return { level, safe: this.pruned(level), problems: issues.map(problemOf) };
  }

  /** Resets what breaks a rule and, where that does not help, what holds it. */
  private pruned(level: object, round = 0): LevelBase {
    const { success, output, issues } = v.safeParse(this.schema, level);
    if (success) return output;
    const paths = issues.map((issue) => problemOf(issue).path.slice(0, -(round >> 1) || undefined));
    if (paths.some((path) => path.length === 0)) return v.parse(this.schema, this.blank);
    const rest = withEdits(
      level,
      paths.map((path) => ({ path, value: undefined })),
    );
    return this.pruned(nearestAllowed(this.shape, rest) as object, round + 1);
  }
}
