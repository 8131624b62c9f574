import type { HandInRow } from '../../api/index.ts';
import { markHandIn, openHandIn, writeHandIn } from '../../games/missions.ts';
import { sortKey } from '../boards/sort-key.ts';
import { hashOf } from '../secrets.ts';
import { packText } from '../store/documents.ts';
import { checkRun } from './check-run.ts';
import type { Likeness } from './likeness.ts';
import { type LevelSource, missionIn, openSource } from './open.ts';

export type HandInVerdict = Pick<HandInRow, 'passed' | 'run' | 'mark' | 'byBot'>;

export interface CheckedHandIn {
  verdict: HandInVerdict;
  /** The lower, the better. Of two with the same key, the later one stands. */
  key: string;
  /** The same for the same hand-in. */
  hash: string;
  /** A mission's table finds copies by itself. */
  likeness?: Likeness;
  document: Uint8Array;
}

interface Sent {
  level: LevelSource;
  isMission: boolean;
  document: string;
  student: string;
  seed: number;
}

export function checkHandIn({ level, isMission, document, student, seed }: Sent): CheckedHandIn {
  const mission = isMission && missionIn(openSource(level).level);
  if (mission) {
    const handIn = { ...openHandIn(JSON.parse(document)), student };
    const mark = markHandIn(mission, handIn, { seed });
    const passed = mark.verdict.outcome === 'passed';
    return {
      verdict: { passed, mark, byBot: false },
      key: passed ? '0' : '1',
      hash: hashOf(JSON.stringify(handIn.attempt)),
      document: packText(writeHandIn(handIn)),
    };
  }
  const checked = checkRun({ level, replay: document });
  const { outcome, score, ticks } = checked.result;
  const [won, assisted] = [outcome === 'won', checked.assisted || checked.slowed];
  return {
    verdict: {
      passed: won,
      run: { score, stars: checked.stars, ticks, assisted },
      byBot: checked.byBot || checked.isBuiltIn,
    },
    key: `${Number(!won)}${Number(assisted)}${sortKey({ won, score, ticks }, 0, '')}`,
    hash: checked.likeness.signature,
    likeness: checked.likeness,
    document: checked.document,
  };
}
