import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { t, tIn } from '../../../core/words.ts';
import { HudBar, Meter, Stat } from '../../../ui/hud.tsx';
import { SpriteIcon } from '../../../ui/sprite-icon.tsx';
import { fuelLeft, hasFuel } from '../model/engine.ts';
import { isGoal } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { isCountingDown, owesBeltTime, ticksLeft } from '../model/outcome.ts';
import type { State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import { type ShipLook, shipSprite } from './art/ship.ts';
import { HURRY_SECONDS } from './cockpit.ts';
import { damageOf } from './ship.ts';
import './hud.css';

const SLOW_ENGINE_TICKS = 45;

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** All that the HUD shows. A reading that does not apply is undefined. */
interface Readings {
  health: number;
  fuel?: number;
  /** From 0 to 100, for an engine slow enough to wait for. */
  charge?: number;
  /** The kind of the oldest goal that is left. */
  goalKind?: number;
  goals: number;
  ringSeconds?: number;
  score?: number;
  countingDown: boolean;
  seconds: number;
  warning?: string;
}

function notice(level: Level, state: State): string | undefined {
  if (state.phase !== 'playing') return undefined;
  if (!hasFuel(level, state) && !level.planner) return t('No fuel left. You are drifting.');
  if (state.goalsAtStart === 0 && level.belt.outer > 0 && !state.inBelt)
    return t('Fly into the belt to score');
  return undefined;
}

function readingsOf(level: Level, state: State): Readings {
  const { kind, count } = state.bodies;
  const { burnTicks } = level.ship;
  const owes = owesBeltTime(level, state);
  const countingDown = isCountingDown(level, state);
  return {
    health: state.health,
    fuel: level.ship.fuel > 0 ? fuelLeft(level, state) : undefined,
    charge:
      burnTicks >= SLOW_ENGINE_TICKS
        ? 100 - Math.ceil((100 * Math.max(0, state.readyTick - state.tick)) / burnTicks)
        : undefined,
    goalKind: kind.subarray(0, count).find((each) => isGoal(level, each)),
    goals: state.goalsLeft - Number(owes),
    ringSeconds: owes ? Math.ceil(level.belt.seconds - state.beltTicks / TICKS_PER_SECOND) : undefined,
    score: state.goalsAtStart > 0 ? undefined : state.score,
    countingDown,
    seconds: countingDown
      ? Math.ceil(Math.max(0, ticksLeft(level, state)) / TICKS_PER_SECOND)
      : Math.floor(state.tick / TICKS_PER_SECOND),
    warning: notice(level, state),
  };
}

function layOut(level: Level, look: ShipLook, readings: Readings): JSX.Element {
  const { health, fuel, charge, goalKind, goals, ringSeconds, score, countingDown, seconds, warning } =
    readings;
  const { ship } = level;
  const hurry = countingDown && seconds <= HURRY_SECONDS;
  return (
    <div class="junk-hud">
      <HudBar>
        <SpriteIcon sprite={shipSprite(look, damageOf(level, health))} size={44} />
        <Meter label={tIn('ship', 'Health')} value={health} max={ship.health} />
        {fuel !== undefined && (
          <Meter label={tIn('cockpit', 'Fuel')} value={fuel} max={ship.fuel} colour={COLOURS.exhaust} />
        )}
        {charge !== undefined && (
          <Stat label={t('Engine')} bump={Number(charge === 100)}>
            {charge === 100 ? tIn('cockpit', 'Ready') : `${charge}%`}
          </Stat>
        )}
        {goalKind !== undefined && (
          <Stat label={tIn('cockpit', 'To go')} bump={goals}>
            <SpriteIcon sprite={LOOKS[goalKind].sprite} size={20} />
            {goals}
          </Stat>
        )}
        {ringSeconds !== undefined && <Stat label={tIn('cockpit', 'Ring')}>{ringSeconds} s</Stat>}
        {score !== undefined && <Stat label={tIn('cockpit', 'Score')}>{score}</Stat>}
        <Stat
          label={countingDown ? tIn('cockpit', 'Time left') : t('Time')}
          bump={hurry ? seconds : undefined}
        >
          {clockText(seconds)}
        </Stat>
      </HudBar>
      {warning && <p class="junk-notice">{warning}</p>}
    </div>
  );
}

export function Hud({ level, look, state }: { level: Level; look: ShipLook; state: State }): JSX.Element {
  const readings = readingsOf(level, state);
  // Most refreshes change nothing, and Preact skips an element that it has seen.
  return useMemo(() => layOut(level, look, readings), [level, look, ...Object.values(readings)]);
}
