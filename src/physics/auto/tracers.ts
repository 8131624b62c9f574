import { spend } from '../../core/work.ts';
import { firstIndices, Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import { canCollide, type Rules, type World } from '../world.ts';
import { CALM_FRACTION, followCalmTracers } from './calm-tracers.ts';
import { FEW_SOURCES, FULL_CARE } from './care.ts';
import { followExactly } from './exact.ts';
import { Survey } from './survey.ts';

// Tracers must not change any other body's motion, not even by shortening its steps. So the sources
// are moved on by themselves, and the tracers beside copies of them that are then dropped. A tracer's
// class says how often the span must be halved to be a calm step for it, and each class goes together.

const CLASSES = 16;
/** The class of a tracer that may touch something, and the first that is not taken in equal steps. */
const BUSY = 6;
/** A batch shares its substeps, so only tracers that need no more than one go in large batches. */
const BATCH = { large: 256, small: 4, lastLarge: 2 };
/** The pull along a circle is the smoothest of all, so any other path counts as this much hastier. */
const UNROUND_WEIGHT = 6;
const WORK_PER_PAIR = 2;

const batch = new Group();
const survey = new Survey();
let classes = new Uint8Array();
let indices = new Int32Array();

/** Returns a bit for each class that has tracers. `least` is the haste of the sources' own motion. */
function classify(group: Group, rules: Rules, span: number, least: number): number {
  const { count, sources, x, y, vx, vy, mass, radius } = group;
  const { gravity } = rules;
  const solid = canCollide(rules);
  const calm = (span * span) / (CALM_FRACTION * CALM_FRACTION);
  let present = 0;
  spend(WORK_PER_PAIR * sources * count);
  for (let tracer = sources; tracer < count; tracer++) {
    let haste = least;
    let mayTouch = rules.walls !== undefined;
    for (let source = 0; source < sources; source++) {
      const dx = x[source] - x[tracer];
      const dy = y[source] - y[tracer];
      const dvx = vx[source] - vx[tracer];
      const dvy = vy[source] - vy[tracer];
      const contact = radius[source] + radius[tracer];
      const squared = dx * dx + dy * dy;
      const inverseSquare = 1 / Math.max(squared, contact * contact);
      const speed = dvx * dvx + dvy * dvy;
      const weight = gravity * mass[source];
      const falling = Math.abs(weight) * Math.sqrt(inverseSquare);
      const radial = dx * dvx + dy * dvy;
      const unround = Math.abs(speed - falling) + radial * radial * inverseSquare;
      haste = Math.max(haste, (Math.max(speed, falling) + UNROUND_WEIGHT * unround) * inverseSquare);
      if (squared > 9 * contact * contact) continue;
      const gap = Math.sqrt(squared) - contact;
      mayTouch ||= gap * gap < 4 * (speed + Math.abs(weight) / contact) * span * span || (gap < 0 && solid);
    }
    let own = 0;
    for (let hurry = haste * calm; hurry > 1 && own < CLASSES - 1; hurry /= 4) own++;
    classes[tracer] = mayTouch ? Math.max(own, BUSY) : own;
    present |= 1 << classes[tracer];
  }
  return present;
}

/**
 * Moves the group's tracers on by `span`; its sources stay where they were. `lead` moves a batch of
 * both. `isSmooth` says that nothing sudden happens to the sources meanwhile, and no tracer has an impulse.
 */
export function followTracers(
  group: Group,
  world: World,
  span: number,
  isSmooth: boolean,
  lead: (batch: Group) => void,
): void {
  const { count, sources } = group;
  const { rules } = world;
  classes = withRoom(classes, count);
  indices = withRoom(indices, count);
  const hasCalm = isSmooth && sources <= FEW_SOURCES;
  if (hasCalm) survey.take(batch.gather(group, firstIndices(sources), 0, sources), rules);
  const sourceStep = hasCalm ? (survey.shortestTime * FULL_CARE.encounterFraction) / CALM_FRACTION : Infinity;
  const present = classify(group, rules, span, 1 / (sourceStep * sourceStep));
  for (let own = 0; present >> own; own++) {
    if (!(present & (1 << own))) continue;
    const isCalm = hasCalm && own < BUSY;
    const first = isCalm ? 0 : sources;
    // Copying the sources must not cost more than the tracers do.
    const size = isCalm ? count : Math.max(own <= BATCH.lastLarge ? BATCH.large : BATCH.small, 2 * sources);
    indices.set(firstIndices(first).subarray(0, first));
    for (let tracer = sources; tracer < count; ) {
      let filled = first;
      for (; tracer < count && filled < first + size; tracer++)
        if (classes[tracer] === own) indices[filled++] = tracer;
      if (isCalm)
        followCalmTracers(group, rules, indices, filled, span, 1 << own, (guide, time) =>
          followExactly(guide, world, time),
        );
      else if (filled > first) {
        lead(batch.gather(group, indices, 0, filled));
        batch.scatter(group, sources);
      }
    }
  }
}
