import { provenanceLabels } from '../../core/provenance.ts';
import type { Recording } from '../../core/recording.ts';
import { type GameDocument, levelOf } from '../../documents/document.ts';

function deedOf({ result, level }: Recording): string {
  const points = `${result.score.toLocaleString('en')} ${result.score === 1 ? 'point' : 'points'}`;
  if (result.outcome === 'won') return `won ${level.name}${result.score > 0 ? ` with ${points}` : ''}`;
  return result.score > 0 ? `scored ${points} in ${level.name}` : `had a go at ${level.name}`;
}

/** The line that goes with a link. It owns up to any help, as the run itself does. */
export function messageFor(document: GameDocument, isMine: boolean): string {
  if (document.kind === 'level')
    return `Try “${levelOf(document).name}” on Orbicade.${document.proof ? ' It can be won!' : ''}`;
  const { recording } = document;
  const { maker } = recording;
  const who = maker.kind === 'bot' ? 'A bot' : (maker.name ?? (isMine ? 'I' : 'Someone'));
  const help = provenanceLabels({ ...recording, maker: { kind: 'player' } })
    .join(', ')
    .toLowerCase();
  return `${who} ${deedOf(recording)} on Orbicade${help && ` (${help})`}. Can you do better?`;
}
