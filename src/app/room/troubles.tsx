import type { JSX } from 'preact';
import { OnlineError, type ProblemCode } from '../../platform/online/client.ts';
import { Button } from '../../ui/button.tsx';
import { wordsOf } from '../online/problems.ts';
import { roomAddress } from '../route.ts';
import { Page } from '../screens/page.tsx';
import type { Trouble } from './connection.ts';

const OTHER_VERSION =
  'This page and the server have different versions of Orbicade. Update the page, then try again.';

const WORDS: Partial<Record<Trouble, string>> = {
  'unknown-code':
    'There is no room with this code. Check each letter. A room closes two minutes after everybody has left.',
  closed: 'This room has closed, or its server has stopped. Make a new room to play on.',
  full: 'This room is full. Try again when somebody has left, or make your own.',
  version: OTHER_VERSION,
  'wrong-level': OTHER_VERSION,
  replaced: 'You have opened this room in another tab, and are playing there now.',
  removed: 'The host has removed you from this room.',
  rules: 'The server did not understand this page. Load it again to get back in.',
  'out-of-step': 'Your game no longer matches your friends’. Load it again to get back in.',
};

export function TroublePage({ trouble }: { trouble: Trouble }): JSX.Element {
  const isFinal = ['unknown-code', 'closed', 'removed'].includes(trouble);
  return (
    <Page title="Play with friends" narrow>
      <div class="card stack">
        <p role="alert">{WORDS[trouble] ?? wordsOf(new OnlineError(trouble as ProblemCode, ''))}</p>
        <div class="row">
          {!isFinal && (
            <Button primary icon="retry" onClick={() => location.reload()}>
              Try again
            </Button>
          )}
          <Button primary={isFinal} href={roomAddress()}>
            Another room
          </Button>
        </div>
      </div>
    </Page>
  );
}
