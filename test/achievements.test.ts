import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { review } from '../src/app/rewards/review.ts';
import { loadLevel } from '../src/core/catalog.ts';
import { UNAIDED } from '../src/core/provenance.ts';
import { readDocument } from '../src/documents/files.ts';
import { goalsOf } from '../src/games/achievements.ts';
import { findEntry, models } from '../src/games/models.ts';
import { Run } from '../src/timeline/run.ts';
import { replayFiles } from '../tools/shipped-replays.ts';
import { TRICK_PLAYERS } from './trick-players.ts';

/** The level's own replays as if a person had made them, then the tricks. */
function* runsOn(entry) {
  const { model } = entry;
  for (const file of replayFiles(entry))
    yield { ...readDocument(readFileSync(file), models).recording, ...UNAIDED };
  const level = loadLevel(entry);
  for (const [player, ticks] of TRICK_PLAYERS[model.game.id]?.(level, model) ?? []) {
    const run = new Run(model.game, level);
    while (run.tick < ticks && run.status.phase === 'playing') {
      const input = player(run.state);
      if (!input) break;
      run.advance(input);
    }
    yield run.recording();
  }
}

function firstThat(holds, runs) {
  for (const run of runs) if (holds(run)) return run;
  return undefined;
}

const games = models
  .map(({ game }) => ({ game, id: game.id, ...goalsOf(game.id) }))
  .filter(({ achievements }) => achievements.length > 0);

it('has at least 30 achievements, each with an id and a name of its own', () => {
  const all = games.flatMap(({ id, achievements }) =>
    achievements.map((one) => [`${id}/${one.id}`, one.name]),
  );
  expect(all.length).toBeGreaterThanOrEqual(30);
  expect(new Set(all.flat()).size).toBe(2 * all.length);
});

describe.each(games)('$id', ({ game, id, achievements }) => {
  it.each(achievements)(
    '$id is earned on $tryOn, and only by a person without help',
    (achievement) => {
      const earns = (recording) =>
        review(game, { achievements: [achievement], tallies: [] }, recording).earned.length > 0;
      const proof = firstThat(earns, runsOn(findEntry(`${id}/${achievement.tryOn}`)));
      expect(proof).toBeDefined();
      expect([earns({ ...proof, assisted: true }), earns({ ...proof, maker: { kind: 'bot' } })]).toEqual([
        false,
        false,
      ]);
    },
    60_000,
  );

  it('gives nothing for a second of doing nothing', () => {
    for (const { tryOn } of achievements) {
      const run = new Run(game, loadLevel(findEntry(`${id}/${tryOn}`)));
      while (run.tick < 60) run.advance({});
      expect(review(game, goalsOf(id), run.recording()).earned, tryOn).toEqual([]);
    }
  });
});
