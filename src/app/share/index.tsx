import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type GameDocument, levelOf } from '../../documents/document.ts';
import { writeLink } from '../../documents/links.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { QR_CHARACTERS, QrCode } from './qr-code.tsx';
import { saveDocument } from './save-file.ts';
import './share.css';

interface ShareDialogProps {
  /** Keep it the same object between renders: packing it takes time. */
  document: GameDocument;
  onClose(): void;
  /** Choices about what is shared. */
  children?: ComponentChildren;
}

/** Offers a level, scene or run as a link, a QR code and a file. */
export function ShareDialog({ document, onClose, children }: ShareDialogProps): JSX.Element {
  const link = useMemo(() => writeLink(document, location.href), [document]);
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const [showQr, setShowQr] = useState(false);
  const fitsQr = link !== undefined && link.length <= QR_CHARACTERS;
  const isRun = document.kind === 'replay';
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
    <Dialog title={isRun ? 'Challenge a friend' : `Share “${levelOf(document).name}”`} onClose={onClose}>
      <p class="muted">
        {link === undefined &&
          'This is too large for a link. Send it as a file, which opens by dropping it on Orbicade.'}
        {link &&
          (isRun
            ? 'The link holds your whole run. Your friend can watch it, then race your ghost.'
            : 'The link holds all of it; nothing is uploaded.')}
      </p>
      {children}
      {link && (
        <input
          ref={box}
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="row">
        {link && (
          <Button primary icon="link" onClick={() => copy(link)}>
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
        <Button primary={!link} icon="download" onClick={() => saveDocument(document)}>
          Save file
        </Button>
      </div>
      <p role="status">{outcome}</p>
      {showQr && fitsQr && <QrCode text={link} />}
    </Dialog>
  );
}
