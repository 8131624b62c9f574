import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { formatCount } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import { HudBar, Meter, Stat } from '../../../ui/hud.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import type { Frame, Party } from '../../view-contract.ts';
import { waveOf } from '../model/arrivals.ts';
import { hasOwnLives, isBot } from '../model/lives.ts';
import { PICKUP_NAMES } from '../model/names.ts';
import { roundOf, startingClock } from '../model/rounds.ts';
import type { Level, PickupKind } from '../model/schema.ts';
import { type State, ticksOf } from '../model/state.ts';
import { pickupSprite } from './art/pickups.ts';
import './hud.css';
import { seatsHere } from './players.ts';
import { Standings } from './standings.tsx';
import { TouchControls } from './touch.tsx';

function Chip({ kind, ticks }: { kind: PickupKind; ticks?: number }): JSX.Element {
  return (
    <li>
      <SpriteIcon sprite={pickupSprite(kind)} size={22} />
      {ticks ? `${Math.ceil(ticks / TICKS_PER_SECOND)} s` : PICKUP_NAMES[kind]}
    </li>
  );
}

function Chips({ level, state }: { level: Level; state: State }): JSX.Element {
  const multiplier = Math.min(state.combo, level.maxCombo);
  return (
    <ul class="bubble-chips">
      {state.shooters.map(
        ({ id, weapon }) => weapon !== level.weapon && !isBot(level, id) && <Chip key={id} kind={weapon} />,
      )}
      {state.freezeTicks > 0 && <Chip kind="freeze" ticks={state.freezeTicks} />}
      {state.slowTicks > 0 && <Chip kind="slow" ticks={state.slowTicks} />}
      {multiplier > 1 && (
        <li
          class="bubble-combo"
          style={{ '--left': `${(100 * state.comboTicks) / ticksOf(level.comboSeconds)}%` }}
        >
          {t('Combo')}
          <b key={state.combo} class="bump">
            ×{multiplier}
          </b>
        </li>
      )}
    </ul>
  );
}

export function Hud({
  level,
  state,
  mode,
  party,
}: {
  level: Level;
  state: State;
  mode: Frame<State>['mode'];
  party?: Party;
}): JSX.Element {
  return (
    <>
      <HudBar>
        {(level.players === 1 || !hasOwnLives(level)) && (
          <Stat label={t('Lives')} bump={state.hitsTaken}>
            <span class="pips pips-heart">
              <Icon name="heart" filled />
            </span>
            {state.lives}
          </Stat>
        )}
        {level.rounds && <Stat label={t('Level')}>{roundOf(level, state)}</Stat>}
        {level.panic && <Stat label={t('Wave')}>{waveOf(level.panic, state)}</Stat>}
        {level.versus ? (
          <Stat label={t('Round')}>{state.stage + 1}</Stat>
        ) : (
          <Stat label={t('Score')} bump={state.score}>
            {formatCount(state.score)}
          </Stat>
        )}
        {level.seconds > 0 && (
          <Meter label={t('Time')} value={state.clock} max={startingClock(level, state)} />
        )}
      </HudBar>
      <div class="bubble-readings">
        {level.players > 1 && <Standings level={level} state={state} party={party} />}
        <Chips level={level} state={state} />
      </div>
      {mode === 'play' && <TouchControls seats={seatsHere(level, party)} climbs={level.ladders.length > 0} />}
    </>
  );
}
