import type { ItemKind } from '../../api/index.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { LevelBase } from '../../core/level.ts';
import { withWorkLimit } from '../../core/work.ts';
import { levelOf, type OpenedDocument, recordingOf } from '../../documents/document.ts';
import { validate } from '../../documents/validate.ts';
import { attemptSchema, judgeAttempt } from '../../games/missions.ts';
import { Refused } from '../refused.ts';
import { packDocument } from '../store/documents.ts';
import { checkPublicText } from '../text-filter/index.ts';
import type { Likeness } from './likeness.ts';
import { isLab, missionIn, openSource, openText } from './open.ts';
import { rerun, WORK } from './rerun.ts';

export interface CheckedLevel {
  kind: ItemKind;
  game: string;
  title: string;
  seed: number;
  document: Uint8Array;
}

function described(level: LevelBase): Omit<CheckedLevel, 'document'> {
  const kind = missionIn(level) ? 'mission' : isLab(level) ? 'scene' : 'level';
  return { kind, game: level.game, title: level.name, seed: level.seed };
}

function noProof(what: string): never {
  throw new Refused('no-proof', `Publishing needs ${what}, to show that it can be done.`);
}

/** Throws unless the level or mission can be won. A scene need only start. */
function checkProof(opened: OpenedDocument, scope: string, attempt?: string): Likeness | undefined {
  const level = levelOf(opened);
  const mission = missionIn(level);
  const proof = recordingOf(opened);
  const { game } = opened.model;
  if (mission) {
    const tried = attempt && validate(attemptSchema, JSON.parse(attempt), ['attempt']);
    if (!tried || judgeAttempt(mission, tried, WORK.homeMade).outcome !== 'passed')
      noProof('an attempt that passes');
  } else if (isLab(level)) withWorkLimit(WORK.homeMade, () => game.start(level, level.seed));
  else if (proof?.result.outcome !== 'won') noProof('a run that wins');
  else return rerun(game, proof, scope, WORK.homeMade).likeness;
  return undefined;
}

/** A level for the gallery. It keeps its proof, without the player's name. */
export function checkItem(sent: {
  document: string;
  attempt?: string;
}): CheckedLevel & { version: string; likeness?: Likeness } {
  const opened = openText(sent.document);
  const level = levelOf(opened);
  checkPublicText(level);
  const scope = fingerprint(opened.model.game, level);
  const likeness = checkProof(opened, scope, sent.attempt);
  const run = isLab(level) ? undefined : recordingOf(opened);
  const proof = run && { ...run, maker: { kind: run.maker.kind }, look: undefined };
  return {
    ...described(level),
    version: `${scope} ${proof?.seed ?? level.seed}`,
    likeness,
    document: packDocument({ kind: 'level', level, proof }),
  };
}

/** What a teacher sets: a shipped level, or a document, whose proof would give the answer away. */
export function checkAssignment(sent: { level: string } | { document: string }): CheckedLevel {
  const opened = 'document' in sent ? openText(sent.document) : undefined;
  const level = opened
    ? { ...levelOf(opened), seed: recordingOf(opened)?.seed ?? levelOf(opened).seed }
    : openSource((sent as { level: string }).level).level;
  const assignment = described(level);
  if (assignment.kind === 'scene')
    throw new Refused('wrong-level', 'A scene has no goal. Make it a mission first.');
  return { ...assignment, document: packDocument({ kind: 'level', level }) };
}

/** A short link holds what a long one would. Whoever opens it re-runs it, as they would a long one. */
export function checkLink(sent: { document: string }): Uint8Array {
  const opened = openText(sent.document);
  const run = recordingOf(opened);
  checkPublicText(levelOf(opened), run?.maker, run?.look);
  return packDocument(opened);
}
