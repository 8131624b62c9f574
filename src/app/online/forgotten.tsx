import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { removeFromDevice } from './membership.ts';
import { knownName } from './words.ts';

/** Says that the server no longer knows whoever was playing here, and what they can do. */
export function Forgotten(): JSX.Element | null {
  const player = client.players.current.value;
  if (!player?.forgotten) return null;
  return (
    <div class="card row spread offer-card" role="alert">
      <p>
        <strong>{t('This server does not know {name} any more.', { name: knownName(player) })}</strong>{' '}
        {t(
          'Your stars and best runs are still on this device. Join again with a code, or ask your teacher to put you back in your seat.',
        )}
      </p>
      <Button onClick={() => removeFromDevice(player)}>{t('Start afresh')}</Button>
    </div>
  );
}
