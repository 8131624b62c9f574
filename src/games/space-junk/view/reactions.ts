import { length } from '../../../core/geometry.ts';
import type { Effects, Origin } from '../../../render/effects.ts';
import { glowSprite, tintSprite } from '../../../render/glow.ts';
import { withAlpha } from '../../../render/paint.ts';
import type { Sprite } from '../../../render/sprite.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { type JunkEvent, SHIP, type State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { glintSprite } from './art/fragments.ts';
import { LOOKS } from './art/looks.ts';

type Reaction = (effects: Effects, event: JunkEvent, level: Level, state: State) => void;

/** Below this radius a body goes with a small pop, of which a cascade has dozens a second. */
const SMALL_RADIUS = 12;
/** Less damage than this is a scratch: it neither stalls the game nor tints the screen. */
const HEAVY_DAMAGE = 3;
const DAMAGE_TINT = '#b0102e';
const FIRE = '#ff7a30';
const POP = '#ffd9a0';

/** Pictures that are first wanted in the middle of the action, when there is no time to bake them. */
export const SUDDEN_SPRITES: readonly Sprite[] = [
  tintSprite(DAMAGE_TINT),
  ...[FIRE, POP, COLOURS.exhaust, COLOURS.white, COLOURS.danger].map(glowSprite),
  ...TRAITS.flatMap(({ section }, kind) => (section === 'pickup' ? glintSprite(LOOKS[kind].colour) : [])),
];

function sparks(effects: Effects, at: Origin, colour: string, count: number, speed: number): void {
  effects.burst(at, { colour, count, speed, size: 2.2, seconds: 0.6, look: 'spark' });
}

function blast(effects: Effects, at: Origin, colour: string, radius: number): void {
  effects.flash(at, COLOURS.exhaust, radius * 6, 0.5);
  effects.flash(at, COLOURS.white, radius * 3);
  effects.burst(at, { colour: FIRE, count: 10, speed: radius * 7, size: radius * 0.8, seconds: 0.55 });
  effects.shockwave(at, withAlpha(colour, 0.6), radius * 5.5, 0.6);
  effects.shockwave(at, withAlpha(COLOURS.white, 0.25), radius * 8, 0.4);
  sparks(effects, at, colour, 18, radius * 22);
}

function countDown(effects: Effects, event: JunkEvent, level: Level, { goalsLeft }: State): void {
  if (isGoal(level, event.kind) && goalsLeft > 0 && goalsLeft < 10)
    effects.floatText(event, `${goalsLeft} to go`, LOOKS[event.kind].colour, 17);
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
  spawn: (effects, event, level) =>
    effects.shockwave(event, withAlpha(COLOURS.spawner, 0.6), level.spawner.radius * 2.2),
  launch(effects, event, level) {
    effects.flash(event, COLOURS.danger, level.shooter.radius * 4);
    effects.shockwave(event, COLOURS.danger, level.shooter.radius * 3);
  },
  explosion(effects, event, level, state) {
    const { radius } = level[TRAITS[event.kind].section];
    if (radius < SMALL_RADIUS) {
      effects.flash(event, POP, radius * 6, 0.6);
      effects.shockwave(event, '#ffe9c0', radius * 4);
    } else {
      blast(effects, event, LOOKS[event.kind].colour, radius);
      const apart = length(event.x - state.bodies.x[SHIP], event.y - state.bodies.y[SHIP]);
      if (apart < 3 * radius) effects.stall(0.07);
      effects.shake(9 / (1 + apart / 80));
    }
    countDown(effects, event, level, state);
  },
  flare(effects, event) {
    blast(effects, event, COLOURS.sun, 24);
    effects.shake(8);
  },
  collect(effects, event, level, state) {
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
    if (heals) effects.floatText(event, 'Full health', colour, 17);
    countDown(effects, event, level, state);
  },
};

/** One figure for all of a tick's hits, which would otherwise be printed over each other. */
function showDamage(effects: Effects, events: readonly JunkEvent[]): void {
  const hits = events.filter(({ damage }) => damage > 0);
  const total = hits.reduce((sum, { damage }) => sum + damage, 0);
  if (total > 0)
    effects.floatText(hits[0], `−${Number(total.toFixed(1))}`, '#ff9aab', Math.min(24, 14 + total / 3));
}

function finale(effects: Effects, { phase, lostBy, bodies }: State): void {
  const ship = { x: bodies.x[SHIP], y: bodies.y[SHIP] };
  if (phase === 'won') {
    for (const radius of [120, 240, 380])
      effects.shockwave(ship, withAlpha(COLOURS.ship, 60 / radius), radius, 0.5 + radius / 400);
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
  if (over) finale(effects, state);
  else showDamage(effects, events);
}
