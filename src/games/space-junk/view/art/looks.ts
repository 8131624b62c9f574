import { planetSprite, sunSprite } from '../../../../render/celestial.ts';
import type { Sprite } from '../../../../render/sprite.ts';
import { KIND_NAMES, type KindName } from '../../model/kinds.ts';
import { COLOURS } from './colours.ts';
import { exhaustSprite } from './debris.ts';
import {
  JUNK,
  missileSprite,
  pirateSprite,
  shooterSprite,
  spawnerSprite,
  stationSprite,
} from './machines.ts';
import { GEMS, HEALTH_PACKS } from './pickups.ts';
import { shipSprite } from './ship.ts';

export interface Look {
  /** Stands for the kind in briefings, markers and the editor. */
  sprite: Sprite;
  colour: string;
}

const looksByName: Record<KindName, Look> = {
  ship: { sprite: shipSprite(), colour: COLOURS.ship },
  sun: { sprite: sunSprite(COLOURS.sun), colour: COLOURS.sun },
  planet: { sprite: planetSprite(0), colour: COLOURS.planet },
  propellant: { sprite: exhaustSprite, colour: COLOURS.exhaust },
  unobtainium: { sprite: GEMS.plain, colour: COLOURS.gem },
  shyUnobtainium: { sprite: GEMS.shy, colour: COLOURS.gem },
  chargedUnobtainium: { sprite: GEMS.charged, colour: COLOURS.gem },
  health: { sprite: HEALTH_PACKS.plain, colour: COLOURS.health },
  shyHealth: { sprite: HEALTH_PACKS.shy, colour: COLOURS.health },
  chargedHealth: { sprite: HEALTH_PACKS.charged, colour: COLOURS.health },
  junk: { sprite: JUNK[0], colour: COLOURS.junk },
  spawner: { sprite: spawnerSprite, colour: COLOURS.spawner },
  shooter: { sprite: shooterSprite, colour: COLOURS.danger },
  missile: { sprite: missileSprite, colour: COLOURS.danger },
  station: { sprite: stationSprite, colour: COLOURS.station },
  pirate: { sprite: pirateSprite, colour: COLOURS.danger },
};

/** Indexed by kind. */
export const LOOKS: readonly Look[] = KIND_NAMES.map((name) => looksByName[name]);
