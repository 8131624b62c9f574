// The steps in which a bot tries its moves in a copy of the game.
import { storedText, t, tIn } from '../../core/words.ts';
import type { Step } from './step.ts';

const shots = (lines: string): string => `import { cloneState, draw, games } from 'orbicade';

const game = games.toshiBird.game;

export default function bot(level) {
  return (state) => {
    if (state.flight) return {};

${lines}

    return { launch: 1, angle: 0, power: 100 };
  };

  // ${t('Flies a shot in a copy of the game.')}
  function lands(state, angle) {
    const future = cloneState(state);
    const keys = { launch: 1, angle, power: 100 };
    game.step(level, future, keys, []);
    while (future.flight.outcome === 'flying') {
      if (future.clock % 8 === 0) {
        draw.circle(future.flight, 2);
      }
      game.step(level, future, keys, []);
    }
    return future.flight.outcome === 'landed';
  }
}
`;

const dodge = (lines: string): string => `import { cloneState, games } from 'orbicade';

const game = games.bubbleTrouble.game;

export default function bot(level) {
  return (state) => {
    const me = state.shooters[0];
    let move = Math.sign(state.bubbles[0].x - me.x);
    let best = safeTicks(state, move);

    // ${t('Danger! Is another move safer?')}
    if (best < 60) {
${lines}
    }

    return { move: move, fire: 1 };
  };

  // ${t('Holds a move in a copy, and counts the ticks to a hit.')}
  // ${t('60 means no hit.')}
  function safeTicks(state, move) {
    const future = cloneState(state);
    for (let ticks = 0; ticks < 60; ticks++) {
      game.step(level, future, { move, fire: 1 }, []);
      if (future.lives < state.lives) return ticks;
    }
    return 60;
  }
}
`;

export const SEARCHING: Step[] = [
  {
    id: 'try-shots',
    title: storedText('Try every shot'),
    idea: tIn('what a step teaches', 'search'),
    game: 'toshi-bird',
    explanation: [
      t(
        'Planets bend Toshi’s flight, and he has one life. But a bot can try shots in a copy of the game for free.',
      ),
      t(
        '`lands(state, angle)` does that, and answers true or false. Angles are in tenths of a degree: 900 is up and -900 is down.',
      ),
    ],
    task: t('This bot tries only one angle. Try all from -900 to 900, in steps of 10.'),
    hints: [
      t('This loop counts 0, 1, 2: `{code}`.', { code: 'for (let n = 0; n <= 2; n += 1) { … }' }),
      t('Replace line 9 with `{code}` and close it with a `{brace}` after the `if`.', {
        code: 'for (let angle = -900; angle <= 900; angle += 10) {',
        brace: '}',
      }),
    ],
    start: shots(`    const angle = 300;
    if (lands(state, angle)) {
      return { launch: 1, angle: angle, power: 100 };
    }`),
    answer: shots(`    for (let angle = -900; angle <= 900; angle += 10) {
      if (lands(state, angle)) {
        return { launch: 1, angle: angle, power: 100 };
      }
    }`),
    fields: ({ side, between }) => ({
      backdrop: 'aurora',
      lives: 1,
      stages: [
        {
          start: { x: 100, y: 360 },
          targets: [{ x: between(1050, 1180), y: 360 + side * between(0, 90) }],
          bodies: [
            { x: between(520, 700), y: 360 + side * between(0, 30), radius: 70, mass: between(1600, 2600) },
          ],
        },
      ],
    }),
  },
  {
    id: 'dodge',
    title: storedText('See the future'),
    idea: tIn('what a step teaches', 'choosing the best'),
    game: 'bubble-trouble',
    explanation: [
      t('These bubbles bounce, and you have one life. Chasing them blindly ends badly.'),
      t(
        '`safeTicks(state, move)` plays the next second in a copy of the game. The bigger its answer, the safer that move.',
      ),
    ],
    task: t('When there is danger, try the moves -1, 0 and 1, and set `move` to the safest.'),
    hints: [
      t('It is like finding the nearest bubble. Loop with `{code}`.', {
        code: 'for (const other of [-1, 0, 1]) { … }',
      }),
      t(
        'Inside the loop: work out `safeTicks(state, other)`. If it beats `best`, it is the new `best`, and `move = other`.',
      ),
    ],
    start: dodge(`      // ${t('Your loop goes here.')}`),
    answer: dodge(`      for (const other of [-1, 0, 1]) {
        const ticks = safeTicks(state, other);
        if (ticks > best) {
          best = ticks;
          move = other;
        }
      }`),
    fields: ({ side, between }) => ({
      backdrop: 'arcade',
      weapon: 'bullets',
      lives: 1,
      seconds: 90,
      bubbles: [1, -1].map((flip) => ({
        x: 320 + flip * between(120, 260),
        y: between(160, 240),
        vx: side * flip * between(70, 110),
        radius: 40,
        hue: 250 + 70 * flip,
      })),
    }),
  },
];
