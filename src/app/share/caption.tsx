import type { JSX } from 'preact';
import { formatCount } from '../../core/locale.ts';
import { provenanceLabels } from '../../core/provenance.ts';
import type { Recording } from '../../core/recording.ts';
import { shownText, t } from '../../core/words.ts';
import { Pips } from '../../ui/hud.tsx';

interface CaptionProps {
  recording: Recording;
  gameTitle: string;
  /** Given once the result is to be shown. */
  stars?: number;
}

/** The strip under a picture or clip: where it is from, whose run it is and how it ended. */
export function Caption({ recording, gameTitle, stars }: CaptionProps): JSX.Element {
  const { outcome, score } = recording.result;
  return (
    <div class="studio-caption">
      <b class="studio-brand" translate={false}>
        Orbicade
      </b>
      <div class="studio-names">
        <strong>{shownText(recording.level.name)}</strong>
        <span>{[...provenanceLabels(recording), gameTitle].join(' · ')}</span>
      </div>
      {stars !== undefined && (outcome === 'won' || stars > 0) && (
        <Pips icon="star" value={stars} max={3} label={t('stars')} />
      )}
      {stars !== undefined && score > 0 && <b>{formatCount(score)}</b>}
    </div>
  );
}
