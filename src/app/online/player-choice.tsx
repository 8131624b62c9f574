import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import type { Player } from '../../platform/online/players.ts';
import { Icon } from '../../ui/icon.tsx';
import { rich } from '../../ui/rich.tsx';
import { Avatar } from './avatar.tsx';
import { Name } from './name.tsx';
import './friends.css';
import { knownName } from './words.ts';

interface PlayerChoiceProps {
  players: readonly Player[];
  /** With nothing for somebody who is not among them. */
  onChoose(player: Player | undefined): void;
}

/** For a device that people share. */
export function PlayerChoice({ players, onChoose }: PlayerChoiceProps): JSX.Element {
  return (
    <ul class="tiles player-choice">
      {players.map((player) => (
        <li key={player.id}>
          <button type="button" class="tile" onClick={() => onChoose(player)}>
            <Avatar id={player.id} />
            <strong>{rich('I am {name}', { name: <Name of={knownName(player)} /> })}</strong>
          </button>
        </li>
      ))}
      <li>
        <button type="button" class="tile" onClick={() => onChoose(undefined)}>
          <Icon name="plus" />
          <strong>{t('I am somebody else')}</strong>
        </button>
      </li>
    </ul>
  );
}
