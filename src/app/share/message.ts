import { formatCount } from '../../core/locale.ts';
import { speedLabel } from '../../core/provenance.ts';
import type { Recording } from '../../core/recording.ts';
import { shownText, t } from '../../core/words.ts';
import { type GameDocument, levelOf } from '../../documents/document.ts';

/** Without `who`, the player speaks of their own run. */
function deedOf({ result: { outcome, score }, level: { name } }: Recording, who: string | undefined): string {
  const level = shownText(name);
  const points = t('{count, plural, one {{score} point} other {{score} points}}', {
    count: score,
    score: formatCount(score),
  });
  if (outcome === 'won' && score > 0)
    return who
      ? t('{who} won {level} with {points} on Orbicade', { who, level, points })
      : t('I won {level} with {points} on Orbicade', { level, points });
  if (outcome === 'won')
    return who
      ? t('{who} won {level} on Orbicade', { who, level })
      : t('I won {level} on Orbicade', { level });
  if (score > 0)
    return who
      ? t('{who} scored {points} in {level} on Orbicade', { who, level, points })
      : t('I scored {points} in {level} on Orbicade', { level, points });
  return who
    ? t('{who} had a go at {level} on Orbicade', { who, level })
    : t('I had a go at {level} on Orbicade', { level });
}

/** The line that goes with a link. It owns up to any help, as the run itself does. */
export function messageFor(document: GameDocument, isMine: boolean): string {
  if (document.kind === 'level') {
    const level = shownText(levelOf(document).name);
    return document.proof
      ? t('Try “{level}” on Orbicade. It can be won!', { level })
      : t('Try “{level}” on Orbicade.', { level });
  }
  const { recording } = document;
  const { maker, assisted, slowestSpeed } = recording;
  const deed = deedOf(
    recording,
    maker.kind === 'bot' ? t('A bot') : (maker.name ?? (isMine ? undefined : t('Someone'))),
  );
  const help = [assisted && t('assisted'), speedLabel(slowestSpeed)].filter(Boolean).join(', ');
  return t('{deed}. Can you do better?', { deed: help ? `${deed} (${help})` : deed });
}
