import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, provenanceLabels } from '../../core/provenance.ts';
import { shownText, t } from '../../core/words.ts';
import { type GameDocument, levelOf, recordingOf } from '../../documents/document.ts';
import { writeLink } from '../../documents/links.ts';
import { hasServer } from '../../platform/online/server.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { rich } from '../../ui/rich.tsx';
import { findAddress, type SiteAddress } from './address.ts';
import { isFileBetter, LinkAdvice } from './link-advice.tsx';
import { COPY_FAILED, copyText, LinkField } from './link-box.tsx';
import { messageFor } from './message.ts';
import { QR_CHARACTERS, QrCode } from './qr-code.tsx';
import { RunCard } from './run-card.tsx';
import { saveDocument } from './save-file.ts';
import './share.css';
import type { Footage } from './studio.tsx';

const Shorten = lazyComponent(async () => (await import('../online/short-link.tsx')).Shorten);

const Publish = lazyComponent(async () => (await import('../online/gallery/publish.tsx')).Publish);

interface ShareDialogProps {
  /** Keep it the same object between renders: packing it takes time. */
  document: GameDocument;
  snapshots?: Footage['snapshots'];
  /** It is a replay of the player's own run, which they may put a name to. */
  mine?: boolean;
  onClose(): void;
  /** Choices about what is shared. */
  children?: ComponentChildren;
}

function signed(document: GameDocument, name: string): GameDocument {
  if (!name || document.kind !== 'replay') return document;
  return { ...document, recording: { ...document.recording, maker: { kind: 'player', name } } };
}

interface WaysToSendProps {
  document: GameDocument;
  address: SiteAddress;
  message: string;
  picture?: File;
}

function WaysToSend({ document, address, message, picture }: WaysToSendProps): JSX.Element {
  const wholeLink = useMemo(() => writeLink(document, address.url), [document, address]);
  const [short, setShort] = useState<{ of: GameDocument; link: string }>();
  const link = short?.of === document ? short.link : wholeLink;
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const [showQr, setShowQr] = useState(false);
  useLayoutEffect(() => setOutcome(''), [link]);
  const fitsQr = link !== undefined && link.length <= QR_CHARACTERS;
  const fileFirst = isFileBetter(link, address);
  const copy = async (text: string, done: string): Promise<void> =>
    setOutcome((await copyText(text, box)) ? done : COPY_FAILED);
  const send = (): void => {
    // The link goes in the text, since many apps drop a `url` that comes with a file.
    const text = `${message}\n${link}`;
    const whole = { text, files: picture && [picture] };
    // Closing the system's sheet rejects, and is no error.
    navigator.share(navigator.canShare(whole) ? whole : { text }).catch(() => {});
  };
  return (
    <>
      {link && (
        <div class="share-message">
          <p>{message}</p>
          <LinkField link={link} box={box} />
          <Button
            icon="copy"
            label={t('Copy the message with its link')}
            onClick={() => copy(`${message}\n${link}`, t('Message and link copied.'))}
          />
        </div>
      )}
      <LinkAdvice link={link} address={address} />
      <div class="row share-ways">
        {link && (
          <Button primary={!fileFirst} icon="link" onClick={() => copy(link, t('Link copied.'))}>
            {t('Copy link')}
          </Button>
        )}
        {link && 'canShare' in navigator && <Button onClick={send}>{t('Send…')}</Button>}
        {fitsQr && (
          <Button pressed={showQr} onClick={() => setShowQr(!showQr)}>
            {t('QR code')}
          </Button>
        )}
        <Button primary={fileFirst} icon="download" onClick={() => saveDocument(document)}>
          {t('Save file')}
        </Button>
      </div>
      {hasServer.value && link === wholeLink && (
        <Shorten
          document={document}
          siteUrl={address.url}
          onLink={(made) => setShort({ of: document, link: made })}
        />
      )}
      <p role="status">{outcome}</p>
      {showQr && fitsQr && <QrCode text={link} />}
    </>
  );
}

/** Offers a level, scene or run as a message with a link, a QR code and a file; and a run as a picture and a clip. */
export function ShareDialog({ document, snapshots, mine, onClose, children }: ShareDialogProps): JSX.Element {
  const [address, setAddress] = useState<SiteAddress>();
  const [picture, setPicture] = useState<File>();
  // Never remembered: a name leaves the device only when it is typed for this very link.
  const [name, setName] = useState('');
  useLayoutEffect(() => void findAddress().then(setAddress), []);
  const shared = useMemo(() => signed(document, name.trim()), [document, name]);
  const run = recordingOf(shared);
  const isRun = document.kind === 'replay';
  const isMine = Boolean(mine) && run?.maker.kind === 'player';
  const labels = run && !isRun ? provenanceLabels(run) : [];
  const title = isMine
    ? t('Challenge a friend')
    : isRun
      ? t('Share this run')
      : t('Share “{level}”', { level: shownText(levelOf(document).name) });
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="share">
        {isRun && run && <RunCard footage={{ recording: run, snapshots }} onPicture={setPicture} />}
        <div class="stack">
          <p class="muted">
            {isRun
              ? isMine
                ? t('Your friend can watch your run, then try to beat it.')
                : t('Your friend can watch this run, then try to beat it.')
              : !('mission' in levelOf(document)) && t('Your friend gets a copy to play and change.')}{' '}
            {hasServer.value ? t('It is uploaded only if you ask.') : t('Nothing is uploaded.')}
          </p>
          {children}
          {isMine && (
            <label class="share-name">
              {t('Nickname, if you like')}
              <input
                value={name}
                maxLength={MAX_NAME_LENGTH}
                autocomplete="off"
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
          )}
          {labels.length > 0 && (
            <p class="share-labels">
              {rich('The win that comes with it says: {labels}', {
                labels: <strong>{labels.join(' · ')}</strong>,
              })}
            </p>
          )}
          {address && (
            <WaysToSend
              document={shared}
              address={address}
              message={messageFor(shared, isMine)}
              picture={picture}
            />
          )}
          {!isRun && hasServer.value && <Publish document={shared} />}
        </div>
      </div>
    </Dialog>
  );
}
