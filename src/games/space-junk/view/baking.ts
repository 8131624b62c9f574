import { nightSprite, planetSprite, sunSprite } from '../../../render/celestial.ts';
import { glowSprite } from '../../../render/glow.ts';
import { bakeAhead, bakedSprite } from '../../../render/sprite.ts';
import { Kind } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { DEBRIS } from './art/debris.ts';
import { LOOKS } from './art/looks.ts';
import { JUNK } from './art/machines.ts';
import { plumeSprite, type ShipLook, shipSprite, WORST_DAMAGE } from './art/ship.ts';
import { SKIES } from './art/skies.ts';
import { PLANET_VARIANTS } from './bodies.ts';
import { SUDDEN_SPRITES } from './reactions.ts';

/** About how wide each picture gets, in CSS pixels, once the camera has moved in. */
const CLOSE_PX = { small: 64, body: 128, sun: 256 };

/** Paints, as a level opens, what would otherwise be first wanted in the middle of the action. */
export function bakeLevel(
  level: Level,
  { bodies: { count, kind: kinds, id } }: State,
  look: ShipLook,
  pixelRatio: number,
): void {
  const holds = (kind: number): boolean => kinds.subarray(0, count).includes(kind);
  const ships = Array.from({ length: WORST_DAMAGE + 1 }, (_, damage) => shipSprite(look, damage));
  const bodies = LOOKS.flatMap(({ sprite }, kind) => {
    if (!holds(kind === Kind.missile ? Kind.shooter : kind) && !(kind === Kind.junk && holds(Kind.pirate)))
      return [];
    if (kind !== Kind.planet) return kind === Kind.junk ? JUNK : sprite;
    const planetIds = [...id.subarray(0, count)].filter((_, i) => kinds[i] === kind);
    return [nightSprite, ...new Set(planetIds.map((each) => planetSprite(each % PLANET_VARIANTS)))];
  });
  const plumes = [look.colours.flame, COLOURS.ship, COLOURS.exhaust].map(plumeSprite);
  for (const sprite of [
    ...plumes,
    glowSprite(look.colours.flame),
    ...SUDDEN_SPRITES,
    ...DEBRIS.map(({ streak }) => streak),
  ])
    bakedSprite(sprite);
  for (const sprite of ships) bakeAhead(sprite, CLOSE_PX.small * pixelRatio);
  for (const sprite of [...bodies, ...DEBRIS.map((debris) => debris.sprite)])
    bakeAhead(sprite, CLOSE_PX.body * pixelRatio);
  bakeAhead(sunSprite(SKIES[level.backdrop].suns[0]), CLOSE_PX.sun * pixelRatio);
}
