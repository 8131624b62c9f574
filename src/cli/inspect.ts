import { type Provenance, provenanceLabels } from '../core/provenance.ts';
import { levelOf, recordingOf } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { writeDocument } from '../documents/files.ts';
import { rulesMismatch } from '../timeline/run.ts';
import { verify as verifyRecording } from '../timeline/verify.ts';
import { EXIT, explain, labelOf, print, printJson, raiseExitCode, showFraction } from './output.ts';
import { openSource, type TableFlags } from './sources.ts';

function marksOn(run: Provenance | undefined): string | undefined {
  const labels = run ? provenanceLabels(run) : [];
  return labels.length > 0 ? `The run is marked: ${labels.join(', ').replaceAll('\n', ' ')}.` : undefined;
}

export async function show(source: string, flags: TableFlags): Promise<void> {
  await print(writeDocument({ kind: 'level', level: levelOf(await openSource(source, undefined, flags)) }));
}

export async function check(source: string, flags: TableFlags): Promise<void> {
  const opened = await openSource(source, undefined, flags);
  const { game, name } = levelOf(opened);
  const recording = recordingOf(opened);
  const sentences = [
    `${labelOf(source)}: a valid ${game} ${opened.kind}, ${JSON.stringify(name)}.`,
    marksOn(recording),
    recording && rulesMismatch(opened.model.game, recording),
  ];
  await print(`${sentences.filter(Boolean).join(' ')}\n`);
}

export async function verify(source: string): Promise<void> {
  const opened = await openSource(source);
  const recording = recordingOf(opened);
  if (!recording)
    throw new DocumentError('This is a level, not a replay. "orbicade solve --out" writes a replay.');
  const { result, mismatch } = verifyRecording(opened.model.game, recording, (tick) =>
    showFraction('Verifying', tick / recording.result.ticks),
  );
  if (result) await printJson(result);
  const marks = marksOn(recording);
  if (marks) explain(`${labelOf(source)}: ${marks}`);
  if (!mismatch) return;
  explain(`${labelOf(source)}: ${mismatch}`);
  raiseExitCode(EXIT.notWonOrReproduced);
}
