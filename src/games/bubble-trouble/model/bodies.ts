import { type BodiesView, TICKS_PER_SECOND } from '../../../core/game.ts';
import { storedText } from '../../../core/words.ts';
import { SHOT_RADIUS } from './shots.ts';
import {
  type Bubble,
  type Creature,
  PICKUP_RADIUS,
  type Pickup,
  SHOOTER_RADIUS,
  type Shooter,
  type Shot,
  type State,
} from './state.ts';

/** A bubble of this radius has mass 1; mass goes with area. It is for plots, and changes no motion. */
const UNIT_MASS_RADIUS = 10;

type Member = Shooter | Bubble | Shot | Pickup | Creature;

function membersOf({ shooters, bubbles, shots, pickups, creatures }: State): Member[] {
  const arrived = [...bubbles, ...pickups].filter(({ waitTicks }) => waitTicks === 0);
  return [...shooters, ...arrived, ...shots, ...creatures].sort((a, b) => a.id - b.id);
}

export function bodiesOf(state: State): BodiesView {
  const members = membersOf(state);
  const count = members.length;
  const [id, x, y, vx, vy, mass, radius, charge, held] = Array.from(
    { length: 9 },
    () => new Float64Array(count),
  );
  for (let i = 0; i < count; i++) {
    const member = members[i];
    id[i] = member.id;
    x[i] = member.x;
    y[i] = member.y;
    held[i] = 1;
    if ('heading' in member) {
      vx[i] = (member.x - member.fromX) * TICKS_PER_SECOND;
      radius[i] = member.radius;
    } else if ('radius' in member) {
      vx[i] = member.vx;
      vy[i] = member.vy;
      radius[i] = member.radius;
      mass[i] = (member.radius * member.radius) / (UNIT_MASS_RADIUS * UNIT_MASS_RADIUS);
      held[i] = Number(member.floats);
    } else if ('move' in member) {
      vx[i] = (member.x - member.fromX) * TICKS_PER_SECOND;
      vy[i] = (member.y - member.fromY) * TICKS_PER_SECOND;
      radius[i] = SHOOTER_RADIUS;
    } else if ('owner' in member) {
      vy[i] = (member.y - member.fromY) * TICKS_PER_SECOND;
      radius[i] = SHOT_RADIUS[member.weapon];
    } else radius[i] = PICKUP_RADIUS;
  }
  return { count, id, x, y, vx, vy, mass, radius, charge, held };
}

const KIND_NAMES = {
  player: storedText('player'),
  bubble: storedText('bubble'),
  boss: storedText('boss'),
  shot: storedText('shot'),
  bullets: storedText('bullets'),
  harpoon: storedText('harpoon'),
  double: storedText('double'),
  hook: storedText('hook'),
  shield: storedText('shield'),
  freeze: storedText('freeze'),
  slow: storedText('slow'),
  dynamite: storedText('dynamite'),
  time: storedText('time'),
  life: storedText('life'),
  beetle: storedText('beetle'),
  toucan: storedText('toucan'),
  tortoise: storedText('tortoise'),
};

export function nameOfBody(state: State, index: number): string {
  // Shooters come first, and notes look for them on every frame.
  if (index < state.shooters.length) return `${KIND_NAMES.player} ${index + 1}`;
  const member = membersOf(state)[index];
  const kind =
    'boss' in member ? (member.boss < 0 ? 'bubble' : 'boss') : 'kind' in member ? member.kind : 'shot';
  return `${KIND_NAMES[kind]} ${member.id}`;
}
