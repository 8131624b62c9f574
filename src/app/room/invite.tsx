import type { JSX } from 'preact';
import { t, tIn } from '../../core/words.ts';
import { rich } from '../../ui/rich.tsx';
import { ReachAdvice, useSiteAddress } from '../online/codes.tsx';
import { roomAddress } from '../route.ts';
import { LinkBox } from '../share/link-box.tsx';
import { QrCode } from '../share/qr-code.tsx';

export function Invite({ code, isProjected }: { code: string; isProjected?: boolean }): JSX.Element | null {
  const address = useSiteAddress();
  if (!address) return null;
  const link = new URL(roomAddress(code), address.url).href;
  return (
    <section class="card room-invite" aria-label={tIn('noun', 'Invite')}>
      <QrCode text={link} />
      <div class="room-invite-words">
        {isProjected ? (
          <p>
            {rich('Scan the square, or go to {site}, press Friends and type:', {
              site: <b translate={false}>{link.replace(/^https?:\/\/|\/?#.*$/g, '')}</b>,
            })}
          </p>
        ) : (
          <p class="eyebrow">{t('Room code')}</p>
        )}
        <p class="room-code" translate={false}>
          {code}
        </p>
        <LinkBox link={link} />
      </div>
      <ReachAdvice address={address} />
    </section>
  );
}
