import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { HudBar, Meter, Stat } from '../../../ui/hud.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import { fuelLeft, hasFuel } from '../model/engine.ts';
import { isGoal } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { isCountingDown, owesBeltTime, ticksLeft } from '../model/outcome.ts';
import type { State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import './hud.css';
import { nearest } from './scene.ts';

const HURRY_SECONDS = 10;

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

interface HudProps {
  level: Level;
  state: State;
}

function Goals({ level, state }: HudProps): JSX.Element {
  const [next] = nearest(state, 1, (kind) => isGoal(level, kind));
  const owes = owesBeltTime(level, state);
  const bodiesLeft = state.goalsLeft - Number(owes);
  return (
    <>
      {next !== undefined && (
        <Stat label="Goals" bump={bodiesLeft}>
          <SpriteIcon sprite={LOOKS[state.bodies.kind[next]].sprite} size={20} />
          {bodiesLeft}
        </Stat>
      )}
      {owes && (
        <Stat label="Ring">{Math.ceil(level.belt.seconds - state.beltTicks / TICKS_PER_SECOND)} s</Stat>
      )}
    </>
  );
}

function Clock({ level, state }: HudProps): JSX.Element {
  if (!isCountingDown(level, state))
    return <Stat label="Time">{clockText(state.tick / TICKS_PER_SECOND)}</Stat>;
  const left = Math.ceil(Math.max(0, ticksLeft(level, state)) / TICKS_PER_SECOND);
  return (
    <Stat label="Ends in" bump={left <= HURRY_SECONDS ? left : undefined}>
      {clockText(left)}
    </Stat>
  );
}

function notice(level: Level, state: State): string | undefined {
  if (state.phase !== 'playing') return undefined;
  if (!hasFuel(level, state)) return 'Tank empty: coasting';
  if (state.goalsAtStart === 0 && level.belt.outer > 0 && !state.inBelt)
    return 'Outside the belt: not scoring';
  return undefined;
}

export function Hud({ level, state }: HudProps): JSX.Element {
  const { health, fuel } = level.ship;
  const warning = notice(level, state);
  return (
    <div class="junk-hud">
      <HudBar>
        <Meter label="Health" value={state.health} max={health} />
        {fuel > 0 && (
          <Meter label="Fuel" value={fuelLeft(level, state)} max={fuel} colour={COLOURS.exhaust} />
        )}
        {state.goalsAtStart > 0 ? (
          <Goals level={level} state={state} />
        ) : (
          <Stat label="Score">{state.score}</Stat>
        )}
        <Clock level={level} state={state} />
      </HudBar>
      {warning && <p class="junk-notice">{warning}</p>}
    </div>
  );
}
