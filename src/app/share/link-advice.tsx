import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { rich } from '../../ui/rich.tsx';
import type { SiteAddress } from './address.ts';

/** Chat apps cut a longer message. */
const CHAT_CHARACTERS = 2000;

/** Whether the file is the surer way to send it. */
export function isFileBetter(link: string | undefined, { reach }: SiteAddress): boolean {
  return link === undefined || link.length > CHAT_CHARACTERS || reach === 'this machine';
}

/** What could keep a link from opening for a friend, and what to do about it. */
export function LinkAdvice({ link, address }: { link?: string; address: SiteAddress }): JSX.Element {
  if (link === undefined)
    return (
      <p class="advice">
        {t('This is too big for a link. Send the file, and your friend can drop it on Orbicade.')}
      </p>
    );
  return (
    <>
      {address.reach === 'this machine' && (
        <p class="advice">
          {rich(
            'This link opens only on this computer. Send the file instead. For links that work on your Wi-Fi, start Orbicade with {command}',
            { command: <code translate={false}>npm start -- --host 0.0.0.0</code> },
          )}
        </p>
      )}
      {address.reach === 'this network' && (
        <p class="muted">{t('This link works only on your Wi-Fi or network. Send anyone else the file.')}</p>
      )}
      {link.length > CHAT_CHARACTERS && (
        <p class="advice">
          {t(
            'This link is so long that chat apps may cut it. The file is safer: your friend can drop it on Orbicade.',
          )}
        </p>
      )}
    </>
  );
}
