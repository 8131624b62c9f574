import { clamp, lerp, type Point } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import type { Patch, Voicing } from '../../../platform/audio/synth.ts';
import type { Effects } from '../../../render/effects.ts';
import type { ViewHost } from '../../view-contract.ts';
import { PICKUP_NAMES } from '../model/names.ts';
import type { Level } from '../model/schema.ts';
import type { GameEvent, State } from '../model/state.ts';
import { bursting, chipSprite, dropSprite, glintSprite } from './art/bubbles.ts';
import { BRICK_COLOUR } from './art/fixtures.ts';
import { ACCENT, colourOfHue, DANGER, GOLD, ICE } from './art/palette.ts';
import { PICKUP_LOOKS } from './art/pickups.ts';
import { colourOfPlayer, seatsHere } from './players.ts';
import { SOUNDS } from './sounds.ts';

/** What a reaction may use. */
interface Scene {
  level: Level;
  state: State;
  /** Those played at this screen. */
  seats: readonly number[];
  effects: Effects;
  sound(patch: Patch, at?: Point, voicing?: Voicing): void;
}

type EventOf<Type> = GameEvent & { type: Type };
type Reactions = { [Type in GameEvent['type']]: (scene: Scene, event: EventOf<Type>) => void };

const UP = -Math.PI / 2;
/** A combo climbs this scale, in semitones. */
const COMBO_NOTES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const COMET_SPARKS = 24;
const CHEERS: Record<number, string> = {
  5: t('Nice!'),
  10: t('Fizzing!'),
  15: t('Unstoppable!'),
  25: t('Legendary!'),
};

function sparks(effects: Effects, at: Point, colour: string, count: number): void {
  effects.burst(at, { colour, count, speed: 260, size: 2.2, seconds: 0.35, look: 'spark' });
}

function debris(effects: Effects, at: Point, colour: string, count: number, speed: number): void {
  effects.burst(at, { colour, count, speed, size: 5, seconds: 1.1, gravity: 600, look: chipSprite(colour) });
}

function pop(
  { level, effects, sound }: Scene,
  { bubble, cause, split, points, combo }: EventOf<'pop'>,
): void {
  const { radius } = bubble;
  const at = { x: bubble.x, y: bubble.y };
  const colour = colourOfHue(bubble.hue, 0.7);
  effects.flash(at, colour, 30 + radius * 2, 0.22);
  effects.animate(at, bursting(colour), Math.max(14, radius), 0.34);
  const spray = { colour, count: 7 + radius / 4, speed: 190 + radius * 6, seconds: 0.8, gravity: 760 };
  effects.burst(at, { ...spray, size: 6 + radius / 10, look: dropSprite(colour), streams: true });
  if (!split)
    effects.burst(at, { colour, count: 4, speed: 150, size: 8, seconds: 0.5, look: glintSprite(colour) });
  if (radius >= 30) effects.shake(radius / 12);
  sound(SOUNDS.pop, at, { pitch: clamp(Math.sqrt(22 / radius), 0.5, 1.7) });
  if (cause === 'blast') {
    effects.shake(7);
    sound(SOUNDS.thud, at);
  }
  if (bubble.boss >= 0) {
    for (const reach of [2, 3, 4]) effects.shockwave(at, GOLD, radius * reach, reach / 4);
    debris(effects, at, GOLD, 40, 700);
    effects.shake(16);
    sound(SOUNDS.roar, at, { pitch: 0.6 });
  }
  // Among rivals, points in every lane would hide the bubbles.
  if (points === 0 || level.versus) return;
  const multiplier = Math.min(combo, level.maxCombo);
  effects.floatText(at, `+${points}`, multiplier > 1 ? GOLD : '#ffffff', 14 + Math.min(8, multiplier));
  if (multiplier > 1)
    sound(SOUNDS.chime, at, { pitch: 2 ** (COMBO_NOTES[Math.min(combo - 2, COMBO_NOTES.length - 1)] / 12) });
  if (multiplier > 1 && CHEERS[combo])
    effects.floatText({ x: at.x, y: at.y - 48 }, CHEERS[combo], ACCENT, 28);
}

const REACTIONS: Reactions = {
  pop,
  dent({ effects, sound }, { bubble }) {
    const at = { x: bubble.x, y: bubble.y };
    const isBoss = bubble.boss >= 0;
    debris(effects, at, isBoss ? GOLD : '#b9c4e8', isBoss ? 12 : 6, 380);
    effects.shockwave(at, '#ffffff', bubble.radius * 1.8, 0.3);
    sound(isBoss ? SOUNDS.roar : SOUNDS.clang, at);
    if (!isBoss) return;
    effects.shake(7);
    effects.stall(0.06);
  },
  parry({ effects, sound }, { bubble }) {
    sparks(effects, { x: bubble.x, y: bubble.y + bubble.radius }, ICE, 7);
    sound(SOUNDS.clang, bubble, { pitch: 1.8, gain: 0.5 });
  },
  bounce({ effects, sound }, { bubble }) {
    const at = { x: bubble.x, y: bubble.y + bubble.radius };
    const { radius, hue } = bubble;
    effects.flash(at, colourOfHue(hue), 14 + radius, 0.25);
    if (bubble.boss < 0)
      return sound(SOUNDS.bounce, at, { pitch: Math.sqrt(30 / radius), gain: Math.min(1, radius / 30) });
    effects.shake(5);
    effects.burst(at, {
      colour: '#b9c4e8',
      count: 10,
      speed: 300,
      size: 2,
      seconds: 0.4,
      direction: UP,
      spread: 3,
      look: 'spark',
    });
    sound(SOUNDS.thud, at);
  },
  fire({ effects, sound }, event) {
    // Sparks, since a flash at this rate of fire would be a strobe.
    sparks(effects, event, PICKUP_LOOKS[event.weapon].colour, 3);
    sound(event.weapon === 'bullets' ? SOUNDS.bullet : SOUNDS.rope, event);
  },
  miss({ effects, sound }, event) {
    sparks(effects, event, '#b9c4e8', 3);
    sound(SOUNDS.tick, event);
  },
  stick({ effects, sound }, event) {
    sparks(effects, event, PICKUP_LOOKS.hook.colour, 6);
    sound(SOUNDS.clang, event, { pitch: 0.7, gain: 0.6 });
  },
  land({ effects, sound }, event) {
    sparks(effects, event, '#b9c4e8', 5);
    sound(SOUNDS.bounce, event, { pitch: 0.7 });
  },
  jam({ effects, sound }, event) {
    effects.floatText({ x: event.x, y: event.y - 50 }, t('Jammed!'), GOLD, 18);
    sound(SOUNDS.nip, event);
  },
  daze({ effects, sound }, event) {
    debris(effects, event, event.kind === 'toucan' ? '#5a9cff' : '#ff5a3c', 6, 200);
    sound(SOUNDS.squawk, event, { pitch: event.kind === 'toucan' ? 1 : 1.8 });
  },
  glance({ effects, sound }, event) {
    sparks(effects, event, GOLD, 6);
    sound(SOUNDS.clang, event, { pitch: 0.5, gain: 0.6 });
  },
  down({ effects, sound }, event) {
    debris(effects, event, colourOfPlayer(event.player), 14, 360);
    sound(SOUNDS.down, event);
  },
  revive({ effects, sound }, event) {
    effects.shockwave(event, colourOfPlayer(event.player), 110);
    effects.floatText({ x: event.x, y: event.y - 50 }, t('Back in!'), colourOfPlayer(event.player), 22);
    sound(SOUNDS.revive, event);
  },
  send({ effects, sound }, { bubble, player, x, y }) {
    const colour = colourOfPlayer(player);
    // Sparks that last longer toward the far end read as a comet.
    for (let part = 0; part <= COMET_SPARKS; part++) {
      const share = part / COMET_SPARKS;
      const at = { x: lerp(x, bubble.x, share), y: lerp(y, bubble.y, share) - 240 * share * (1 - share) };
      effects.burst(at, { colour, count: 1, speed: 14, size: 4 + 5 * share, seconds: 0.2 + 0.8 * share });
    }
    effects.shockwave({ x: bubble.x, y: bubble.y }, colour, 60);
    sound(SOUNDS.swoop, bubble, { pitch: 1.5, gain: 0.7 });
  },
  round: ({ sound }) => sound(SOUNDS.clear),
  hurt({ seats, effects, sound }, event) {
    sparks(effects, event, DANGER, 18);
    effects.shockwave(event, DANGER, 80);
    if (!seats.includes(event.player)) return sound(SOUNDS.hurt, event, { pitch: 1.5, gain: 0.5 });
    effects.tintEdges(DANGER);
    effects.shake(10);
    effects.stall(0.12);
    sound(SOUNDS.hurt, event);
  },
  unshield({ effects, sound }, event) {
    debris(effects, event, PICKUP_LOOKS.shield.colour, 14, 340);
    effects.shake(5);
    effects.stall(0.06);
    sound(SOUNDS.shatter, event);
  },
  collect({ effects, sound }, event) {
    const { colour } = PICKUP_LOOKS[event.kind];
    effects.shockwave(event, colour, 70);
    if (event.kind === 'freeze' || event.kind === 'slow') effects.tintEdges(colour);
    effects.burst(event, { colour, count: 10, speed: 200, size: 5, seconds: 0.6, direction: UP, spread: 2 });
    effects.floatText({ x: event.x, y: event.y - 44 }, PICKUP_NAMES[event.kind], colour, 18);
    sound(event.kind === 'freeze' ? SOUNDS.shatter : SOUNDS.collect, event);
  },
  break({ effects, sound }, { box }) {
    for (const share of [0.2, 0.5, 0.8])
      debris(effects, { x: box.x + box.width * share, y: box.y + box.height / 2 }, BRICK_COLOUR, 4, 170);
    effects.shake(2);
    sound(SOUNDS.crumble, box);
  },
  open({ level, effects, sound }, { box }) {
    const at = { x: box.x + box.width / 2, y: level.height - 90 };
    effects.shockwave(at, GOLD, 110);
    effects.floatText(at, t('Open!'), GOLD, 22);
    effects.shake(3);
    sound(SOUNDS.door, at);
  },
  wave({ level, state, seats, effects, sound }, { wave }) {
    effects.floatText(
      { x: (level.width / 2 + state.shooters[seats[0] ?? 0].x) / 2, y: level.height / 2 },
      t('Wave {number}', { number: wave }),
      ACCENT,
      36,
    );
    sound(SOUNDS.swoop);
  },
  countdown({ state, seats, effects, sound }) {
    const { x, y } = state.shooters[seats[0] ?? 0];
    effects.floatText({ x, y: y - 60 }, String(Math.ceil(state.clock)), DANGER, 30);
    sound(SOUNDS.countdown);
  },
  flip: ({ sound }) => sound(SOUNDS.swoop),
  clear({ level, state, effects, sound }) {
    for (let cannon = 0; cannon < 6; cannon++) {
      const colour = colourOfHue(cannon * 60);
      const confetti = {
        colour,
        count: 14,
        speed: 1100,
        size: 5,
        seconds: 1.8,
        gravity: 260,
        look: chipSprite(colour),
      };
      effects.burst(
        { x: (level.width * (cannon + 0.5)) / 6, y: level.height },
        { ...confetti, direction: UP, spread: 0.9 },
      );
    }
    // The last round ends with the tune's own sting.
    if (state.outcome === 'playing') sound(SOUNDS.clear);
  },
};

/** Turns a tick's events into effects and sounds. */
export function reactTo(host: ViewHost, level: Level, state: State, events: readonly GameEvent[]): void {
  const scene: Scene = {
    level,
    state,
    seats: seatsHere(level, host.party),
    effects: host.viewport.effects,
    sound: (patch, at, voicing) =>
      host.playSound(patch, { pan: at ? 1.2 * (at.x / level.width - 0.5) : 0, ...voicing }),
  };
  for (const event of events)
    (REACTIONS[event.type] as (scene: Scene, event: GameEvent) => void)(scene, event);
}
