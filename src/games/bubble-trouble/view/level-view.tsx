import { SECONDS_PER_TICK } from '../../../core/game.ts';
import type { LevelView, ViewHost } from '../../view-contract.ts';
import type { Input, Level } from '../model/schema.ts';
import type { GameEvent, State } from '../model/state.ts';
import { drawBackground, drawFrame } from './arena.ts';
import { drawBubbles, markHiddenBubbles } from './bubbles.ts';
import { framed, frameField } from './camera.ts';
import { inputReader } from './controls.ts';
import { focusOf } from './focus.ts';
import { drawPickups, drawShots } from './gear.ts';
import { Hud } from './hud.tsx';
import { reactTo } from './reactions.ts';
import { Shooters } from './shooters.ts';

const WOBBLE_SECONDS = 0.5;
/** Small enough that what is seen is still what collides. */
const WOBBLE_SHARE = 0.09;

export function openLevel(level: Level, host: ViewHost): LevelView<State, Input, GameEvent> {
  const { viewport } = host;
  const shooters = new Shooters(viewport, level);
  /** When each bubble was last born, struck or bounced, in game seconds. */
  const jolted = new Map<number, number>();
  let knownIds = 0;
  let snapCamera = true;
  let following = false;
  let betweenRounds = false;

  function noteJolts(state: State, events: readonly GameEvent[]): void {
    const now = state.tick * SECONDS_PER_TICK;
    for (const [id, time] of jolted) if (now - time > WOBBLE_SECONDS) jolted.delete(id);
    if (!betweenRounds) for (; knownIds < state.nextId; knownIds++) jolted.set(knownIds, now);
    knownIds = state.nextId;
    for (const event of events) if ('bubble' in event) jolted.set(event.bubble.id, now);
  }

  function wobbleAt(seconds: number, id: number): number {
    const age = Math.max(0, seconds - (jolted.get(id) ?? -Infinity)) / WOBBLE_SECONDS;
    return age >= 1 || viewport.reducedMotion ? 0 : WOBBLE_SHARE * (1 - age) ** 2 * Math.cos(age * 14);
  }

  return {
    input: inputReader(host.controls, level.players),
    react(state, events) {
      betweenRounds = state.outcome === 'playing' && events.some(({ type }) => type === 'clear');
      noteJolts(state, events);
      reactTo(host, level, state, events);
    },
    reset(state) {
      jolted.clear();
      knownIds = state.nextId;
      snapCamera = true;
      betweenRounds = false;
    },
    aimCamera({ state, mode }) {
      if (mode === 'edit') viewport.camera.fit(framed(level), viewport.insets);
      else following = frameField(viewport, level, focusOf(state), snapCamera);
      snapCamera = false;
    },
    draw(frame) {
      const { state, gameSeconds, mode } = frame;
      // No tick runs under the banner, and the confetti must not hang in the air.
      if (betweenRounds) viewport.effects.advance(viewport.deltaSeconds, 0);
      drawBackground(viewport, level, state, gameSeconds);
      if (state.outcome === 'playing') drawShots(viewport, level, frame);
      drawBubbles(viewport, level, frame, (id) => wobbleAt(gameSeconds, id));
      drawFrame(viewport, level, state);
      drawPickups(viewport, frame);
      shooters.draw(frame);
      if (following && mode === 'play') markHiddenBubbles(viewport, state);
    },
    drawGhost: (ghost) => shooters.drawGhost(ghost),
    Hud: ({ state, mode }) => <Hud level={level} state={state} mode={mode} />,
  };
}
