import { distance, lerp, TAU } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import { caption, captionWithin, oval, ring, strokeWith, withAlpha } from '../../../render/paint.ts';
import type { Pen } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Frame, Party } from '../../view-contract.ts';
import { REVIVE_REACH_PX } from '../model/lives.ts';
import type { Level } from '../model/schema.ts';
import {
  type Bubble,
  SHOOTER_HEIGHT,
  SHOOTER_RADIUS,
  type Shooter,
  type State,
  ticksOf,
} from '../model/state.ts';
import { creaturePortrait } from './art/creatures.ts';
import { outfitOf } from './art/outfits.ts';
import { PICKUP_LOOKS } from './art/pickups.ts';
import { AT_EASE, type Mood, PIP_LOOKS, type PipLook, paintPip } from './art/pip.ts';
import { gazeAt } from './bubbles.ts';
import { drawStars } from './creatures.ts';
import { PLAYER_LOOKS } from './players.ts';

const ALARM_PX = 62;
const WINCE_SECONDS = 0.5;
const BLINK_EVERY_SECONDS = 3.4;
const LEAN_RATE = 16;
const NAME_PX = 130;
const POINTED_OUT_TICKS = 90;

function gapTo(shooter: Shooter, bubble: Bubble): number {
  return bubble.waitTicks > 0 ? Infinity : distance(shooter, bubble) - bubble.radius;
}

function isCheering({ outcome, roundWinner }: State, { id }: Shooter): boolean {
  return roundWinner < 0 ? outcome === 'won' : outcome !== 'playing' && id === roundWinner;
}

function moodOf(level: Level, state: State, shooter: Shooter, gap: number, seconds: number): Mood {
  if (shooter.down) return 'hurt';
  if (state.outcome !== 'playing') return isCheering(state, shooter) ? 'happy' : 'hurt';
  if (shooter.graceTicks > Math.max(0, ticksOf(level.graceSeconds - WINCE_SECONDS))) return 'hurt';
  if (gap < ALARM_PX && state.freezeTicks === 0) return 'alarmed';
  if (state.combo >= 4) return 'happy';
  return (seconds + shooter.id + 1) % BLINK_EVERY_SECONDS < 0.12 ? 'blinking' : 'calm';
}

/** Nobody is seen to be hit on a guess. */
function unlessHurt(guessed: Shooter, { down, graceTicks }: Shooter): Shooter {
  return { ...guessed, down, graceTicks: Math.min(graceTicks, guessed.graceTicks) };
}

/** Names would run into each other, so beside a friend a player has only an initial. */
function tagOf({ id, x, y }: Shooter, { shooters }: State, party?: Party): string {
  const name = party?.names[id] ?? String(id + 1);
  const isCrowded = shooters.some((other) => other.id !== id && distance(other, { x, y }) < NAME_PX);
  return isCrowded ? [...name][0] : name;
}

function outline(pen: Pen, colour: string, strength: number, margin: number): void {
  const radius = SHOOTER_RADIUS + margin;
  pen.beginPath();
  pen.roundRect(-radius, -SHOOTER_HEIGHT - margin, 2 * radius, SHOOTER_HEIGHT + 2 * margin, radius);
  pen.fillStyle = withAlpha(colour, 0.22 * strength);
  pen.fill();
  strokeWith(pen, withAlpha(colour, strength), 2);
}

/** The field's sides, as seen from a player who stands at `x`. */
function wallsFrom({ width }: Level, x: number): { left: number; right: number } {
  return { left: -x, right: width - x };
}

/** The ring in which a partner must stand, which fills as they do. */
function drawCallForHelp(
  viewport: Viewport,
  level: Level,
  { x, reviveTicks }: Shooter,
  colour: string,
): void {
  const { pen } = viewport;
  const [middle, radius] = [-SHOOTER_HEIGHT / 2, REVIVE_REACH_PX - SHOOTER_RADIUS];
  pen.setLineDash([6, 7]);
  ring(pen, 0, middle, radius, colour, 2);
  pen.setLineDash([]);
  pen.beginPath();
  pen.arc(
    0,
    middle,
    radius,
    -TAU / 4,
    TAU * (reviveTicks / Math.max(1, ticksOf(level.reviveSeconds)) - 0.25),
  );
  strokeWith(pen, '#ffffff', 5);
  captionWithin(pen, t('Stand by me!'), 0, middle - radius - 14, colour, 16, wallsFrom(level, x));
}

/** Draws the players, and remembers how far each leans. */
export class Shooters {
  private readonly looks: readonly PipLook[];
  private readonly leans = PLAYER_LOOKS.map(() => 0);
  private readonly viewport: Viewport;
  private readonly level: Level;
  private readonly party?: Party<State>;

  constructor(viewport: Viewport, level: Level, look?: string, party?: Party<State>) {
    this.looks = PLAYER_LOOKS.with(0, outfitOf(look, level.players));
    this.viewport = viewport;
    this.level = level;
    this.party = party;
  }

  draw(frame: Frame<State>): void {
    const { viewport, level, leans, party } = this;
    const { pen } = viewport;
    const { state } = frame;
    for (const guessed of state.shooters) {
      const shooter = party ? unlessHurt(guessed, party.confirmed.shooters[guessed.id]) : guessed;
      const { id, move, graceTicks, down, climbing, feet } = shooter;
      const look = this.looks[id];
      const playing = state.outcome === 'playing';
      leans[id] = lerp(
        leans[id],
        playing && !climbing ? move : 0,
        1 - Math.exp(-LEAN_RATE * viewport.deltaSeconds),
      );
      const nearest = state.bubbles.reduce<Bubble | undefined>(
        (best, bubble) => (gapTo(shooter, bubble) < (best ? gapTo(shooter, best) : Infinity) ? bubble : best),
        undefined,
      );
      const x = this.standAt(shooter, frame);
      if (feet === level.height) oval(pen, 0, 5, 17, 3.5, '#00000066');
      if (down && playing && !level.versus) drawCallForHelp(viewport, level, shooter, look.colours.trim);
      if (down) drawStars(viewport, 10, -SHOOTER_HEIGHT);
      viewport.glow(look.colours.trim, 0, -20, 58, 0.35);
      if (down) pen.globalAlpha = 0.6;
      if (isCheering(state, shooter)) pen.translate(0, -14 * Math.abs(Math.sin(viewport.seconds * 6 + id)));
      if (state.outcome === 'crushed') pen.scale(1.3, 0.5);
      paintPip(pen, {
        look,
        mood: moodOf(level, state, shooter, nearest ? gapTo(shooter, nearest) : Infinity, viewport.seconds),
        gaze: nearest ? gazeAt(shooter, nearest) : AT_EASE.gaze,
        lean:
          down || state.outcome === 'lives' || state.outcome === 'time'
            ? 5
            : leans[id] + (climbing ? Math.sin(feet / 7) : 0),
        recoil: playing ? shooter.reloadTicks / ticksOf(level.reloadSeconds) : 0,
        rolled: x - feet,
        touched: shooter.touched,
      });
      if (shooter.shielded)
        outline(pen, PICKUP_LOOKS.shield.colour, 0.85 + 0.15 * Math.sin(viewport.seconds * 5), 6);
      if (shooter.jamTicks > 0)
        viewport.sprite(
          creaturePortrait('beetle'),
          0,
          -SHOOTER_HEIGHT - 4,
          9,
          0.3 * Math.sin(viewport.seconds * 9),
        );
      if (graceTicks > 0 && playing && !down)
        outline(pen, '#ffffff', 0.9, 2 + 12 * Math.min(1, graceTicks / ticksOf(level.graceSeconds)));
      if (level.players > 1)
        caption(pen, tagOf(shooter, state, level.versus ? undefined : party), 0, 20, look.colours.trim, 16);
      // Friends start side by side, so each is shown which one they are.
      if (party?.ownSeats.includes(id) && state.tick < POINTED_OUT_TICKS)
        captionWithin(
          pen,
          party.ownSeats.length > 1
            ? t('Player {number}', { number: party.ownSeats.indexOf(id) + 1 })
            : t('You'),
          0,
          -SHOOTER_HEIGHT - 22,
          '#ffffff',
          20,
          wallsFrom(level, x),
        );
      pen.restore();
    }
  }

  drawGhost(ghost: Frame<State>): void {
    for (const shooter of ghost.state.shooters) {
      const rolled = this.standAt(shooter, ghost);
      paintPip(this.viewport.pen, { ...AT_EASE, look: PIP_LOOKS.ghost, lean: shooter.move, rolled });
      this.viewport.pen.restore();
    }
  }

  /** Saves the pen and moves it to the shooter's feet. */
  private standAt(shooter: Shooter, { motion }: Frame<State>): number {
    const { x, y } = this.party?.places[shooter.id] ?? {
      x: lerp(shooter.fromX, shooter.x, motion.fraction),
      y: lerp(shooter.fromY, shooter.y, motion.fraction),
    };
    this.viewport.pen.save();
    this.viewport.pen.translate(x, y + SHOOTER_HEIGHT / 2);
    return x;
  }
}
