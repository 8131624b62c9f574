import type { JSX } from 'preact';
import { formatCount } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import { Pips } from '../../../ui/hud.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Party } from '../../view-contract.ts';
import { hasOwnLives } from '../model/lives.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';
import { pipPortrait } from './art/pip.ts';
import './hud.css';
import { colourOfPlayer, nameOfPlayer, PLAYER_LOOKS } from './players.ts';

const PORTRAITS = PLAYER_LOOKS.map((look) => pipPortrait('calm', look));

/** Each player's lives, and their points or, in versus, their rounds. */
export function Standings({
  level,
  state,
  party,
}: {
  level: Level;
  state: State;
  party?: Party;
}): JSX.Element {
  const isPlaying = state.outcome === 'playing';
  return (
    <ul class={isPlaying ? 'bubble-players' : 'bubble-players bubble-standings'}>
      {state.shooters.map(({ id, lives, score, wins, down }) => (
        <li
          key={id}
          aria-label={nameOfPlayer(level, id, party)}
          data-down={down || undefined}
          style={{ '--player': colourOfPlayer(id) }}
        >
          <SpriteIcon sprite={PORTRAITS[id]} size={24} />
          {isPlaying && hasOwnLives(level) && (
            <>
              <span class="pips pips-heart" role="img" aria-label={t('Lives')}>
                <Icon name="heart" filled={!down} />
              </span>
              {lives}
            </>
          )}
          {level.versus && <Pips icon="star" value={wins} max={level.versus.wins} label={t('rounds')} />}
          <b>{formatCount(score)}</b>
        </li>
      ))}
    </ul>
  );
}
