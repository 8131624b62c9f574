import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../api/index.ts';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Avatar } from './avatar.tsx';
import { PassDialog } from './codes.tsx';
import { Question, Rename } from './dialogs.tsx';
import type { GroupProps } from './membership.ts';
import { Name } from './name.tsx';

type MemberProps = GroupProps & { member: Person };

function MemberDialog({ group, member, onChange, onClose }: MemberProps & { onClose(): void }): JSX.Element {
  const [step, setStep] = useState<'rename' | 'seat' | 'remove'>();
  const who = { group: group.id, player: member.id };
  const isClass = group.kind === 'class';
  const { name } = member;
  if (step === 'rename')
    return (
      <Rename
        title={t('Rename {name}', { name })}
        name={name}
        onRename={(typed) => client.call('renameMember', { ...who, body: { name: typed } }).then(onChange)}
        onClose={onClose}
      />
    );
  if (step === 'seat')
    return (
      <PassDialog
        title={t('{name}’s seat', { name })}
        words={t(
          'Have {name} scan this, or open Friends and type the code. That device then gets the name and all its work.',
          { name },
        )}
        make={() => client.call('makeSeatCode', who)}
        onClose={onClose}
      />
    );
  if (step === 'remove')
    return (
      <Question
        title={t('Remove {name}?', { name })}
        yes={t('Remove')}
        isGrave
        onYes={() => client.call('removeMember', who).then(onChange)}
        onClose={onClose}
      >
        {isClass && <p>{t('Their work leaves your table.')}</p>}
        <p>{t('They cannot come back unless you give them a new code.')}</p>
      </Question>
    );
  return (
    <Dialog title={name} onClose={onClose}>
      {isClass && (
        <>
          <Button icon="retry" onClick={() => setStep('seat')}>
            {t('Put back in their seat')}
          </Button>
          <p class="muted">{t('For a student on another device, or whose browser has forgotten them.')}</p>
        </>
      )}
      <Button icon="edit" onClick={() => setStep('rename')}>
        {t('Rename')}
      </Button>
      <Button icon="trash" onClick={() => setStep('remove')}>
        {t('Remove')}
      </Button>
    </Dialog>
  );
}

/** A member's name. For the owner, it opens what can be done about them. */
export function MemberButton(props: MemberProps): JSX.Element {
  const { group, member } = props;
  const [isOpen, setOpen] = useState(false);
  const face = (
    <>
      <Avatar id={member.id} />
      <Name of={member.name} />
    </>
  );
  if (!group.isOwner || member.id === client.player.value?.id) return <span class="member">{face}</span>;
  return (
    <>
      <button type="button" class="member" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {face}
        <Icon name="down" />
      </button>
      {isOpen && <MemberDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
