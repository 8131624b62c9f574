import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { optionChoices, withOptions } from '../../core/origin.ts';
import type { Recording, RunResult } from '../../core/recording.ts';
import { LIMITS } from '../../documents/limits.ts';
import {
  type MissionScene,
  makeHandIn,
  markHandIn,
  missionFingerprint,
  openHandIn,
  writeHandIn,
} from '../../games/missions.ts';
import { Refused } from '../refused.ts';
import { packDocument, packText } from '../store/documents.ts';
import { isBuiltIn } from './built-in.ts';
import { type Likeness, mark } from './likeness.ts';
import { isLab, type LevelSource, missionIn, openReplay, openSource, shippedEntry } from './open.ts';
import { checkLength, rerun, WORK } from './rerun.ts';

export interface CheckedRun {
  result: RunResult;
  stars: number;
  seed: number;
  /** Sorted. */
  options: string[];
  /** Whether the level's board allows its seed. */
  hasBoardSeed: boolean;
  /** These three are the replay's own claims. */
  byBot: boolean;
  assisted: boolean;
  slowed: boolean;
  isBuiltIn: boolean;
  likeness: Likeness;
  /** The replay, packed, with the server's own copy of the level and no name. */
  document: Uint8Array;
}

/** One way in which the server's level can be played. */
interface Candidate {
  level: LevelBase;
  options: string[];
  fingerprint: string;
}

const choices = new Map<string, string[][]>();
const unchanging = new Map<string, Candidate>();

function* shippedCandidates(entry: CatalogEntry, seed: number): Generator<Candidate> {
  if (!choices.has(entry.id)) choices.set(entry.id, optionChoices(entry));
  for (const options of choices.get(entry.id) ?? []) {
    const key = `${entry.id} ${options}`;
    let candidate = unchanging.get(key);
    if (!candidate) {
      const level = withOptions(entry.model, loadLevel(entry, seed), options);
      candidate = { level, options: options.toSorted(), fingerprint: fingerprint(entry.model.game, level) };
      if (!entry.shipped.generate) unchanging.set(key, candidate);
    }
    yield { ...candidate, level: { ...candidate.level, seed } };
  }
}

function matching({ game, stages }: GameModel, sent: LevelBase, candidates: Iterable<Candidate>): Candidate {
  const wanted = sent.game === game.id && fingerprint(game, sent);
  for (const candidate of wanted ? candidates : []) {
    if (candidate.fingerprint === wanted) return candidate;
    // A shared replay leaves out the stages that it never reached.
    if (stages && fingerprint(game, stages.first(candidate.level, stages.count(sent))) === wanted)
      return candidate;
  }
  throw new Refused('wrong-level', 'This run is of another level, or of a changed copy.');
}

/** A mission's board is for passes, the least Δv first. */
function checkAttempt(scene: MissionScene, text: string): CheckedRun {
  const handIn = openHandIn(JSON.parse(text));
  const { attempt, verdict, isSameMission } = markHandIn(scene, handIn, {
    seed: handIn.attempt.seed,
    work: WORK.homeMade,
  });
  if (!isSameMission)
    throw new Refused('wrong-level', 'This is an attempt at another mission, or at a changed copy.');
  if (verdict.outcome !== 'passed')
    throw new Refused('not-reproduced', 'This attempt does not pass the mission.');
  const { seed, changes, measurements } = attempt;
  const signature = mark(missionFingerprint(scene), JSON.stringify([seed, changes, measurements]));
  const ticks = Math.min(LIMITS.ticks, Math.round(verdict.time / scene.step));
  return {
    result: { outcome: 'won', score: -verdict.deltaV, ticks, hash: signature },
    ...{
      stars: 0,
      seed,
      options: [],
      hasBoardSeed: true,
      byBot: false,
      assisted: false,
      slowed: false,
      isBuiltIn: false,
    },
    likeness: { signature, stretches: [] },
    document: packText(writeHandIn(makeHandIn(scene, 'A player', { ...attempt, answers: [] }, true))),
  };
}

/** Re-runs a replay on the server's own copy of the level. Throws unless it is that level and gives its result. */
export function checkRun({ level: source, replay }: { level: LevelSource; replay: string }): CheckedRun {
  const entry = typeof source === 'string' ? shippedEntry(source) : undefined;
  // A level that is laid out for each seed is opened below, for the run's.
  const own = entry?.shipped.shuffled ? undefined : openSource(source);
  const mission = own && missionIn(own.level);
  if (mission) return checkAttempt(mission, replay);
  if (own && isLab(own.level)) throw new Refused('wrong-level', 'A scene has no score.');

  const { recording: sent } = openReplay(replay);
  checkLength(sent);
  const { model } = (entry ?? own) as { model: GameModel };
  const candidates = entry
    ? shippedCandidates(entry, sent.seed)
    : [own?.level as LevelBase].map((level) => ({
        level,
        options: [],
        fingerprint: fingerprint(model.game, level),
      }));
  const { level, options, fingerprint: scope } = matching(model, sent.level, candidates);
  const byBot = sent.maker.kind === 'bot';
  const recording: Recording = {
    ...sent,
    level,
    maker: { kind: sent.maker.kind },
    look: sent.look?.match(/^[a-z-]{1,20}$/)?.[0],
  };
  const run = rerun(model.game, recording, scope, entry ? WORK.shipped : WORK.homeMade);
  return {
    result: run.result,
    stars: run.stars,
    seed: sent.seed,
    options,
    hasBoardSeed: !own || sent.seed === own.seed,
    byBot,
    assisted: sent.assisted,
    slowed: sent.slowestSpeed < 1,
    isBuiltIn: !byBot && isBuiltIn(model, recording, scope, run, entry),
    likeness: run.likeness,
    document: packDocument({ kind: 'replay', recording: { ...recording, inputs: run.changes } }),
  };
}
