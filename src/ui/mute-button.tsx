import type { JSX } from 'preact';
import { t } from '../core/words.ts';
import { muted, muteKeys, toggleMute } from '../platform/audio/mute.ts';
import { keyLabel } from '../platform/input/device.ts';
import { Icon } from './icon.tsx';

const SPEAKER = 'M3 9.5h4L12 5v14l-5-4.5H3z';

export function MuteButton(): JSX.Element {
  const name = muted.value ? t('Turn sound on') : t('Turn sound off');
  const [key] = muteKeys();
  return (
    <button
      type="button"
      class="button round mute-button"
      aria-label={name}
      title={key ? `${name} (${keyLabel(key)})` : name}
      // Were it to take the focus, the next Space would press it again instead of playing.
      onMouseDown={(event) => event.preventDefault()}
      onClick={toggleMute}
    >
      <Icon
        path={SPEAKER + (muted.value ? 'M16 9.5l5 5M21 9.5l-5 5' : 'M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12')}
      />
    </button>
  );
}
