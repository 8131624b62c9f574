import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../core/words.ts';
import { client } from '../../platform/online/index.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Page } from '../screens/page.tsx';
import { FRIENDS_ADDRESS, GALLERY_ADDRESS, ME_ADDRESS } from './addresses.ts';
import { Avatar } from './avatar.tsx';
import { Name } from './name.tsx';
import './online.css';
import { knownName } from './words.ts';

const SECTIONS: { address: string; label: string; icon: IconName }[] = [
  { address: FRIENDS_ADDRESS, label: t('Friends'), icon: 'people' },
  { address: '#/boards', label: t('Boards'), icon: 'trophy' },
  { address: GALLERY_ADDRESS, label: t('Gallery'), icon: 'map' },
];

interface OnlinePageProps {
  title: string;
  /** The address of the section that it is. */
  section: string;
  children: ComponentChildren;
}

/** One of the server's main pages, with the way to the others. It always shows who is playing. */
export function OnlinePage({ title, section, children }: OnlinePageProps): JSX.Element {
  const player = client.player.value;
  const current = (address: string): 'page' | undefined => (address === section ? 'page' : undefined);
  return (
    <Page title={title}>
      <nav class="pills online-sections" aria-label={t('Online')}>
        {SECTIONS.map(({ address, label, icon }) => (
          <a key={address} href={address} aria-current={current(address)}>
            <Icon name={icon} /> {label}
          </a>
        ))}
        {client.players.all.value.length > 0 && (
          <a class="my-pill" href={ME_ADDRESS} aria-current={current(ME_ADDRESS)}>
            {player && <Avatar id={player.id} />}
            {player ? <Name of={knownName(player)} /> : t('Who is playing?')}
          </a>
        )}
      </nav>
      {children}
    </Page>
  );
}

interface PillsProps<Id> {
  label: string;
  choices: readonly { id: Id; label: string; isName?: boolean }[];
  chosen: Id;
  onChoose(id: Id): void;
}

/** A row of choices of what to look at. */
export function Pills<Id extends string>({ label, choices, chosen, onChoose }: PillsProps<Id>): JSX.Element {
  return (
    <fieldset class="pills" aria-label={label}>
      {choices.map(({ id, label: words, isName }) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          <bdi translate={!isName}>{words}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <div class="nothing-yet">
      <Icon name={icon} />
      {children}
    </div>
  );
}
