import type { LevelView, Party, ViewHost } from '../../view-contract.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { GameEvent, State } from '../model/state.ts';
import { drawBackground, drawFixtures } from './arena.ts';
import { drawBubbles, markHiddenBubbles } from './bubbles.ts';
import { framed, frameField } from './camera.ts';
import { inputReader } from './controls.ts';
import { drawCreatures } from './creatures.ts';
import { focusOf } from './focus.ts';
import { drawPickups, drawShots } from './gear.ts';
import { Hud } from './hud.tsx';
import { drawLanes } from './lanes.ts';
import { seatsHere } from './players.ts';
import { reactTo } from './reactions.ts';
import { Shooters } from './shooters.ts';
import { Squashes } from './squash.ts';

export function openLevel(level: Level, host: ViewHost, look?: string): LevelView<State, Input, GameEvent> {
  const { viewport } = host;
  const party = host.party as Party<State> | undefined;
  const seats = seatsHere(level, party);
  const shooters = new Shooters(viewport, level, look, party);
  const squashes = new Squashes();
  let snapCamera = true;
  let following = false;
  let betweenRounds = false;
  let stage = 0;

  return {
    input: inputReader(host, level),
    react(state, events) {
      betweenRounds = state.stage !== stage;
      stage = state.stage;
      if (betweenRounds) squashes.reset(state);
      else squashes.record(state, events);
      reactTo(host, level, state, events);
    },
    reset(state) {
      squashes.reset(state);
      snapCamera = true;
      betweenRounds = false;
      stage = state.stage;
    },
    aimCamera({ state, mode }) {
      // People who share a screen can be far apart, so they always see everything.
      const focusX = seats.length === 1 ? focusOf(level, state, seats[0]) : undefined;
      if (mode === 'edit') viewport.camera.fit(framed(level), viewport.insets);
      else following = frameField(viewport, level, focusX, snapCamera);
      snapCamera = false;
    },
    draw(frame) {
      const { state, gameSeconds, mode } = frame;
      // No tick runs under the banner, and the confetti must not hang in the air.
      if (betweenRounds) viewport.effects.advance(viewport.deltaSeconds, 0);
      drawBackground(viewport, level, state, gameSeconds);
      if (state.outcome === 'playing') drawShots(viewport, frame);
      drawBubbles(viewport, level, frame, squashes);
      drawFixtures(viewport, level, state);
      if (level.versus) drawLanes(viewport, level, level.versus, party?.confirmed ?? state, party);
      drawCreatures(viewport, frame);
      drawPickups(viewport, frame);
      shooters.draw(frame);
      if (following && mode === 'play' && !level.versus) markHiddenBubbles(viewport, state);
    },
    drawGhost: (ghost) => shooters.drawGhost(ghost),
    Hud: ({ state, mode }) => (
      <Hud level={level} state={party?.confirmed ?? state} mode={mode} party={party} />
    ),
  };
}
