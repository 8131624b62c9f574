import { levelOf } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { type CsvTimes, csvChunks } from '../export/csv.ts';
import { rulesMismatch } from '../timeline/run.ts';
import { judge } from '../timeline/verify.ts';
import { EXIT, explain, labelOf, print, raiseExitCode, showFraction } from './output.ts';
import { openSource, type TableFlags } from './sources.ts';

const MAX_STEPS = 1e9;
const WRITE_CHARACTERS = 1 << 16;

export async function simulate(
  source: string,
  { gravity, step, ...times }: CsvTimes & TableFlags,
): Promise<void> {
  const opened = await openSource(source, undefined, { gravity, step });
  if (!opened.isTable && (gravity ?? step) !== undefined)
    throw new DocumentError('--gravity and --step are for a table of bodies. This has its own.');
  const { model } = opened;
  const recording = opened.kind === 'replay' ? opened.recording : undefined;
  if (recording) {
    const otherRules = rulesMismatch(model.game, recording);
    if (otherRules) throw new DocumentError(otherRules);
  } else if (times.until === undefined) {
    throw new DocumentError('A scene has no end of its own: give one with --until.');
  } else if (times.until / model.game.secondsPerTick(levelOf(opened)) > MAX_STEPS) {
    throw new DocumentError(`--until ${times.until} takes more than the limit of ${MAX_STEPS} steps.`);
  }

  const chunks = csvChunks(model, recording ?? levelOf(opened), times);
  let text = '';
  let next = chunks.next();
  for (; !next.done; next = chunks.next()) {
    text += next.value.text;
    showFraction('Simulating', next.value.fraction);
    if (text.length < WRITE_CHARACTERS) continue;
    await print(text);
    text = '';
  }
  await print(text);

  const run = next.value;
  const { phase, reason } = run.status;
  if (!recording && reason) throw new DocumentError(reason);
  const atEnd = run.tick === run.length || phase !== 'playing';
  const mismatch = recording && atEnd && judge(recording, run.result()).mismatch;
  if (!mismatch) return;
  explain(`${labelOf(source)}: ${mismatch}`);
  raiseExitCode(EXIT.notWonOrReproduced);
}
