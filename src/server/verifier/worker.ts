// Everything that opens or runs a stranger's document happens here, in a thread that can be stopped.
import type { ErrorCode, RefusalDetail } from '../../api/index.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { RunResult } from '../../core/recording.ts';
import { TooMuchWork } from '../../core/work.ts';
import { DocumentError } from '../../documents/error.ts';
import { Refused } from '../refused.ts';
import { checkHandIn } from './check-hand-in.ts';
import { checkAssignment, checkItem, checkLink } from './check-level.ts';
import { checkRun } from './check-run.ts';
import { openReplay } from './open.ts';
import { rerun, WORK } from './rerun.ts';

/** For a replay whose level the server has chosen itself. */
function reproduce({ replay }: { replay: string }): RunResult {
  const { model, recording } = openReplay(replay);
  return rerun(model.game, recording, fingerprint(model.game, recording.level), WORK.shipped).result;
}

const JOBS = { checkRun, checkItem, checkAssignment, checkHandIn, checkLink, reproduce };
export type Jobs = typeof JOBS;

/** An error loses its class between threads. */
export type Answer<Value> = { value: Value } | { code: ErrorCode; message: string; detail?: RefusalDetail };

export default function work({ job, input }: { job: keyof Jobs; input: never }): Answer<unknown> {
  try {
    return { value: JOBS[job](input) };
  } catch (error) {
    if (error instanceof Refused) return { code: error.code, message: error.message, detail: error.detail };
    if (error instanceof DocumentError) return { code: 'bad-document', message: error.message };
    if (error instanceof TooMuchWork)
      return { code: 'too-much-work', message: 'This has too much going on for the server to check.' };
    throw error;
  }
}
