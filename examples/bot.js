// A Toshi Bird bot. Try: orbicade solve toshi-bird/story --bot examples/bot.js
import { cloneState, games } from 'orbicade';

const { game } = games.toshiBird;
const IDLE = { launch: 0, angle: 0, power: 0, abort: 0 };

export default function bot(level) {
  /** Flies a shot in a copy of the game, and says whether it gets there. */
  function reaches(state, shot) {
    const future = cloneState(state);
    game.step(level, future, { ...IDLE, ...shot }, []);
    while (future.flight && future.phase === 'playing') game.step(level, future, IDLE, []);
    return future.misses === state.misses;
  }

  return (state) => {
    if (state.flight) return {};
    for (let angle = -1800; angle < 1800; angle += 10) {
      const shot = { launch: 1, angle, power: 100 };
      if (reaches(state, shot)) return shot;
    }
    return {};
  };
}
