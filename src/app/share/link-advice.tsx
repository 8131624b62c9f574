import type { JSX } from 'preact';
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
      <p class="advice">This is too large for a link. Send the file: it opens when dropped on Orbicade.</p>
    );
  return (
    <>
      {address.reach === 'this machine' && (
        <p class="advice">
          This link opens only on this computer. Send the file instead. Or, to let in others on your network,
          start Orbicade with <code>npm start -- --host 0.0.0.0</code>
        </p>
      )}
      {address.reach === 'this network' && (
        <p class="muted">It opens on this network only. For anyone else, send the file.</p>
      )}
      {link.length > CHAT_CHARACTERS && (
        <p class="advice">
          This link has {link.length.toLocaleString('en')} characters, and chat apps may cut it at{' '}
          {CHAT_CHARACTERS.toLocaleString('en')}. The file is safer: it opens when dropped on Orbicade.
        </p>
      )}
    </>
  );
}
