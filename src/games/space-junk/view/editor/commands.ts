import { shownText, t } from '../../../../core/words.ts';
import type { Command, Edit, Path } from '../../../editor-contract.ts';
import { type Level, MIN_MASS } from '../../model/level.ts';
import { bodyName } from '../../model/names.ts';
import type { Motion, Reference } from '../../model/state.ts';
import { orbitalVelocity, placedStart, tidy, turnOf } from './layout.ts';

/** More would make the list of bodies to circle too long to read. */
const MOST_CENTRES = 20;
const RING_SECONDS = 10;

interface Chosen {
  path: Path;
  body: Motion;
}

function velocityEdits(chosen: Chosen[], velocity: (body: Motion) => Pick<Motion, 'vx' | 'vy'>): Edit[] {
  return chosen.flatMap(({ path, body }) =>
    Object.entries(velocity(body)).map(([field, value]) => ({ path: [...path, field], value })),
  );
}

/** The suns and planets that the selection could circle. */
function centres(level: Level, chosen: Chosen[]): { name: string; centre: Reference }[] {
  const state = placedStart(level);
  const selected = new Set(chosen.map(({ body }) => body));
  return [...level.bodies.entries()]
    .filter(([, body]) => (body.kind === 'sun' || body.kind === 'planet') && !selected.has(body))
    .slice(0, MOST_CENTRES)
    .map(([i, body]) => ({
      name: shownText(bodyName(level, state, i + 1)),
      centre: { ...body, mass: state.bodies.mass[i + 1] },
    }));
}

function orbitCommands(level: Level, chosen: Chosen[]): Command[] {
  const { reference } = placedStart(level);
  const reversed = ({ vx, vy }: Motion): Pick<Motion, 'vx' | 'vy'> => ({
    vx: tidy(2 * reference.vx - vx),
    vy: tidy(2 * reference.vy - vy),
  });
  return [
    ...centres(level, chosen).map(({ name, centre }) => ({
      label: name,
      group: t('Circular orbit around…'),
      edits: () =>
        velocityEdits(chosen, (body) => orbitalVelocity(level, centre, body, turnOf(centre, body))),
    })),
    { label: t('Reverse direction'), edits: () => velocityEdits(chosen, reversed) },
  ];
}

/** A level has one scoring belt, so it is made from a ring that is already in the field. */
function beltCommand(level: Level, inner: number, outer: number): Command {
  const belt = { ...level.belt, inner, outer, seconds: level.belt.seconds || RING_SECONDS };
  return { label: t('Make this ring a goal'), edits: () => [{ path: ['belt'], value: belt }] };
}

/** Planning wants fine steps, and exhaust so fast that it leaves instead of littering the orbit. */
function voyageCommand({ ship }: Level): Command {
  return {
    label: t('Fit for a voyage, with the burn planner'),
    edits: () => [
      { path: ['planner'], value: true },
      { path: ['kick'], value: 1 },
      { path: ['ship', 'burnTicks'], value: 2 },
      { path: ['ship', 'fuel'], value: 60 },
      { path: ['ship', 'coastSeconds'], value: 45 },
      { path: ['propellant', 'mass'], value: Math.max(MIN_MASS, ship.mass / 500) },
    ],
  };
}

export function commandsFor(level: Level, selection: readonly Path[]): Command[] {
  const [[list, index]] = selection;
  if (list === 'belt')
    return [{ label: t('Remove the scoring belt'), edits: () => [{ path: ['belt'], value: undefined }] }];
  if (list === 'groups' && selection.length === 1) {
    const { inner, outer } = level.groups[index as number];
    return outer > inner ? [beltCommand(level, inner, outer)] : [];
  }
  const chosen = selection
    .filter(([first]) => first === 'ship' || first === 'bodies')
    .map((path) => ({ path, body: path[0] === 'ship' ? level.ship : level.bodies[path[1] as number] }));
  if (chosen.length === 0) return [];
  const isShipAlone = list === 'ship' && selection.length === 1;
  return [...orbitCommands(level, chosen), ...(isShipAlone && !level.planner ? [voyageCommand(level)] : [])];
}
