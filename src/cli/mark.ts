import { levelOf } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { isLink } from '../documents/links.ts';
import { type HandIn, type MissionScene, markHandIn, marksCsv, readHandIns } from '../games/missions.ts';
import { EXIT, explain, labelOf, print, raiseExitCode, showFraction, withSource } from './output.ts';
import { openSource, readBounded } from './sources.ts';

/** Every hand-in that can be read, once. The others are reported, and spoil none of the rest. */
async function handInsAt(sources: string[]): Promise<HandIn[]> {
  const handIns = new Map<string, HandIn>();
  for (const source of sources)
    await withSource(source, async () => {
      for (const received of readHandIns(isLink(source) ? source : await readBounded(source))) {
        if ('handIn' in received) handIns.set(JSON.stringify(received.handIn), received.handIn);
        else {
          explain([labelOf(source), received.label, received.problem].filter(Boolean).join(': '));
          raiseExitCode(EXIT.badInput);
        }
      }
    });
  return [...handIns.values()];
}

export async function mark(missionSource: string, sources: string[]): Promise<void> {
  const level = levelOf(await openSource(missionSource));
  if (!('mission' in level))
    throw new DocumentError(
      'This is not a mission: it has no "mission" field. "orbicade levels" lists the shipped ones.',
    );
  const scene = level as MissionScene;
  const handIns = await handInsAt(sources);
  const marks = handIns.map((handIn, index) => {
    showFraction('Marking', index / handIns.length);
    return markHandIn(scene, handIn);
  });
  await print(marksCsv(scene, marks));
}
