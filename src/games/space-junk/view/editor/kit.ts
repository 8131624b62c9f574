import { distance, type Point } from '../../../../core/geometry.ts';
import { FORMAT } from '../../../../core/level.ts';
import { t } from '../../../../core/words.ts';
import type { Sprite } from '../../../../render/sprite.ts';

import type { EditorKit, PaletteItem } from '../../../editor-contract.ts';
import { KIND_TITLES, Kind } from '../../model/kinds.ts';
import { type Group, type Level, PLACED_KINDS, type PlacedKind } from '../../model/level.ts';
import { LOOKS } from '../art/looks.ts';
import { around, inset } from '../art/parts.ts';
import { commandsFor } from './commands.ts';
import { doubts, missingGoal } from './doubts.ts';
import { feedbackFor } from './feedback.ts';
import { orbitalVelocity, placedStart, tidy, turnOf } from './layout.ts';
import { objectsOf } from './objects.ts';

/** A new body starts on a circle that runs the same way round as the ship. */
function bodyItem(kind: PlacedKind): PaletteItem<Level> {
  return {
    label: KIND_TITLES[kind],
    icon: LOOKS[Kind[kind]].sprite,
    list: () => ['bodies'],
    pulls: 'velocity',
    create(at, level) {
      const { reference } = placedStart(level);
      const velocity = orbitalVelocity(level, reference, at, turnOf(reference, level.ship));
      return { kind, x: tidy(at.x), y: tidy(at.y), ...velocity };
    },
  };
}

function ringOf(sprite: Sprite, copies: number): Sprite {
  const size = 1.6 / copies;
  return {
    extent: 1.2,
    paint(pen) {
      around(pen, copies, () => {
        inset(pen, sprite, 0.75, 0, size);
      });
    },
  };
}

/** The group fills a ring through the chosen point, `spread` of its height to either side. */
function groupItem(
  label: string,
  kind: PlacedKind,
  copies: number,
  spread: number,
  rest: (level: Level) => Partial<Group>,
): PaletteItem<Level> {
  return {
    label,
    icon: ringOf(LOOKS[Kind[kind]].sprite, copies),
    list: () => ['groups'],
    create(at: Point, level) {
      const height = Math.max(60, distance(placedStart(level).reference, at));
      return {
        kind,
        inner: Math.round(height * (1 - spread)),
        outer: Math.round(height * (1 + spread)),
        ...rest(level),
      };
    },
  };
}

export const kit: EditorKit<Level> = {
  blank: () => ({ format: FORMAT, game: 'space-junk' }),
  bounds(level) {
    const { reference } = placedStart(level);
    const heights = [level.ship, ...level.bodies].map((body) => distance(reference, body));
    const reach = 60 + Math.max(340, level.belt.outer, ...level.groups.map(({ outer }) => outer), ...heights);
    return { x: reference.x - reach, y: reference.y - reach, width: 2 * reach, height: 2 * reach };
  },
  palette: [
    ...PLACED_KINDS.map(bodyItem),
    groupItem(t('Random group'), 'unobtainium', 4, 0.4, () => ({ count: 5 })),
    groupItem(t('Belt'), 'junk', 7, 0.1, (level) => ({
      count: 24,
      minSpeed: 1,
      turn: turnOf(placedStart(level).reference, level.ship) > 0 ? 'clockwise' : 'anticlockwise',
    })),
  ],
  still: (level) => ({ ...level, safeSeconds: 0 }),
  objects: objectsOf,
  doubts,
  missingGoal,
  commands: commandsFor,
  feedback: feedbackFor,
};
