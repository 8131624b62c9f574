import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Question } from './dialogs.tsx';
import { setListed } from './membership.ts';

/** A button that explains the world's boards, and lets the player choose to be on them. */
export function JoinBoards({ label, onJoin }: { label: string; onJoin?(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="trophy" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Question
          title={t('Join the boards?')}
          yes={t('Join')}
          onYes={() => setListed(true).then(onJoin)}
          onClose={() => setAsking(false)}
        >
          <ul class="promises">
            <li>{t('You get a made-up name, like Amber Comet 42. There is no e-mail or password.')}</li>
            <li>
              {t(
                'The runs that you finish are sent to this server. Anyone can watch your best, and race it.',
              )}
            </li>
            <li>{t('You can leave, or delete it all, whenever you like.')}</li>
          </ul>
        </Question>
      )}
    </>
  );
}
