import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, provenanceLabels } from '../../core/provenance.ts';
import { type GameDocument, levelOf, recordingOf } from '../../documents/document.ts';
import { writeLink } from '../../documents/links.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { findAddress, type SiteAddress } from './address.ts';
import { isFileBetter, LinkAdvice } from './link-advice.tsx';
import { QR_CHARACTERS, QrCode } from './qr-code.tsx';
import { saveDocument } from './save-file.ts';
import './share.css';

interface ShareDialogProps {
  /** Keep it the same object between renders: packing it takes time. */
  document: GameDocument;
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

function WaysToSend({ document, address }: { document: GameDocument; address: SiteAddress }): JSX.Element {
  const link = useMemo(() => writeLink(document, address.url), [document, address]);
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const [showQr, setShowQr] = useState(false);
  useLayoutEffect(() => setOutcome(''), [link]);
  const fitsQr = link !== undefined && link.length <= QR_CHARACTERS;
  const fileFirst = isFileBetter(link, address);
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Link copied.');
    } catch {
      box.current?.select();
      setOutcome('The browser would not copy it. The link is selected: copy it from the box.');
    }
  };
  return (
    <>
      {link && (
        <input
          ref={box}
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <LinkAdvice link={link} address={address} />
      <div class="row">
        {link && (
          <Button primary={!fileFirst} icon="link" onClick={() => copy(link)}>
            Copy link
          </Button>
        )}
        {link && 'share' in navigator && (
          // Closing the system's sheet rejects, and is no error.
          <Button
            onClick={() => navigator.share({ title: levelOf(document).name, url: link }).catch(() => {})}
          >
            Send…
          </Button>
        )}
        {fitsQr && (
          <Button pressed={showQr} onClick={() => setShowQr(!showQr)}>
            QR code
          </Button>
        )}
        <Button primary={fileFirst} icon="download" onClick={() => saveDocument(document)}>
          Save file
        </Button>
      </div>
      <p role="status">{outcome}</p>
      {showQr && fitsQr && <QrCode text={link} />}
    </>
  );
}

/** Offers a level, scene or run as a link, a QR code and a file. */
export function ShareDialog({ document, mine, onClose, children }: ShareDialogProps): JSX.Element {
  const [address, setAddress] = useState<SiteAddress>();
  // Never remembered: a name leaves the device only when it is typed for this very link.
  const [name, setName] = useState('');
  useLayoutEffect(() => void findAddress().then(setAddress), []);
  const shared = useMemo(() => signed(document, name.trim()), [document, name]);
  const run = recordingOf(shared);
  const isRun = document.kind === 'replay';
  const isMine = mine && run?.maker.kind === 'player';
  const labels = run ? provenanceLabels(run) : [];
  const title = isMine
    ? 'Challenge a friend'
    : isRun
      ? 'Share this run'
      : `Share “${levelOf(document).name}”`;
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="muted">
        {isRun
          ? `Your friend can watch ${isMine ? 'your' : 'this'} run, then try to beat it.`
          : 'The link or file holds all of it.'}{' '}
        Nothing is uploaded.
      </p>
      {children}
      {isMine && (
        <label class="share-name">
          Nickname, if you like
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
          The run is marked: <strong>{labels.join(' · ')}</strong>
        </p>
      )}
      {address && <WaysToSend document={shared} address={address} />}
    </Dialog>
  );
}
