import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/switch.tsx';
import { LinkBox } from '../share/link-box.tsx';
import { QrCode } from '../share/qr-code.tsx';
import { groupAddress, joinLink } from './addresses.ts';
import { ActionProblem, useAction } from './asking.tsx';
import { Code, ReachAdvice, useSiteAddress } from './codes.tsx';
import './invite.css';
import { MemberButton } from './member.tsx';
import type { GroupProps } from './membership.ts';

/** A group's code, large enough for the back of a classroom, and who has come in so far. */
export function Invite({ group, onChange }: GroupProps): JSX.Element | null {
  const address = useSiteAddress();
  const action = useAction();
  if (!address || !group.code) return null;
  const link = joinLink(address.url, group.code);
  const site = address.url.split('#')[0].replace(/^https?:\/\/|\/$/g, '');
  const others = group.members.filter(({ id, isOwner }) =>
    group.kind === 'class' ? !isOwner : id !== client.player.value?.id,
  );
  const setOpen = (isOpen: boolean): void =>
    action.run(() =>
      client.call('changeGroup', { group: group.id, body: { closed: !isOpen } }).then(onChange),
    );
  return (
    <>
      <section class={group.closed ? 'card invite closed' : 'card invite'} aria-label={t('How to join')}>
        <QrCode text={link} />
        <div class="stack">
          <p>{t('Scan the square, or go to')}</p>
          <strong class="invite-site" translate={false}>
            {site}
          </strong>
          <p>{t('Then press Friends, and type')}</p>
          <Code code={group.code} />
          {group.closed && <p class="advice">{t('Nobody new can join right now.')}</p>}
          <ReachAdvice address={address} />
        </div>
      </section>
      <div class="row spread">
        <h2 aria-live="polite">
          {others.length === 0
            ? t('Waiting for the first to join…')
            : t('Joined: {count}', { count: others.length })}
        </h2>
        <div class="row invite-tools">
          <LinkBox link={link} />
          {group.isOwner && (
            <Switch label={t('Let new people join')} checked={!group.closed} onChange={setOpen} />
          )}
          <Button primary href={groupAddress(group.id)}>
            {t('Done')}
          </Button>
        </div>
      </div>
      <ActionProblem action={action} />
      <ul class="row arrivals">
        {others.map((member) => (
          <li key={member.id}>
            <MemberButton group={group} member={member} onChange={onChange} />
          </li>
        ))}
      </ul>
    </>
  );
}
