import { SECONDS_PER_TICK } from '../../../../core/game.ts';
import { FORMAT } from '../../../../core/level.ts';
import { t, tIn } from '../../../../core/words.ts';
import { strokeWith, trace, withAlpha } from '../../../../render/paint.ts';
import type { Sprite } from '../../../../render/sprite.ts';
import type { EditorKit, Feedback, PaletteItem } from '../../../editor-contract.ts';
import { fly, MET_CEILING } from '../../model/flight.ts';
import { game } from '../../model/game.ts';
import { canSplit } from '../../model/hits.ts';
import { CREATURE_NAMES, PICKUP_NAMES } from '../../model/names.ts';
import { BOSS_LOOKS, type BossSpec, CREATURES, GAME_ID, type Level, PICKUPS } from '../../model/schema.ts';
import { PLATFORM_HEIGHT } from '../../model/solids.ts';
import { bossPortrait } from '../art/bosses.ts';
import { bubbleSprite, DRIFTER_ICON, SHELL_ICON } from '../art/bubbles.ts';
import { creaturePortrait } from '../art/creatures.ts';
import { FIXTURE_ICONS } from '../art/fixtures.ts';
import { colourOfHue } from '../art/palette.ts';
import { pickupSprite } from '../art/pickups.ts';
import { framed } from '../camera.ts';
import { doubts, missingGoal, reachableStages } from './doubts.ts';
import { bossLabel, inside, ladderFrom, objects, perch } from './objects.ts';

const ARC_TICKS = 210;
/** More arcs than this are a tangle that tells nothing. */
const MOST_ARCS = 40;

/** Behaviour that suits each boss, as a start. */
const BOSS_HABITS: Record<BossSpec['look'], Partial<BossSpec>> = {
  king: { minionsPerHit: 1 },
  golem: { minionsPerLanding: 2 },
  warden: { minionsPerHit: 2, guarded: true, health: 5 },
  ember: { floats: true, vy: 90, rage: 8 },
  luna: { flipsGravity: true, minionsPerHit: 1 },
  owl: { floats: true, swoopSpeed: 330, recoverySeconds: 2 },
};

function item(
  label: string,
  icon: Sprite,
  list: string,
  create: PaletteItem<Level>['create'],
): PaletteItem<Level> {
  return { label, icon, list: () => [list], create };
}

function pointItem(label: string, icon: Sprite, list: string, fields: object): PaletteItem<Level> {
  const placed = item(label, icon, list, (at, level) => ({ ...inside(level, at), ...fields }));
  return list === 'pickups' ? placed : { ...placed, pulls: 'velocity' };
}

const palette = [
  pointItem(t('Bubble'), bubbleSprite(325), 'bubbles', {}),
  pointItem(tIn('bubble', 'Drifter'), DRIFTER_ICON, 'bubbles', {
    floats: true,
    vy: 90,
    radius: 20,
    hue: 160,
  }),
  pointItem(tIn('bubble', 'Shell'), SHELL_ICON, 'bubbles', { armour: 2, radius: 32, hue: 30 }),
  item(t('Steel'), FIXTURE_ICONS.steel, 'blocks', (at, level) => inside(level, at, 80, 20)),
  item(t('Brick'), FIXTURE_ICONS.brick, 'blocks', (at, level) => ({
    ...inside(level, at, 80, 20),
    breakable: true,
  })),
  item(t('Door'), FIXTURE_ICONS.door, 'doors', (at, level) => {
    return { x: inside(level, at).x, clear: at.x < level.startX ? 'right' : 'left' };
  }),
  item(tIn('conveyor', 'Belt'), FIXTURE_ICONS.belt, 'belts', (at, level) => ({
    x: inside(level, at, 160).x,
  })),
  item(t('Platform'), FIXTURE_ICONS.platform, 'platforms', (at, level) =>
    inside(level, at, 160, PLATFORM_HEIGHT),
  ),
  item(t('Bridge'), FIXTURE_ICONS.bridge, 'platforms', (at, level) => ({
    ...inside(level, at, 160, PLATFORM_HEIGHT),
    bridge: true,
  })),
  item(t('Ladder'), FIXTURE_ICONS.ladder, 'ladders', (at, level) => ladderFrom(level, at)),
  ...CREATURES.map((kind) =>
    item(CREATURE_NAMES[kind], creaturePortrait(kind), 'creatures', (at, level) => {
      const place = perch(level, kind, at);
      return { kind, ...place, range: Math.min(200, level.width - place.x) };
    }),
  ),
  ...PICKUPS.map((kind) => pointItem(PICKUP_NAMES[kind], pickupSprite(kind), 'pickups', { kind })),
  ...BOSS_LOOKS.map((look) =>
    pointItem(bossLabel(look), bossPortrait(look), 'bosses', { look, ...BOSS_HABITS[look] }),
  ),
];

/** The edit at which each bubble was first seen. An unchanged one keeps its identity between edits. */
const firstSeen = new WeakMap<object, number>();
let edits = 0;

/** Indices into the starting state's bubbles, with the ones changed last first. */
function mostRecent({ bosses, bubbles }: Level, count: number): number[] {
  edits++;
  const specs = [...bosses, ...bubbles];
  for (const spec of specs) if (!firstSeen.has(spec)) firstSeen.set(spec, edits);
  const seenAt = Array.from({ length: count }, (_, index) => firstSeen.get(specs[index]) ?? 0);
  return [...seenAt.keys()].sort((a, b) => seenAt[b] - seenAt[a]).slice(0, MOST_ARCS);
}

/** Each bubble's first seconds, flown by the game's own code, up to where spikes would split it. */
function arcs(level: Level): Feedback {
  const state = game.start(level, level.seed);
  const paths = mostRecent(level, state.bubbles.length).map((index) => {
    const bubble = state.bubbles[index];
    const points = [bubble.x, bubble.y];
    const spikesSplit = level.spikes && bubble.armour === 0 && canSplit(level, bubble);
    for (let tick = 0; tick < ARC_TICKS; tick++) {
      const met = fly(level, state, bubble, SECONDS_PER_TICK);
      points.push(bubble.x, bubble.y);
      if (met & MET_CEILING && spikesSplit) break;
    }
    return { points, colour: withAlpha(colourOfHue(bubble.hue, 0.75), 0.7) };
  });
  return {
    draw(viewport) {
      const pen = viewport.inWorld();
      for (const { points, colour } of paths) {
        trace(pen, points);
        strokeWith(pen, colour, 1.5 / viewport.camera.scale);
      }
    },
  };
}

export const kit: EditorKit<Level> = {
  blank: () => ({ format: FORMAT, game: GAME_ID, ownLives: true }),
  bounds: framed,
  palette,
  objects,
  doubts,
  reachableStages,
  missingGoal,
  feedback: arcs,
};
