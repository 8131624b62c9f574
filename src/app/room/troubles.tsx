import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { OnlineError, type ProblemCode } from '../../platform/online/client.ts';
import { Button } from '../../ui/button.tsx';
import { wordsOf } from '../online/problems.ts';
import { roomAddress } from '../route.ts';
import { Page } from '../screens/page.tsx';
import type { Trouble } from './connection.ts';

const OTHER_VERSION = t(
  'This page and the server have different versions of Orbicade. Update the page, then try again.',
);

const WORDS: Partial<Record<Trouble, string>> = {
  'unknown-code': t(
    'There is no room with this code. Check each letter. A room closes two minutes after everybody has left.',
  ),
  closed: t('This room has closed, or its server has stopped. Make a new room to play on.'),
  full: t('This room is full. Try again when somebody has left, or make your own.'),
  version: OTHER_VERSION,
  'wrong-level': OTHER_VERSION,
  replaced: t('You have opened this room in another tab, and are playing there now.'),
  removed: t('The host has removed you from this room.'),
  rules: t('The server did not understand this page. Load it again to get back in.'),
  'out-of-step': t('Your game no longer matches your friends’. Load it again to get back in.'),
};

export function TroublePage({ trouble }: { trouble: Trouble }): JSX.Element {
  const isFinal = ['unknown-code', 'closed', 'removed'].includes(trouble);
  return (
    <Page title={t('Play with friends')} narrow>
      <div class="card stack">
        <p role="alert">{WORDS[trouble] ?? wordsOf(new OnlineError(trouble as ProblemCode, ''))}</p>
        <div class="row">
          {!isFinal && (
            <Button primary icon="retry" onClick={() => location.reload()}>
              {t('Try again')}
            </Button>
          )}
          <Button primary={isFinal} href={roomAddress()}>
            {t('Another room')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
