import { distance, type Point } from '../../core/geometry.ts';
import { ranked } from '../../core/ranked.ts';
import type { RoomClient } from '../../live/client.ts';
import { type RacePlay, racerPose } from '../../live/race-play.ts';
import { drawFaintly } from '../field/ghost.ts';
import type { Overlay, Playfield } from '../field/playfield.ts';
import { colourOf } from './avatar.tsx';

/** A whole class of ghosts would hide the field from a racer. */
const MOST_FOR_A_RACER = 5;
const CLEAR_PX = 60;
const ALPHA = { racing: 0.65, watching: 1 };

export interface Standing {
  member: number;
  name: string;
  /** From 1. */
  place: number;
  /** Only once the server has checked the win. */
  ms?: number;
  stage: number;
  score: number;
  tries: number;
}

/** The order just now: checked wins by their time, then the rest by how far they say they are. */
export function standingsOf(client: RoomClient, play: RacePlay): Standing[] {
  const { nowMs } = client;
  const rows = play.standings.placings.map(({ member, name, ms, score }) => {
    const { stage = 0, score: present = 0, tries = 1 } = play.rivalAt(member, nowMs) ?? {};
    return { member, name, ms, stage, tries, score: ms === undefined ? Math.max(score, present) : score };
  });
  return ranked(rows, (a, b) => (a.ms ?? 1e9) - (b.ms ?? 1e9) || b.stage - a.stage || b.score - a.score);
}

/** The other racers, as named ghosts where they are now. */
export function rivalsOverlay(
  playfield: Playfield,
  client: RoomClient,
  play: RacePlay,
  as: keyof typeof ALPHA,
): Overlay {
  return {
    draw(frame) {
      const { lobby, you, nowMs } = client;
      const out = play.standings.placings.filter(({ member, ms }) => member !== you && ms === undefined);
      const here = out.filter(({ member }) =>
        lobby?.members.some(({ id, connected }) => id === member && connected),
      );
      const own = racerPose(playfield.model, frame.state);
      const pxApart = (a: Point, b: Point): number =>
        distance(a, b) * playfield.surface.viewport.camera.scale;
      const named: Point[] = [];
      for (const { member, name } of as === 'racing' ? here.slice(0, MOST_FOR_A_RACER) : here) {
        const rival = play.rivalAt(member, nowMs);
        if (!lobby || rival?.stage !== playfield.run.status.stage) continue;
        // Everybody starts on one spot, where a ghost would put its name on the player.
        const alpha = ALPHA[as] * (as === 'racing' ? Math.min(1, pxApart(rival, own) / CLEAR_PX) : 1);
        const hasRoom = named.every((other) => pxApart(other, rival) > CLEAR_PX);
        if (hasRoom) named.push(rival);
        const label = { name: hasRoom ? name : '', colour: colourOf(lobby, member) };
        drawFaintly(playfield, () => playfield.view.drawGhostAt?.(rival, frame, label), alpha);
      }
    },
  };
}
