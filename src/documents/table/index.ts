import { FORMAT, type LevelBase } from '../../core/level.ts';
import type { GameModel, Pose } from '../../core/model.ts';
import { writeNumber } from '../../core/number-text.ts';
import { UNIT_SYSTEMS, UNITS, type UnitSystem } from '../../core/units.ts';
import { storedText, t } from '../../core/words.ts';
import { DocumentError } from '../error.ts';
import { checkSize, decodeText } from '../json.ts';
import { validate } from '../validate.ts';
import { type BodyTable, readBodies, rowError } from './bodies.ts';
import { headingOf } from './columns.ts';

export { isTable } from './grid.ts';
export type { BodyTable };

/** What a table lacks. */
export interface TableOptions {
  /** G. It may be left out where the headings give units. */
  gravity?: number;
  step: number;
  name?: string;
  /** Turns the table's y over, so that a screen shows it pointing up. Otherwise its numbers stay as they are. */
  yUp?: boolean;
}

/** Further than this factor from the real G, one that is given for converted numbers was meant for the written ones. */
const MOST_OFF_G = 100;
const NAME_CHARACTERS = 60;

export function readBodyTable(source: string | Uint8Array): BodyTable {
  checkSize(source.length);
  return readBodies(typeof source === 'string' ? source : decodeText(source));
}

/** The real G, if the table's units have a size. */
export function gravityOf({ units }: BodyTable): number | undefined {
  return units && UNITS[units].inSi && UNITS[units].gravity;
}

/** Throws a DocumentError that names the row. */
export function sceneFromTable<Level extends LevelBase>(
  { game }: Pick<GameModel<Level>, 'game'>,
  table: BodyTable,
  { gravity = gravityOf(table), step, name = storedText('Table of bodies'), yUp = false }: TableOptions,
): Level {
  const offBy = (system: UnitSystem): number => Math.abs(Math.log((gravity ?? 0) / UNITS[system].gravity));
  if (table.isConverted && gravity && offBy('si') > Math.log(MOST_OFF_G))
    throw new DocumentError(
      t(
        "The table's numbers were turned into m, s and kg, where G is {real} and not {given}. Leave G out to use the real one.",
        { real: writeNumber(UNITS.si.gravity), given: writeNumber(gravity) },
      ),
    );
  const json = {
    format: FORMAT,
    game: game.id,
    name: name.slice(0, NAME_CHARACTERS),
    units: table.units ?? UNIT_SYSTEMS.find((system) => offBy(system) < 0.01) ?? 'scaled',
    gravity,
    // Charges with a unit are in coulombs. Others do nothing until the scene is given a k.
    coulomb:
      table.units === 'si' && table.bodies.some((body) => 'charge' in body && body.charge)
        ? UNITS.si.coulomb
        : 0,
    step,
    bodies: table.bodies,
  };
  try {
    const scene = validate(game.levelSchema, json) as Level & { bodies: Pose[] };
    return yUp
      ? scene
      : { ...scene, bodies: scene.bodies.map((body) => ({ ...body, y: 0 - body.y, vy: 0 - body.vy })) };
  } catch (error) {
    const [place, index] =
      (error instanceof DocumentError && /^bodies\[(\d+)\]\.(?:orbit\.)?/.exec(error.message)) || [];
    if (!place) throw error;
    const cause = (error as Error).message.slice(place.length).replace(/^\w+/, headingOf);
    throw rowError(table.rowNumbers[Number(index)], cause);
  }
}
