import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { shownText, t } from '../../core/words.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { isLoadFailure } from '../../platform/loading.ts';
import { Button } from '../../ui/button.tsx';
import { type ClipCodec, findClipCodec } from './clip-codec.ts';
import { usePicture } from './picture.ts';
import type { Footage } from './studio.tsx';

const CLIP_SECONDS = 60;

interface RunCardProps {
  footage: Footage;
  onPicture(file: File): void;
}

/** The picture of a run, with buttons that save it and a video clip. */
export function RunCard({ footage, onPicture }: RunCardProps): JSX.Element {
  const { level, result } = footage.recording;
  const stem = fileStem(level.name);
  const picture = usePicture(footage);
  const holder = useRef<HTMLDivElement>(null);
  const [codec, setCodec] = useState<ClipCodec>();
  const [filming, setFilming] = useState<AbortController>();
  const [fraction, setFraction] = useState(0);
  const [outcome, setOutcome] = useState('');
  useEffect(() => void findClipCodec().then(setCodec), []);
  useEffect(() => () => filming?.abort(), [filming]);
  useLayoutEffect(() => {
    if (!picture) return;
    holder.current?.replaceChildren(picture.canvas);
    onPicture(new File([picture.jpeg], `${stem}.jpg`, { type: picture.jpeg.type }));
  }, [picture]);

  const film = async (codec: ClipCodec): Promise<void> => {
    const controller = new AbortController();
    const { signal } = controller;
    setFilming(controller);
    setFraction(0);
    setOutcome('');
    try {
      const { filmClip } = await import('./clip.ts');
      const order = { codec, mostSeconds: CLIP_SECONDS, signal, onProgress: setFraction };
      const { video, extension } = await filmClip(footage, order);
      offerFile(stem + extension, video, video.type);
      setOutcome(
        result.ticks > CLIP_SECONDS * TICKS_PER_SECOND ? t('Saved the last minute.') : t('Video saved.'),
      );
    } catch (error) {
      if (signal.aborted) return;
      setOutcome(
        isLoadFailure(error)
          ? t('Making a video needs the internet. Connect, then reload the page.')
          : t('This browser could not make the video. {reason}', { reason: (error as Error).message }),
      );
    }
    setFilming(undefined);
  };

  return (
    <div class="run-card">
      <div
        ref={holder}
        class="run-picture"
        role="img"
        aria-label={t('A picture of this run of {level}', { level: shownText(level.name) })}
      />
      <div class="row">
        {filming ? (
          <progress aria-label={t('Making the video')} value={fraction} />
        ) : (
          <Button
            icon="download"
            disabled={!picture}
            onClick={() => picture && offerFile(`${stem}.jpg`, picture.jpeg, picture.jpeg.type)}
          >
            {t('Save picture')}
          </Button>
        )}
        {codec && result.ticks > 0 && (
          <Button
            icon={filming ? 'close' : 'play'}
            onClick={() => (filming ? setFilming(undefined) : film(codec))}
          >
            {filming ? t('Stop') : t('Save video')}
          </Button>
        )}
      </div>
      <p role="status">{outcome}</p>
    </div>
  );
}
