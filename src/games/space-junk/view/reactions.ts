import { length, lerp } from '../../../core/geometry.ts';
import { withDecimalMark } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import type { Animation, Effects, Origin } from '../../../render/effects.ts';
import { glowSprite, shockSprite, tintSprite } from '../../../render/glow.ts';
import { withAlpha } from '../../../render/paint.ts';
import { bakedSprite, type Sprite } from '../../../render/sprite.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { type JunkEvent, SHIP, type State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { FIREBALL } from './art/fireball.ts';
import { glintSprite } from './art/fragments.ts';
import { LOOKS } from './art/looks.ts';
import { damageOf } from './ship.ts';

type Reaction = (effects: Effects, event: JunkEvent, level: Level, state: State) => void;

/** Below this radius a body goes with a small pop, of which a cascade has dozens a second. */
const SMALL_RADIUS = 12;
/** Less damage than this is a scratch: it neither stalls the game nor tints the screen. */
const HEAVY_DAMAGE = 3;
const DAMAGE_TINT = '#b0102e';
const FIRE = '#ff7a30';
const POP = '#ffd9a0';
const SHOCK = '#ffd9a080';
const SPAWN = withAlpha(COLOURS.spawner, 0.6);
const TICKS_PER_LEAK = 5;

/** Pictures that are first wanted in the middle of the action, when there is no time to bake them. */
export const SUDDEN_SPRITES: readonly Sprite[] = [
  tintSprite(DAMAGE_TINT),
  ...FIREBALL,
  ...[SHOCK, SPAWN, COLOURS.gem, COLOURS.health, COLOURS.charge, COLOURS.danger, COLOURS.ship].map(
    shockSprite,
  ),
  ...[FIRE, ...Object.values(COLOURS)].map(glowSprite),
  ...[COLOURS.gem, COLOURS.health, COLOURS.charge, COLOURS.ship, COLOURS.station].map(glintSprite),
];

function sparks(effects: Effects, at: Origin, colour: string, count: number, speed: number): void {
  effects.burst(at, { colour, count, speed, size: 2.2, seconds: 0.6, look: 'spark' });
}

/** A ball of fire that swells quickly and burns out, turned so that no two look alike. */
function fireball(strength: number): Animation {
  const turn = 7 * Math.random();
  return (pen, progress) => {
    const size = 1 - 0.7 * (1 - progress) ** 4;
    // As light, so that what flies out of it can be seen.
    pen.globalCompositeOperation = 'lighter';
    pen.globalAlpha *= strength;
    pen.rotate(turn + 0.3 * progress);
    pen.drawImage(
      bakedSprite(FIREBALL[Math.floor(progress * FIREBALL.length)]),
      -size,
      -size,
      2 * size,
      2 * size,
    );
  };
}

/** The streak that a sudden light leaves across a lens. */
const glare: Animation = (pen, progress) => {
  pen.globalCompositeOperation = 'lighter';
  const half = 0.07 * (1 - progress);
  pen.drawImage(bakedSprite(glowSprite(COLOURS.white)), -1, -half, 2, 2 * half);
};

function blast(effects: Effects, at: Origin, colour: string, radius: number): void {
  // Blasts in quick succession at one place are dimmer, so that a chain of them is no strobe.
  const isBright = effects.flash(at, FIRE, radius * 6, 0.45);
  effects.shockwave(at, SHOCK, radius * 7, 0.42);
  effects.animate(at, fireball(isBright ? 0.8 : 0.4), radius * 3.4, 0.8);
  for (let i = 0; i < 3; i++) {
    const angle = 2.1 * i + 1.5 * Math.random();
    const [vx, vy] = [Math.cos(angle), Math.sin(angle)].map((part) => part * radius * 7.5);
    effects.animate(
      { x: at.x, y: at.y, vx: (at.vx ?? 0) + vx, vy: (at.vy ?? 0) + vy },
      fireball(0.45),
      radius * 1.4,
      0.55 + 0.1 * i,
    );
  }
  if (isBright) effects.animate(at, glare, radius * 11, 0.3);
  sparks(effects, at, POP, 16, radius * 30);
  sparks(effects, at, colour, 10, radius * 18);
}

/** One count for all the goals of a tick. */
function countDown(effects: Effects, events: readonly JunkEvent[], level: Level, { goalsLeft }: State): void {
  const goal = events.find(
    ({ type, kind }) => (type === 'explosion' || type === 'collect') && isGoal(level, kind),
  );
  if (goal && goalsLeft <= 3)
    effects.floatText(
      { ...goal, y: goal.y - 30 },
      goalsLeft === 1 ? t('One more!') : t('{goalsLeft} to go', { goalsLeft }),
      COLOURS.white,
      19,
    );
}

const REACTIONS: Record<JunkEvent['type'], Reaction> = {
  hull(effects, event) {
    const { damage, strength, dirX, dirY } = event;
    if (damage === 0) return;
    const cone = { direction: Math.atan2(dirY, dirX), spread: 2.2 };
    const speed = Math.min(320, 90 + strength);
    effects.burst(event, {
      colour: '#ffe2b0',
      count: 7,
      speed,
      size: 1.8,
      seconds: 0.35,
      look: 'spark',
      ...cone,
    });
    effects.flash(event, COLOURS.danger, 34, 0.25);

    effects.shake(Math.min(7, damage * (0.6 + strength / 250)));
    if (damage >= HEAVY_DAMAGE) effects.tintEdges(DAMAGE_TINT);
    if (event.kind === Kind.planet) effects.stall(0.05);
  },
  burn(effects, event) {
    if (event.id !== SHIP) return;
    const cone = { direction: Math.atan2(-event.dirY, -event.dirX), spread: 0.8 };
    effects.burst(event, {
      colour: '#ffd08a',
      count: 4,
      speed: 260,
      size: 1.4,
      seconds: 0.35,
      look: 'spark',
      ...cone,
    });
  },
  spawn: (effects, event, level) => effects.shockwave(event, SPAWN, level.spawner.radius * 2.2),
  launch(effects, event, level) {
    effects.flash(event, COLOURS.danger, level.shooter.radius * 4);
    effects.shockwave(event, COLOURS.danger, level.shooter.radius * 3);
  },
  explosion(effects, event, level, state) {
    const { radius } = level[TRAITS[event.kind].section];
    if (radius < SMALL_RADIUS) {
      effects.flash(event, FIRE, radius * 7, 0.6);
      effects.animate(event, fireball(0.7), radius * 3.5, 0.7);
    } else {
      blast(effects, event, LOOKS[event.kind].colour, radius);
      const apart = length(event.x - state.bodies.x[SHIP], event.y - state.bodies.y[SHIP]);
      if (apart < 3 * radius) effects.stall(0.07);
      effects.shake(11 / (1 + apart / 220));
    }
  },
  ram(effects, event, { pirate }) {
    blast(effects, event, COLOURS.gem, (event.strength > 0 ? 0.5 : 1) * pirate.radius);
    effects.shockwave(event, COLOURS.charge, 4 * pirate.radius, 0.6);
    if (event.strength > 0)
      effects.floatText(
        event,
        pirate.fuel > 0 ? t('Shield down! Fuel won') : t('Shield down!'),
        COLOURS.charge,
        19,
      );
    effects.stall(0.09);
    effects.shake(10);
  },
  flare(effects, event) {
    blast(effects, event, COLOURS.sun, 24);
    effects.shake(8);
  },
  collect(effects, event, level) {
    const { colour } = LOOKS[event.kind];
    const { heals, charged } = TRAITS[event.kind];
    effects.flash(event, colour, 110, 0.4);
    effects.shockwave(event, charged ? COLOURS.charge : colour, 75, 0.55);
    effects.burst(event, {
      colour,
      count: 16,
      speed: 260,
      size: 10,
      seconds: 0.9,
      look: glintSprite(colour),
    });
    if (event.kind === Kind.station)
      effects.floatText(event, level.station.fuel > 0 ? t('Docked and refuelled') : t('Docked'), colour, 17);
    if (heals) effects.floatText(event, t('Full health'), colour, 17);
  },
};

/** One figure for all of a tick's hits, which would otherwise be printed over each other. */
function showDamage(effects: Effects, events: readonly JunkEvent[]): void {
  const hits = events.filter(({ damage }) => damage > 0);
  const total = hits.reduce((sum, { damage }) => sum + damage, 0);
  if (total > 0)
    effects.floatText(
      hits[0],
      `−${withDecimalMark(Math.round(10 * total) / 10)}`,
      '#ff9aab',
      Math.min(24, 14 + total / 3),
    );
}

/** A battered ship trails sparks, and a failing one fire. */
function leak(effects: Effects, level: Level, { tick, health, bodies, reference }: State): void {
  const damage = damageOf(level, health);
  if (damage < 2 || tick % TICKS_PER_LEAK !== 0) return;
  const [vx, vy] = [lerp(reference.vx, bodies.vx[SHIP], 0.5), lerp(reference.vy, bodies.vy[SHIP], 0.5)];
  const at = { x: bodies.x[SHIP], y: bodies.y[SHIP], vx, vy };
  effects.burst(at, { colour: POP, count: 1, speed: 130, size: 1.2, seconds: 0.5, look: 'spark' });
  if (damage > 2) effects.burst(at, { colour: FIRE, count: 1, speed: 40, size: 5, seconds: 0.8 });
}

function finale(effects: Effects, { phase, lostBy, bodies }: State): void {
  const ship = { x: bodies.x[SHIP], y: bodies.y[SHIP] };
  if (phase === 'won') {
    for (const radius of [120, 240, 380]) effects.shockwave(ship, COLOURS.ship, radius, 0.5 + radius / 400);
    for (const colour of [COLOURS.ship, COLOURS.gem, COLOURS.charge])
      effects.burst(ship, {
        colour,
        count: 14,
        speed: 700,
        size: 14,
        seconds: 1.5,
        look: glintSprite(colour),
      });
  } else if (lostBy === 'damage') {
    blast(effects, ship, COLOURS.ship, 30);
    effects.shake(14);
  }
}

/** Starts the light, sparks and jolts for one tick's events. */
export function showEvents(effects: Effects, level: Level, state: State, events: readonly JunkEvent[]): void {
  const over = state.phase !== 'playing';
  // The world stands still once the run is over, so effects must not fly on with it.
  if (over) effects.clear();
  for (const event of events)
    REACTIONS[event.type](effects, over ? { ...event, vx: 0, vy: 0 } : event, level, state);
  if (over) {
    finale(effects, state);
    return;
  }
  showDamage(effects, events);
  countDown(effects, events, level, state);
  leak(effects, level, state);
}
