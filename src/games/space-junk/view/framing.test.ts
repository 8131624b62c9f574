import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../../../render/camera.ts';
import { Motion } from '../../../render/motion.ts';
import { game } from '../model/game.ts';
import { DIRECTIONS } from '../model/input.ts';
import { boost } from '../model/variants.ts';
import { Framing } from './framing.ts';
import { sceneOf } from './scene.ts';
import { levelWith, tick } from './test-levels.ts';

const SCREENS = [
  [360, 640],
  [844, 390],
  [1280, 720],
  [3840, 2160],
];

/** Where the ship and the sun stand on the screen in each frame, drawn part way between ticks. */
function film(level, [width, height], ticks, burn = 0, zoom = 1) {
  const camera = Object.assign(new Camera(), { width, height });
  const stage = { camera, insets: { top: 56, right: 0, bottom: 0, left: 0 }, deltaSeconds: 1 / 60 };
  const state = game.start(level, 1);
  const controls = {
    axis: () => 0,
    held: () => false,
    pointer: { takeZoom: () => (state.tick === 1 ? zoom : 1) },
  };
  const framing = new Framing(controls);
  const motion = new Motion();
  return Array.from({ length: ticks }, () => {
    motion.remember(state.bodies);
    tick(level, state, burn);
    motion.blend(state.bodies, 0.4, 1 / 60);
    framing.aim(sceneOf(stage, level, { state, motion, gameSeconds: state.tick / 60, mode: 'play' }));
    return { ship: camera.toScreen(motion.at(0)), sun: camera.toScreen(motion.at(1)), scale: camera.scale };
  });
}

const isOn = ([width, height], { x, y }) => x > 0 && x < width && y > 56 && y < height;

test('a level with a velocity added to everything looks the same', () => {
  const level = levelWith({ groups: [{ kind: 'unobtainium', count: 4 }] });
  const part = fc.integer({ min: -5000, max: 5000 });
  const still = film(level, SCREENS[0], 120, 20);
  fc.assert(
    fc.property(part, part, (vx, vy) => {
      for (const [i, frame] of film(boost(level, vx, vy), SCREENS[0], 120, 20).entries())
        for (const body of ['ship', 'sun'])
          expect(Math.hypot(frame[body].x - still[i][body].x, frame[body].y - still[i][body].y)).toBeLessThan(
            0.01,
          );
    }),
    { numRuns: 10 },
  );
});

test('the ship never leaves the screen, at any speed or zoom', () => {
  const level = levelWith({ kick: 300 });
  fc.assert(
    fc.property(
      fc.constantFrom(...SCREENS),
      fc.integer({ min: 1, max: DIRECTIONS }),
      fc.constantFrom(0.01, 1, 100),
      (screen, burn, zoom) => film(level, screen, 300, burn, zoom).every(({ ship }) => isOn(screen, ship)),
    ),
    { numRuns: 20 },
  );
});

test.each(SCREENS)('the sun stays in view all round an orbit on a %i by %i screen', (...screen) => {
  const frames = film(levelWith({ ship: { y: -350, vx: -119.5 } }), screen, 1200);
  expect(frames.filter(({ sun }) => !isOn(screen, sun))).toEqual([]);
});

test.each(SCREENS)(
  'the view moves in on a goal that is near, and keeps it in sight, on a %i by %i screen',
  (...screen) => {
    const still = { gravity: 0, ship: { x: 0, y: -400, vx: 0 } };
    const approach = levelWith({
      ...still,
      bodies: [{ kind: 'unobtainium', x: 600, y: -400, vx: -60 }, { kind: 'sun' }],
    });
    const frames = film(approach, screen, 540);
    expect(frames.at(-1).scale / frames[60].scale).toBeGreaterThan(1.8);
    // The goal is the body after the ship here, where other levels have their sun.
    expect(frames.slice(420).filter(({ sun: goal }) => !isOn(screen, goal))).toEqual([]);
    for (const [i, { scale }] of frames.slice(1).entries())
      expect(scale / frames[i].scale).toBeLessThan(1.01);
  },
);
