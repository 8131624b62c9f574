import type { JSX } from 'preact';
import { ReachAdvice, useSiteAddress } from '../online/codes.tsx';
import { roomAddress } from '../route.ts';
import { LinkBox } from '../share/link-box.tsx';
import { QrCode } from '../share/qr-code.tsx';

export function Invite({ code, isProjected }: { code: string; isProjected?: boolean }): JSX.Element | null {
  const address = useSiteAddress();
  if (!address) return null;
  const link = new URL(roomAddress(code), address.url).href;
  return (
    <section class="card room-invite" aria-label="Invite">
      <QrCode text={link} />
      <div class="room-invite-words">
        {isProjected ? (
          <p>
            Scan the square, or go to <b>{link.replace(/^https?:\/\/|\/?#.*$/g, '')}</b>, press Friends and
            type:
          </p>
        ) : (
          <p class="eyebrow">Room code</p>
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
