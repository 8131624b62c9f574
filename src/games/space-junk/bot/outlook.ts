import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { HEAVY_MASS, locateReference, moveBodies } from '../model/motion.ts';
import { nearest } from '../model/nearest.ts';
import { sketchOf } from '../model/preview.ts';
import { SHIP, type State } from '../model/state.ts';
import { type Attractor, coastingTrack, type Flyer } from './flight.ts';
import { closestPass, createTrack, measureStride, STEP_SECONDS, STEP_TICKS, type Track } from './track.ts';

/** A body that the bot has its eye on, and where it goes if the ship leaves it alone. */
export interface Sighting {
  index: number;
  track: Track;
  /** How many steps of the track are filled in. */
  steps: number;
  radius: number;
  /** What touching it costs in health. */
  damage: number;
}

/** What a player could see coming. It holds nothing of the random generator or of bodies' timers. */
export interface Outlook {
  steps: number;
  centre: Track;
  attractors: Attractor[];
  pickups: Sighting[];
  /** Stations and pirates. */
  visits: Sighting[];
  /** Goals that propellant destroys, except those that some already will. */
  targets: Sighting[];
  shooters: Sighting[];
  hazards: Sighting[];
  missiles: number[];
}

const MOST = { pickups: 12, targets: 20, shooters: 4, solids: 40, particles: 60, missiles: 4 };
/** A particle that will pass within this share of contact distance is counted on to hit. */
const SURE_HIT = 0.8;
/** The bot watches what will be nearest this much later. */
const LEAD_SECONDS = 0.5;
const PARTICLE_STEPS = 2.5 / STEP_SECONDS;

export function flyerOf({ bodies }: State, index: number): Flyer {
  const { x, y, vx, vy, radius } = bodies;
  return { x: x[index], y: y[index], vx: vx[index], vy: vy[index], radius: radius[index] };
}

export function damageOf(level: Level, kind: number): number {
  const { section } = TRAITS[kind];
  if (section === 'ship' || section === 'pickup' || section === 'station') return 0;
  if (section === 'planet' || section === 'propellant' || section === 'pirate') return level[section].damage;
  return level.propellant.damage * (section === 'sun' ? level.sun.debris : level[section].crash);
}

/** Follows the suns, planets and charges by the game's own physics, as if the ship had no charge. */
function followShapers(
  level: Level,
  state: State,
  steps: number,
): Pick<Outlook, 'centre' | 'attractors'> & { byId: Map<number, Track> } {
  const { bodies, reference } = sketchOf(state);
  bodies.charge[SHIP] = 0;
  const centre = createTrack(steps);
  const tracks = Array.from({ length: bodies.count }, () => createTrack(steps));
  for (let step = 0; step <= steps; step++) {
    locateReference(reference, bodies);
    centre.x[step] = reference.x;
    centre.y[step] = reference.y;
    for (let i = 0; i < bodies.count; i++) {
      tracks[i].x[step] = bodies.x[i];
      tracks[i].y[step] = bodies.y[i];
    }
    for (let tick = 0; tick < STEP_TICKS; tick++)
      moveBodies(level, bodies, state.tick + step * STEP_TICKS + tick);
  }
  const attractors: Attractor[] = [];
  const byId = new Map<number, Track>();
  for (let i = SHIP + 1; i < bodies.count; i++) {
    const track = tracks[i];
    measureStride(track, 0, steps);
    byId.set(bodies.id[i], track);
    if (bodies.mass[i] >= HEAVY_MASS)
      attractors.push({ track, radius: bodies.radius[i], strength: level.gravity * bodies.mass[i] });
  }
  return { centre, attractors, byId };
}

export function lookAhead(level: Level, state: State, steps: number): Outlook {
  const { bodies } = state;
  const { centre, attractors, byId } = followShapers(level, state, steps);
  const sight = (most: number, wanted: (kind: number) => boolean, until = steps): Sighting[] =>
    nearest(state, most, wanted, LEAD_SECONDS).map((index) => {
      const id = bodies.id[index];
      const track =
        byId.get(id) ?? coastingTrack(flyerOf(state, index), attractors, createTrack(until), 0, until);
      byId.set(id, track);
      return {
        index,
        track,
        steps: until,
        radius: bodies.radius[index],
        damage: damageOf(level, bodies.kind[index]),
      };
    });
  const breakable = (kind: number): boolean => kind === Kind.junk || kind === Kind.spawner;
  const particles = sight(
    MOST.particles,
    (kind) => kind === Kind.propellant,
    Math.min(steps, PARTICLE_STEPS),
  );
  const doomed = (target: Sighting): boolean =>
    particles.some(({ track, steps: until, radius }) => {
      const reach = SURE_HIT * (target.radius + radius);
      return closestPass(track, target.track, 0, until, reach, reach).step >= 0;
    });
  const shooters = sight(MOST.shooters, (kind) => kind === Kind.shooter);
  return {
    steps,
    centre,
    attractors,
    shooters,
    pickups: [
      ...sight(MOST.pickups, (kind) => TRAITS[kind].section === 'pickup' && TRAITS[kind].goal),
      ...sight(MOST.pickups, (kind) => TRAITS[kind].heals && state.health < level.ship.health),
    ],
    visits: sight(MOST.pickups, (kind) => kind === Kind.station || kind === Kind.pirate),
    targets: sight(MOST.targets, (kind) => breakable(kind) && isGoal(level, kind)).filter(
      (target) => !doomed(target),
    ),
    hazards: [
      ...shooters,
      ...sight(MOST.solids, (kind) => kind === Kind.sun || kind === Kind.planet),
      ...sight(MOST.solids, breakable),
      ...particles,
    ],
    missiles: nearest(state, MOST.missiles, (kind) => kind === Kind.missile, LEAD_SECONDS),
  };
}
