import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { clamp, distance, type Point } from '../../../core/geometry.ts';
import { FORMAT } from '../../../core/level.ts';
import { strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Sprite } from '../../../render/sprite.ts';
import type { EditorKit, EditorObject, Feedback, Handle, PaletteItem } from '../../editor-contract.ts';
import { fly, MET_CEILING } from '../model/flight.ts';
import { game } from '../model/game.ts';
import { canSplit } from '../model/hits.ts';
import { BOSS_LOOKS, type BossSpec, type BubbleSpec, GAME_ID, type Level, PICKUPS } from '../model/schema.ts';
import { DOOR_WIDTH } from '../model/solids.ts';
import { PICKUP_RADIUS, SHOOTER_HEIGHT, SHOOTER_RADIUS } from '../model/state.ts';
import { bossPortrait } from './art/bosses.ts';
import { bubbleSprite, DRIFTER_ICON, SHELL_ICON } from './art/bubbles.ts';
import { FIXTURE_ICONS } from './art/fixtures.ts';
import { colourOfHue } from './art/palette.ts';
import { PICKUP_LOOKS, pickupSprite } from './art/pickups.ts';
import { framed } from './camera.ts';

/** A velocity handle stands where the body would be after this long. */
const HANDLE_SECONDS = 0.7;
const ARC_TICKS = 210;
/** More arcs than this are a tangle that tells nothing. */
const MOST_ARCS = 40;
const BELT_BAND_PX = 20;

/** Behaviour that suits each boss, as a start. */
const BOSS_HABITS: Record<BossSpec['look'], Partial<BossSpec>> = {
  king: { minionsPerHit: 1 },
  golem: { minionsPerLanding: 2 },
  warden: { minionsPerHit: 2, guarded: true, health: 5 },
  ember: { floats: true, vy: 90, rage: 8 },
  luna: { flipsGravity: true, minionsPerHit: 1 },
};

function whole(value: number, low: number, high: number): number {
  return Math.round(clamp(value, low, high));
}

/** The top left corner that centres a box on `at`, inside the field. */
function inside(level: Level, at: Point, width = 0, height = 0): Point {
  return {
    x: whole(at.x - width / 2, 0, Math.max(0, level.width - width)),
    y: whole(at.y - height / 2, 0, Math.max(0, level.height - height)),
  };
}

function item(
  label: string,
  icon: Sprite,
  list: string,
  create: PaletteItem<Level>['create'],
): PaletteItem<Level> {
  return { label, icon, list: () => [list], create };
}

function pointItem(label: string, icon: Sprite, list: string, fields: object): PaletteItem<Level> {
  return item(label, icon, list, (at, level) => ({ ...inside(level, at), ...fields }));
}

const palette = [
  pointItem('Bubble', bubbleSprite(325), 'bubbles', {}),
  pointItem('Drifter', DRIFTER_ICON, 'bubbles', { floats: true, vy: 90, radius: 20, hue: 160 }),
  pointItem('Shell', SHELL_ICON, 'bubbles', { armour: 2, radius: 32, hue: 30 }),
  item('Steel', FIXTURE_ICONS.steel, 'blocks', (at, level) => inside(level, at, 80, 20)),
  item('Brick', FIXTURE_ICONS.brick, 'blocks', (at, level) => ({
    ...inside(level, at, 80, 20),
    breakable: true,
  })),
  item('Door', FIXTURE_ICONS.door, 'doors', (at, level) => {
    return { x: inside(level, at).x, clear: at.x < level.startX ? 'right' : 'left' };
  }),
  item('Belt', FIXTURE_ICONS.belt, 'belts', (at, level) => ({ x: inside(level, at, 160).x })),
  ...PICKUPS.map((kind) => pointItem(PICKUP_LOOKS[kind].name, pickupSprite(kind), 'pickups', { kind })),
  ...BOSS_LOOKS.map((look) =>
    pointItem(`Boss: ${look}`, bossPortrait(look), 'bosses', { look, ...BOSS_HABITS[look] }),
  ),
];

function flyerHandles({ x, y, vx, vy, radius }: BubbleSpec | BossSpec, leastRadius: number): Handle[] {
  const speedTo = (offset: number): number => whole(offset / HANDLE_SECONDS, -900, 900);
  return [
    {
      kind: 'size',
      label: 'Radius',
      x: x - radius * Math.SQRT1_2,
      y: y - radius * Math.SQRT1_2,
      dragTo: (to) => ({ radius: whole(distance(to, { x, y }), leastRadius, 150) }),
    },
    {
      kind: 'velocity',
      label: 'Velocity',
      x: x + vx * HANDLE_SECONDS,
      y: y + vy * HANDLE_SECONDS,
      dragTo: (to) => ({ vx: speedTo(to.x - x), vy: speedTo(to.y - y) }),
    },
  ];
}

function objects(level: Level): EditorObject[] {
  const floor = level.height;
  const round = (
    path: [string, number],
    label: string,
    { x, y }: Point,
    radius: number,
    handles: Handle[] = [],
  ): EditorObject => {
    return { path, label, x, y, shape: { radius }, moveTo: (to) => ({ ...inside(level, to) }), handles };
  };
  return [
    {
      path: [],
      label: 'Start',
      x: level.startX,
      y: floor - SHOOTER_HEIGHT / 2,
      shape: { width: 2 * SHOOTER_RADIUS, height: SHOOTER_HEIGHT },
      moveTo: (to) => ({ startX: inside(level, to).x }),
      handles: [],
    },
    ...level.doors.map(
      ({ x, opening }, i): EditorObject => ({
        path: ['doors', i],
        label: 'Door',
        x,
        y: floor / 2,
        shape: { width: DOOR_WIDTH, height: floor },
        moveTo: (to) => ({ x: inside(level, to).x }),
        handles: [
          {
            kind: 'point',
            label: 'Opening height',
            x,
            y: Math.max(0, floor - opening),
            dragTo: (to) => ({ opening: whole(floor - to.y, 50, floor) }),
          },
        ],
      }),
    ),
    ...level.belts.map(({ x, width }, i): EditorObject => {
      const y = floor + BELT_BAND_PX / 2;
      return {
        path: ['belts', i],
        label: 'Belt',
        x: x + width / 2,
        y,
        shape: { width, height: BELT_BAND_PX },
        moveTo: (to) => ({ x: inside(level, to, width).x }),
        handles: [
          {
            kind: 'size',
            label: 'Width',
            x: x + width,
            y,
            dragTo: (to) => ({ width: whole(to.x - x, 20, level.width) }),
          },
        ],
      };
    }),
    ...level.blocks.map(
      ({ x, y, width, height, breakable }, i): EditorObject => ({
        path: ['blocks', i],
        label: breakable ? 'Brick' : 'Steel',
        x: x + width / 2,
        y: y + height / 2,
        shape: { width, height },
        moveTo: (to) => ({ ...inside(level, to, width, height) }),
        handles: [
          {
            kind: 'size',
            label: 'Size',
            x: x + width,
            y: y + height,
            dragTo: (to) => ({ width: whole(to.x - x, 8, level.width), height: whole(to.y - y, 8, floor) }),
          },
        ],
      }),
    ),
    ...level.bosses.map((boss, i) => round(['bosses', i], 'Boss', boss, boss.radius, flyerHandles(boss, 20))),
    ...level.bubbles.map((bubble, i) =>
      round(['bubbles', i], 'Bubble', bubble, bubble.radius, flyerHandles(bubble, 5)),
    ),
    ...level.pickups.map((pickup, i) =>
      round(['pickups', i], PICKUP_LOOKS[pickup.kind].name, pickup, PICKUP_RADIUS),
    ),
  ];
}

/** Each bubble's first seconds, flown by the game's own code, up to where spikes would split it. */
function arcs(level: Level): Feedback {
  const state = game.start(level, level.seed);
  const paths = state.bubbles.slice(0, MOST_ARCS).map((bubble) => {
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
    draw(stage) {
      const pen = stage.inWorld();
      for (const { points, colour } of paths) {
        trace(pen, points);
        strokeWith(pen, colour, 1.5 / stage.camera.scale);
      }
    },
  };
}

export const kit: EditorKit<Level> = {
  blank: () => ({ format: FORMAT, game: GAME_ID }),
  bounds: framed,
  palette,
  objects,
  feedback: arcs,
};
