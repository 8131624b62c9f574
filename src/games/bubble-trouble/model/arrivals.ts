import { pow } from '../../../core/maths.ts';
import { nextRandom, randomBetween, randomIndex } from '../../../core/random.ts';
import { hueOfRound } from './rounds.ts';
import type { Level, PickupKind } from './schema.ts';
import { addBubble, type Play, type State, ticksOf, WARNING_TICKS } from './state.ts';

type Panic = NonNullable<Level['panic']>;

/** Arrivals wait while the field holds this many, which bounds the work of a tick. */
const CROWD = 200;
const MIN_GAP_TICKS = 30;
const MAX_SPEED_PX_PER_S = 600;
const FIRST_ODD_WAVE = 3;
/** Drawn evenly, so a kind listed twice is twice as common. */
const DROPS: PickupKind[] = [
  'double',
  'double',
  'hook',
  'bullets',
  'shield',
  'shield',
  'freeze',
  'freeze',
  'slow',
  'slow',
  'dynamite',
  'life',
];

/** Counts from 1. */
export function waveOf(panic: Panic, state: State): number {
  return 1 + Math.floor(Math.max(0, state.arrivals - 1) / panic.arrivalsPerWave);
}

function addArrival({ level, state, events }: Play, panic: Panic): void {
  const { random } = state;
  const startsWave = state.arrivals++ % panic.arrivalsPerWave === 0;
  const wave = waveOf(panic, state);
  if (startsWave) events.push({ type: 'wave', wave });
  const radius = startsWave && wave > 1 ? 64 : [20, 32, 40][randomIndex(random, 3)];
  const speed = Math.min(MAX_SPEED_PX_PER_S, panic.speed + panic.speedPerWave * (wave - 1));
  const odd = wave >= FIRST_ODD_WAVE && !startsWave && nextRandom(random) < panic.oddChance;
  const floats = odd && nextRandom(random) < 0.5;
  addBubble(state, {
    x: randomBetween(random, radius, level.width - radius),
    y: Math.min(state.ceiling + radius + randomBetween(random, 20, 120), level.height - radius),
    vx: nextRandom(random) < 0.5 ? -speed : speed,
    vy: floats ? speed : 0,
    radius,
    hue: hueOfRound(state, wave),
    floats,
    armour: odd && !floats ? 2 : 0,
    holds: nextRandom(random) < panic.dropChance ? DROPS[randomIndex(random, DROPS.length)] : 'nothing',
    waitTicks: WARNING_TICKS,
  });
  state.arrivalTicks = Math.max(
    MIN_GAP_TICKS,
    ticksOf(panic.firstGapSeconds * pow(panic.gapFactor, wave - 1)),
  );
}

/** Brings in waiting bubbles. An empty field calls the next ones early, so nobody stands idle. */
export function bringArrivals(play: Play): void {
  const { level, state } = play;
  let soonest = Infinity;
  for (const { waitTicks } of state.bubbles) soonest = Math.min(soonest, waitTicks);
  const skipped = Math.max(1, soonest - WARNING_TICKS);
  for (const bubble of state.bubbles) if (bubble.waitTicks > 0) bubble.waitTicks -= skipped;

  if (!level.panic || state.bubbles.length >= CROWD) return;
  if (--state.arrivalTicks <= 0 || state.bubbles.length === 0) addArrival(play, level.panic);
}
