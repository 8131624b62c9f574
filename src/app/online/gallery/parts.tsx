import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { API_LIMITS, type Person, type Reported, type ReportReason } from '../../../api/index.ts';
import { t } from '../../../core/words.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Labelled } from '../../../ui/labelled.tsx';
import { rich } from '../../../ui/rich.tsx';
import { showToast } from '../../../ui/toasts.tsx';
import { navigate } from '../../route.ts';
import { LinkBox } from '../../share/link-box.tsx';
import { GALLERY_ADDRESS } from '../addresses.ts';
import { Avatar } from '../avatar.tsx';
import { useSiteAddress } from '../codes.tsx';
import { Question } from '../dialogs.tsx';
import { Pills } from '../frame.tsx';
import { Name } from '../name.tsx';

/* What the pages of a level and of a pack share. */

const REASONS: { id: ReportReason; label: string }[] = [
  { id: 'rude', label: t('It is rude') },
  { id: 'personal', label: t('It names someone') },
  { id: 'copied', label: t('It is copied') },
  { id: 'other', label: t('Something else') },
];

export function Words({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput(value: string): void;
}): JSX.Element {
  return (
    <Labelled label={label}>
      {(links) => (
        <textarea
          {...links}
          rows={2}
          maxLength={API_LIMITS.descriptionLength}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export function byline({ name }: Person): ComponentChildren {
  return rich('By {maker}', { maker: <Name of={name} /> });
}

export function Maker({ author }: { author: Person }): JSX.Element {
  return (
    <a class="member" href={`${GALLERY_ADDRESS}?author=${author.id}`}>
      <Avatar id={author.id} /> <span>{byline(author)}</span>
    </a>
  );
}

export function PageLink({ address }: { address: string }): JSX.Element | null {
  const site = useSiteAddress();
  return site ? <LinkBox link={site.url.split('#')[0] + address} /> : null;
}

export function HiddenNote(): JSX.Element {
  return <p class="advice">{t('Whoever runs this server has hidden it. Only you still see it.')}</p>;
}

export function Report({ kind, id }: { kind: Reported; id: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [reason, setReason] = useState(REASONS[0].id);
  const [note, setNote] = useState('');
  const send = async (): Promise<void> => {
    await client.call('report', { body: { kind, id, reason, note } });
    showToast({ text: t('Thank you. Whoever runs this server can now see your report.') });
  };
  return (
    <>
      <Button icon="flag" onClick={() => setOpen(true)}>
        {t('Report')}
      </Button>
      {isOpen && (
        <Question
          title={t('What is wrong with it?')}
          yes={t('Send the report')}
          onYes={send}
          onClose={() => setOpen(false)}
        >
          <Pills<ReportReason> label={t('Reason')} choices={REASONS} chosen={reason} onChoose={setReason} />
          <Words label={t('Say more, if you like')} value={note} onInput={setNote} />
        </Question>
      )}
    </>
  );
}

export function Withdraw({ words, withdraw }: { words: string; withdraw(): Promise<unknown> }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const goAway = (): void => navigate(`${GALLERY_ADDRESS}?shelf=mine`, { replace: true });
  return (
    <>
      <Button icon="trash" onClick={() => setOpen(true)}>
        {t('Withdraw')}
      </Button>
      {isOpen && (
        <Question
          title={t('Take it out of the gallery?')}
          yes={t('Withdraw it')}
          isGrave
          onYes={() => withdraw().then(goAway)}
          onClose={() => setOpen(false)}
        >
          <p>{words}</p>
        </Question>
      )}
    </>
  );
}
