import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type BotDocument, writeBotLink } from '../../bots/files.ts';
import { t } from '../../core/words.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { findAddress, type SiteAddress } from '../share/address.ts';
import { LinkAdvice } from '../share/link-advice.tsx';

export function ShareDialog({ bot, onClose }: { bot: BotDocument; onClose(): void }): JSX.Element {
  const [address, setAddress] = useState<SiteAddress>();
  const [outcome, setOutcome] = useState('');
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => void findAddress().then(setAddress), []);
  const link = address && writeBotLink(bot, address.url);
  const copy = async (text: string): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t('The link is copied.'));
    } catch {
      setOutcome(t('The link is selected. Copy it from the box.'));
    }
  };
  return (
    <Dialog title={t('Share this bot')} onClose={onClose}>
      <p>{t('The link holds your code, so a friend can read it and run it.')}</p>
      {link && <input ref={box} readOnly aria-label={t('Link')} value={link} />}
      {address && <LinkAdvice link={link} address={address} />}
      <div class="row">
        {link && (
          <Button primary icon="link" onClick={() => copy(link)}>
            {t('Copy link')}
          </Button>
        )}
        <Button
          icon="download"
          onClick={() => offerFile(`${fileStem(bot.name)}.js`, bot.code, 'text/javascript')}
        >
          {t('Save the file')}
        </Button>
      </div>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}
