import { TAU } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import { PlannerPanel } from '../../../planner/panel.tsx';
import { lookIn } from '../../../render/looks.ts';
import { caption, ring } from '../../../render/paint.ts';
import type { Frame, LevelView, ViewHost } from '../../view-contract.ts';
import { hasFuel } from '../model/engine.ts';
import { BURN_VECTORS, type Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import { type JunkEvent, SHIP, type State, shipMotion } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { SHIP_LOOKS, shipSprite } from './art/ship.ts';
import { SKIES } from './art/skies.ts';
import { bakeLevel } from './baking.ts';
import { drawBelt } from './belt.ts';
import { drawBodies, drawSuns } from './bodies.ts';
import { Chart } from './chart.ts';
import { playCockpitSounds } from './cockpit.ts';
import { Density, drawGlow, drawMap } from './density.ts';
import { Forecaster } from './forecaster.ts';
import { Framing, zoomOnPress } from './framing.ts';
import { drawOrbit, drawOrbitMarks, drawShot, drawTrial } from './guides.ts';
import { Hud } from './hud.tsx';
import { drawLabels, keepShipClear } from './labels.ts';
import { drawLocks } from './locks.ts';
import { drawMarkers, drawWayBack } from './markers.ts';
import { music } from './music.ts';
import { Origins } from './origins.ts';
import { showEvents } from './reactions.ts';
import { isCrowded, type Scene, sceneOf } from './scene.ts';
import { drawShip } from './ship.ts';
import { playHullSounds } from './sounds.ts';
import { Steering } from './steering.ts';
import { drawStick } from './stick.ts';
import { drawPropellant, drawWarnings } from './swarm.ts';
import { drawSpeedAdvice } from './visits.ts';
import { Voyage } from './voyage.ts';
import { PLUME_TICKS, Wakes } from './wakes.ts';

const TURN_PER_SECOND = 7;
/** The ship keeps pointing the way it burned for this long, then swings back along its path. */
const HOLD_HEADING_TICKS = 3 * PLUME_TICKS;

function courseOf(state: State): number {
  const { vx, vy } = shipMotion(state);
  return Math.atan2(vy, vx);
}

export function openLevel(
  level: Level,
  { viewport, controls, playSound, memo }: ViewHost,
  lookId?: string,
): LevelView<State, Input, JunkEvent> {
  const steering = new Steering(level, controls);
  const voyage = level.planner ? new Voyage(level, controls, memo) : undefined;
  const chart = voyage && new Chart(voyage.planner, controls);
  const framing = new Framing(controls, chart);
  const forecaster = new Forecaster(level);
  const wakes = new Wakes();
  const origins = new Origins(level);
  const look = lookIn(SHIP_LOOKS, lookId);
  const density = isCrowded(level) ? new Density(level) : undefined;
  let heading = 0;
  let isBaked = false;

  function turnShip({ state }: Scene, aim: number): void {
    const burn = wakes.burns.get(SHIP);
    if (aim) heading = Math.atan2(BURN_VECTORS[aim].y, BURN_VECTORS[aim].x);
    else if (burn && state.tick - burn.tick < HOLD_HEADING_TICKS) heading = burn.angle;
    else {
      const turns = (courseOf(state) - heading) / TAU;
      heading += TAU * (turns - Math.round(turns)) * (1 - Math.exp(-TURN_PER_SECOND * viewport.deltaSeconds));
    }
  }

  function drawGuideLines(scene: Scene, aim: number): void {
    forecaster.update(scene.state, aim, steering.firing ? 0 : aim);
    const { coasting, aimed } = forecaster;
    if (aimed) drawTrial(scene, aimed);
    if (coasting) drawOrbit(scene, coasting);
    if (scene.mode !== 'edit') drawLocks(scene);
  }

  function drawGuideMarks(scene: Scene): void {
    const { coasting, shot } = forecaster;
    if (coasting?.meeting?.gap !== 0) drawWayBack(scene);
    if (shot) drawShot(scene, shot);
    if (coasting) drawOrbitMarks(scene, coasting);
    drawWarnings(scene);
  }

  function draw(frame: Frame<State>): void {
    const scene = sceneOf(viewport, level, frame);
    const { state, mode, centre } = scene;
    const { camera } = viewport;
    const flying = mode === 'play' || (mode === 'watch' && state.tick > 0 && state.phase === 'playing');
    const planned = mode === 'play' && state.phase === 'playing' && voyage?.frame(scene) ? voyage : undefined;
    // On a voyage the mouse is mostly on its way to a button, and is not aiming.
    const isAiming = mode === 'play' && hasFuel(level, state) && (!voyage || steering.firing);
    const aim = isAiming ? steering.aim : 0;
    steering.shipOnScreen = camera.toScreen(scene.ship);
    turnShip(scene, aim);
    viewport.sky(SKIES[level.backdrop], camera.x - centre.x, camera.y - centre.y);
    if (density) drawGlow(scene, density);
    drawBelt(scene);
    const suns = drawSuns(scene);
    wakes.drawTrails(scene, look.colours.trail);
    if (planned) planned.drawLines(scene);
    else if (state.phase === 'playing') drawGuideLines(scene, aim);
    drawBodies(scene, suns, wakes);
    drawPropellant(scene, origins);
    keepShipClear(scene);
    if (flying && !chart?.isShown) drawSpeedAdvice(scene);
    if (flying && !planned) drawGuideMarks(scene);
    if (state.lostBy !== 'damage') drawShip(scene, look, heading, wakes);
    if (!flying) return;
    planned?.drawMarks(scene);
    drawMarkers(scene, density && drawMap(scene, density));
    drawLabels(scene);
    if (mode === 'play' && !voyage?.planner.isOpen) drawStick(scene, steering, controls.pointer);
  }

  return {
    input(state) {
      zoomOnPress(controls);
      const byHand = steering.input(state);
      return voyage?.input(state, byHand) ?? byHand;
    },
    pace: () => voyage?.planner.pace ?? 1,
    react(state, events) {
      wakes.record(state, events);
      origins.record(state, events);
      forecaster.react(events);
      showEvents(viewport.effects, level, state, events);
      playHullSounds(events, playSound);
      playCockpitSounds(level, state, events, Boolean(music.tuneOf(level)), playSound);
    },
    reset(state) {
      if (!isBaked) bakeLevel(level, state, look, devicePixelRatio);
      isBaked = true;
      voyage?.reset(state);
      wakes.reset();
      forecaster.forget();
      heading = courseOf(state);
    },
    aimCamera: (frame) => framing.aim(sceneOf(viewport, level, frame)),
    draw,
    drawGhostAt(pose, frame, { name, colour } = { name: t('Ghost'), colour: COLOURS.white }) {
      const own = sceneOf(viewport, level, frame);
      const [x, y] = [own.centre.x + pose.x, own.centre.y + pose.y];
      const { radius } = level.ship;
      viewport.sprite(shipSprite(), x, y, radius, Math.atan2(pose.vy, pose.vx));
      ring(viewport.pen, x, y, radius + 5 * own.px, colour, own.px);
      const at = viewport.camera.toScreen({ x, y: y - radius });
      caption(viewport.inScreen(), name, at.x, at.y - 15, colour, 13);
    },
    Hud: ({ state, mode }) => (
      <>
        <Hud look={look} level={level} state={state} />
        {voyage && chart && mode === 'play' && (
          <PlannerPanel planner={voyage.planner} panelRef={chart.panel} />
        )}
      </>
    ),
  };
}
