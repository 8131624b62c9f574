import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../api/index.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Avatar } from './avatar.tsx';
import { PassDialog } from './codes.tsx';
import { Question, Rename } from './dialogs.tsx';
import type { GroupProps } from './membership.ts';

type MemberProps = GroupProps & { member: Person };

function MemberDialog({ group, member, onChange, onClose }: MemberProps & { onClose(): void }): JSX.Element {
  const [step, setStep] = useState<'rename' | 'seat' | 'remove'>();
  const who = { group: group.id, player: member.id };
  const isClass = group.kind === 'class';
  if (step === 'rename')
    return (
      <Rename
        title={`Rename ${member.name}`}
        name={member.name}
        onRename={(name) => client.call('renameMember', { ...who, body: { name } }).then(onChange)}
        onClose={onClose}
      />
    );
  if (step === 'seat')
    return (
      <PassDialog
        title={`${member.name}’s seat`}
        words={`Have ${member.name} scan this, or open Friends and type the code. That device then gets the name and all its work.`}
        make={() => client.call('makeSeatCode', who)}
        onClose={onClose}
      />
    );
  if (step === 'remove')
    return (
      <Question
        title={`Remove ${member.name}?`}
        yes="Remove"
        isGrave
        onYes={() => client.call('removeMember', who).then(onChange)}
        onClose={onClose}
      >
        {isClass && <p>Their work leaves your table.</p>}
        <p>They cannot come back unless you give them a new code.</p>
      </Question>
    );
  return (
    <Dialog title={member.name} onClose={onClose}>
      {isClass && (
        <>
          <Button icon="retry" onClick={() => setStep('seat')}>
            Put back in their seat
          </Button>
          <p class="muted">For a student on another device, or whose browser has forgotten them.</p>
        </>
      )}
      <Button icon="edit" onClick={() => setStep('rename')}>
        Rename
      </Button>
      <Button icon="trash" onClick={() => setStep('remove')}>
        Remove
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
      <bdi>{member.name}</bdi>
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
