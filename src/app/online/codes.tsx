import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { rich } from '../../ui/rich.tsx';
import { findAddress, type SiteAddress } from '../share/address.ts';
import { QrCode } from '../share/qr-code.tsx';
import '../share/share.css';
import { joinLink } from './addresses.ts';
import { AnswerStatus, useAnswer } from './asking.tsx';

export function Code({ code }: { code: string }): JSX.Element {
  return (
    <strong class="big-code" translate={false}>
      {code}
    </strong>
  );
}

export function useSiteAddress(): SiteAddress | undefined {
  const [address, setAddress] = useState<SiteAddress>();
  useEffect(() => void findAddress().then(setAddress), []);
  return address;
}

export function ReachAdvice({ address }: { address: SiteAddress }): JSX.Element | null {
  return address.reach === 'this machine' ? (
    <p class="advice">
      {rich(
        'Other devices cannot reach this computer yet. To let in those on your Wi-Fi, start Orbicade with {command}',
        { command: <code translate={false}>npm start -- --host 0.0.0.0</code> },
      )}
    </p>
  ) : null;
}

interface PassDialogProps {
  title: string;
  /** What to do with the code, and what it gives away. */
  words: string;
  make(): Promise<{ code: string; expires: number }>;
  onClose(): void;
}

/** Shows a short-lived code that lets another device in. */
export function PassDialog({ title, words, make, onClose }: PassDialogProps): JSX.Element {
  // A new code would replace the one that is being typed.
  const answer = useAnswer<{ code: string; expires: number }>(async (last) => last ?? make(), []);
  const address = useSiteAddress();
  const pass = answer.value;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{words}</p>
      <AnswerStatus answer={answer} />
      {pass && address && (
        <div class="pass">
          <QrCode text={joinLink(address.url, pass.code)} />
          <Code code={pass.code} />
          <p class="muted">
            {t('It works once, until {time}.', { time: formatDate(pass.expires, { timeStyle: 'short' }) })}
          </p>
          <ReachAdvice address={address} />
        </div>
      )}
    </Dialog>
  );
}
