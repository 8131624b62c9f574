import { indexOfBody } from '../../../core/body-index.ts';
import type { Sky } from '../../../render/backdrop.ts';
import { daylight, ink, PAPER } from '../../../render/daylight.ts';
import { strokeWith, trace } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { LevelView, ViewHost } from '../../view-contract.ts';
import type { LabInput } from '../model/game.ts';
import type { Scene } from '../model/scene.ts';
import type { LabEvent, LabState } from '../model/state.ts';
import { drawBodies } from './bodies.ts';
import { sceneBounds } from './bounds.ts';
import { bodyColour } from './colours.ts';
import { Swarm } from './swarm.ts';

const SPACE: Sky = { seed: 21, base: '#060a1a', clouds: ['#05281f', '#0c1440'] };
const ROOM_COLOUR = '#0b1226';
const WALL_COLOUR = '#8fa3d9';
/** Listed bodies are drawn as balls however small they are; in a long list, only the first few. */
const MARKERS = { longList: 300, firstFew: 8 };

/** Stars would be out of place behind a dropped ball, and confusing behind a swarm. */
function drawBackdrop(viewport: Viewport, scene: Scene): void {
  const { camera } = viewport;
  if (!daylight.peek() && scene.gravity > 0 && scene.recipes.length === 0) viewport.sky(SPACE);
  else {
    const pen = viewport.inScreen();
    pen.fillStyle = daylight.peek() ? PAPER : scene.gravity > 0 ? SPACE.base : ROOM_COLOUR;
    pen.fillRect(0, 0, camera.width, camera.height);
  }
}

function drawWalls(viewport: Viewport, { left, top, right, bottom }: NonNullable<Scene['walls']>): void {
  const pen = viewport.inScreen();
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ].map((corner) => viewport.camera.toScreen(corner));
  trace(
    pen,
    corners.flatMap(({ x, y }) => [x, y]),
  );
  pen.closePath();
  strokeWith(pen, ink(WALL_COLOUR), 2);
  pen.rect(0, 0, viewport.camera.width, viewport.camera.height);
  pen.fillStyle = `${WALL_COLOUR}1c`;
  pen.fill('evenodd');
}

export function openScene(scene: Scene, { viewport }: ViewHost): LevelView<LabState, LabInput, LabEvent> {
  const swarm = new Swarm(scene);
  const markerIds = scene.bodies.length > MARKERS.longList ? MARKERS.firstFew : scene.bodies.length;
  let paintBeneath: (() => void) | undefined;
  return {
    input: () => ({}),
    react() {},
    reset() {},
    aimCamera: () => viewport.camera.fit(sceneBounds(scene), viewport.insets),
    draw({ state: { bodies }, motion }) {
      drawBackdrop(viewport, scene);
      if (scene.walls) drawWalls(viewport, scene.walls);
      paintBeneath?.();
      const markers = Array.from({ length: markerIds }, (_, id) => indexOfBody(bodies, id)).filter(
        (i) => i >= 0,
      );
      const balls = bodies.count > markers.length ? swarm.draw(viewport, bodies, motion, markers.length) : [];
      drawBodies(viewport, scene, bodies, motion, [...markers, ...balls]);
    },
    underlay(paint) {
      paintBeneath = paint;
    },
    colourOf: (id) => bodyColour(scene, id),
    Hud: () => null,
  };
}
