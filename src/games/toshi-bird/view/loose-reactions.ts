import { clamp, type Point } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import type { Patch } from '../../../platform/audio/synth.ts';
import type { Effects } from '../../../render/effects.ts';
import type { Level, Loose } from '../model/level.ts';
import { KINDS } from '../model/loose/kinds.ts';
import { puffSprite, shardSprite } from './art/loose.ts';
import { snackSprite } from './art/sprites.ts';
import { SOUNDS } from './sounds.ts';

/** The means by which one event is heard and seen, at its own place. */
export interface Stagecraft {
  effects: Effects;
  sound(patch: Patch, pitch?: number, gain?: number): void;
  say(text: string, colour: string, sizePx?: number): void;
}

const NOISES: Record<Loose['kind'], readonly [knock: Patch, breaking: Patch]> = {
  crate: [SOUNDS.woodKnock, SOUNDS.woodBreak],
  ice: [SOUNDS.iceKnock, SOUNDS.iceBreak],
  stone: [SOUNDS.stoneKnock, SOUNDS.stoneBreak],
  boulder: [SOUNDS.stoneKnock, SOUNDS.stoneBreak],
  keg: [SOUNDS.woodKnock, SOUNDS.blast],
  magpie: [SOUNDS.squawk, SOUNDS.knockOut],
  boss: [SOUNDS.roar, SOUNDS.dethroned],
};

const HARD_PX_PER_S = 700;

/** No two sound quite alike. */
const anyPitch = (): number => 0.88 + 0.24 * Math.random();

export function reactToKnock(
  { effects, sound }: Stagecraft,
  { kind }: Loose,
  at: Point,
  speed: number,
): void {
  const force = clamp(speed / HARD_PX_PER_S, 0, 1);
  sound(NOISES[kind][0], anyPitch(), 0.25 + 0.75 * force);
  effects.burst(at, {
    colour: '#ffffff',
    count: 3 * force,
    speed: 90,
    size: 8 + 10 * force,
    seconds: 0.45,
    look: puffSprite,
  });
  if (force < 0.4) return;
  effects.burst(at, {
    colour: '#ffffff',
    count: 5 * force,
    speed: 380,
    size: 7,
    seconds: 0.5,
    look: shardSprite(kind),
  });
  effects.shake(force * (kind === 'boss' ? 10 : 4));
  if (kind === 'boss') {
    effects.shockwave(at, '#ff5d6c', 130, 0.35);
    effects.stall(0.08);
  }
}

export function reactToBreak(
  { effects, sound, say }: Stagecraft,
  level: Level,
  { kind, snack }: Loose,
  at: Point,
): void {
  const { guards } = KINDS[kind];
  const puffs = guards ? { count: 9, size: 30 } : { count: 4, size: 20 };
  sound(NOISES[kind][1], anyPitch());
  effects.burst(at, { colour: '#ffffff', speed: 150, seconds: 0.7, look: puffSprite, ...puffs });
  effects.shake(4);
  if (kind === 'keg' || kind === 'boss') {
    effects.shockwave(at, '#ffd9a0', level.blastRadius, 0.4);
    effects.flash(at, '#ff9440', level.blastRadius * 1.2, 0.4);
    effects.burst(at, { colour: '#ff8a2b', count: 16, speed: 420, size: 26, seconds: 0.55 });
    effects.burst(at, { colour: '#ffe9a8', count: 18, speed: 900, size: 4, seconds: 0.5, look: 'spark' });
    effects.shake(12);
  }
  if (guards) effects.shockwave(at, '#aebfff', 90, 0.35);
  effects.stall(kind === 'boss' ? 0.25 : guards || kind === 'keg' ? 0.04 : 0);
  if (snack) {
    effects.burst(at, { colour: '#ffffff', count: 1, speed: 160, size: 30, seconds: 1.3, look: snackSprite });
    sound(SOUNDS.eat);
    say(t('Yum +{points}', { points: level.breakPoints + level.snackPoints }), '#ffb3c0', 22);
  } else say(guards ? t('Out!') : `+${level.breakPoints}`, guards ? '#c9d6ff' : '#ffe9a8', guards ? 22 : 15);
}
