import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import type { GameDocument } from '../../documents/document.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { shortLink } from './addresses.ts';
import { ActionProblem, useAction } from './asking.tsx';
import { jsonOf } from './sending.ts';

interface ShortenProps {
  document: GameDocument;
  siteUrl: string;
  onLink(link: string): void;
  onClose?(): void;
}

/** In Share: stores the document on the server, once the user asks for that. */
export function Shorten({ document, siteUrl, onLink }: ShortenProps): JSX.Element {
  const action = useAction();
  const shorten = async (): Promise<void> => {
    const body = { document: jsonOf(document) };
    onLink(shortLink(siteUrl, (await client.callAsPlayer('shorten', { body })).id));
  };
  return (
    <>
      <div class="shorten">
        <Button onClick={() => action.run(shorten)}>{t('Make a short link')}</Button>
        <small class="muted">{t('That puts a copy on the server, for anyone who has the link.')}</small>
      </div>
      <ActionProblem action={action} />
    </>
  );
}
