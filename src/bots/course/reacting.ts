// The steps in which a bot reacts to what it sees.
import { storedText, t, tIn } from '../../core/words.ts';
import type { Dice, Step } from './step.ts';

const GALLERY = { weapon: 'bullets', popRadius: 20, backdrop: 'lagoon' };
const hanging = (x: number, y: number, more = {}): object => ({
  x,
  y,
  vx: 0,
  radius: 20,
  floats: true,
  ...more,
});
const oneSide = ({ side, between }: Dice, more = {}): object =>
  hanging(320 + side * between(130, 270), between(160, 260), more);

/** A Bubble Trouble bot around some lines, so that each step looks like the one before. */
const shooter = (
  lines: string,
  before = '',
  imports = '',
): string => `${imports}export default function bot(level) {
${before}  return (state) => {
    const me = state.shooters[0];
${lines}
  };
}
`;

const FIRST_BUBBLE = '    const bubble = state.bubbles[0];\n';
const WALK = `    let move = 0;
    if (bubble.x > me.x + 5) move = 1;
    if (bubble.x < me.x - 5) move = -1;
`;
const FIRE_UNDER = `    let fire = 0;
    if (Math.abs(bubble.x - me.x) < 10) fire = 1;
`;
const KEYS = '    return { move: move, fire: fire };';

const walk = (line: string): string =>
  shooter(`${FIRST_BUBBLE}
    let move = 0;
    if (bubble.x > me.x + 5) move = 1;
    ${line}

    return { move: move, fire: 1 };`);

const nearest = (lines: string): string =>
  shooter(`
    let bubble = state.bubbles[0];
    for (const other of state.bubbles) {
      const best = Math.abs(bubble.x - me.x);
      const distance = Math.abs(other.x - me.x);
      ${lines}
    }

${WALK}${FIRE_UNDER}${KEYS}`);

const lead = (lines: string): string =>
  shooter(
    `${FIRST_BUBBLE}
${lines}
    draw.circle({ x: aim, y: bubble.y }, 15);

    let move = 0;
    if (aim > me.x + 5) move = 1;
    if (aim < me.x - 5) move = -1;
    let fire = 0;
    if (Math.abs(aim - me.x) < 10) fire = 1;
${KEYS}`,
    '',
    "import { draw } from 'orbicade';\n\n",
  );

const steer = (right: string, down: string): string => `import { draw } from 'orbicade';

export default function bot(level) {
  return (state) => {
    // ${t('The ship is body 0 and the crystal is body 1.')}
    const { x, y, vx, vy } = state.bodies;
    draw.line({ x: x[0], y: y[0] }, { x: x[1], y: y[1] });

    // ${t('Which way to push.')}
    const right = ${right};
    const down = ${down};

    // ${t('This turns it into a burn from 1 to 120.')}
    const degrees = Math.atan2(down, right) * 180 / Math.PI;
    return { burn: 1 + Math.round(degrees / 3 + 120) % 120 };
  };
}
`;

export const REACTING: Step[] = [
  {
    id: 'walk',
    title: storedText('Walk to the bubble'),
    idea: tIn('what a step teaches', 'if'),
    game: 'bubble-trouble',
    explanation: [
      t(
        'A bot is code that plays for you. Sixty times a second it looks at the game, and says which keys to hold.',
      ),
      t('`me.x` is how far right you are. `move = 1` walks right, and `move = -1` walks left.'),
    ],
    task: t('Press Run: this bot can only walk right. Fill in line 8 so that it walks left too.'),
    hints: [
      t('Line 7 says: if the bubble is to my right, walk right. You need the opposite.'),
      t('Copy line 7. Change `>` to `<`, `+ 5` to `- 5`, and `1` to `-1`.'),
    ],
    start: walk(`// ${t('Your line goes here.')}`),
    answer: walk('if (bubble.x < me.x - 5) move = -1;'),
    fields: (dice) => ({ ...GALLERY, seconds: 4, bubbles: [oneSide(dice)] }),
  },
  {
    id: 'hold-fire',
    title: storedText('Hold your fire'),
    idea: tIn('what a step teaches', 'Math.abs'),
    game: 'bubble-trouble',
    explanation: [
      t('Now you have only one bullet, and this bot wastes it at once.'),
      t(
        '`bubble.x - me.x` is the gap to the bubble. `Math.abs(…)` drops any minus sign, so `Math.abs(-30)` is 30.',
      ),
    ],
    task: t('Fire only when the gap is less than 10.'),
    hints: [
      t('Start with `let fire = 0;` and use an `if` to make it 1.'),
      t(
        'Add `console.log(Math.abs(bubble.x - me.x));` to watch the gap shrink in the Console. Your `if` tests that it is `< 10`.',
      ),
    ],
    start: shooter(`${FIRST_BUBBLE}\n${WALK}\n    let fire = 1;\n\n${KEYS}`),
    answer: shooter(`${FIRST_BUBBLE}\n${WALK}\n${FIRE_UNDER}\n${KEYS}`),
    fields: (dice) => ({ ...GALLERY, seconds: 4, reloadSeconds: 5, bubbles: [oneSide(dice)] }),
  },
  {
    id: 'nearest',
    title: storedText('Nearest first'),
    idea: tIn('what a step teaches', 'loops'),
    game: 'bubble-trouble',
    explanation: [
      t(
        '`state.bubbles` is a list, and `state.bubbles[0]` is only the first in it. Going by the list is too slow.',
      ),
      t('The `for` loop runs its lines once for every bubble, and calls that one `other`.'),
    ],
    task: t('Finish the loop, so that `bubble` ends up as the nearest one.'),
    hints: [
      t('`best` is the gap to the best bubble so far. When is `other` better?'),
      t('If `distance < best`, then set `bubble = other`.'),
    ],
    start: nearest(`// ${t('Is other nearer? Then make it the bubble.')}`),
    answer: nearest('if (distance < best) bubble = other;'),
    fields: ({ side, between }) => ({
      ...GALLERY,
      backdrop: 'quarry',
      seconds: 6,
      bubbles: [260, -260, 160, -160, 60, -60].map((offset, i) =>
        hanging(320 + side * offset + between(-30, 30), between(260, 340), { hue: 60 * i }),
      ),
    }),
  },
  {
    id: 'trigger',
    title: storedText('Let go of the trigger'),
    idea: tIn('what a step teaches', 'memory'),
    game: 'bubble-trouble',
    explanation: [
      t(
        'This bubble has a shell, and you have a harpoon. It fires once for each press, so holding `fire` at 1 does nothing more.',
      ),
      t(
        'A variable made above `return (state)` keeps its value from one tick to the next. That is your bot’s memory.',
      ),
    ],
    task: t('Use `lastFire` to let go straight after each press.'),
    hints: [
      t(
        'You need two lines. One sets `fire` to 0 if `lastFire` is 1. The other remembers `fire` for the next tick.',
      ),
      t('To compare, write `lastFire === 1`. To remember, write `lastFire = fire;`.'),
    ],
    start: shooter(
      `${FIRST_BUBBLE}\n${WALK}${FIRE_UNDER}\n    // ${t('Your two lines go here.')}\n\n${KEYS}`,
      '  let lastFire = 0;\n\n',
    ),
    answer: shooter(
      `${FIRST_BUBBLE}\n${WALK}${FIRE_UNDER}\n    if (lastFire === 1) fire = 0;\n    lastFire = fire;\n\n${KEYS}`,
      '  let lastFire = 0;\n\n',
    ),
    fields: (dice) => ({
      ...GALLERY,
      weapon: 'harpoon',
      backdrop: 'forge',
      seconds: 6,
      bubbles: [oneSide(dice, { armour: 4, hue: 30 })],
    }),
  },
  {
    id: 'lead',
    title: storedText('Lead the target'),
    idea: tIn('what a step teaches', 'speed × time'),
    game: 'bubble-trouble',
    explanation: [
      t('The bubble has moved on by the time your slow bullet gets up there. Aim where it will be.'),
      t(
        'It drifts `bubble.vx` pixels each second. A bullet has `me.y - bubble.y` pixels to climb, at `level.bulletSpeed` pixels each second.',
      ),
    ],
    task: t('Work out `seconds`, then `aim`. The ring on the field shows your aim.'),
    hints: [
      t('Time is distance ÷ speed. In code, ÷ is `/`, and the distance needs brackets round it.'),
      t('In that time the bubble moves `bubble.vx * seconds`. Add that to `bubble.x`.'),
    ],
    start: lead('    const seconds = 0;\n    const aim = bubble.x;'),
    answer: lead(
      '    const seconds = (me.y - bubble.y) / level.bulletSpeed;\n    const aim = bubble.x + bubble.vx * seconds;',
    ),
    fields: ({ side, between }) => ({
      ...GALLERY,
      backdrop: 'moon',
      seconds: 5,
      reloadSeconds: 5,
      bulletSpeed: between(200, 300),
      bubbles: [hanging(320 + side * 280, between(70, 170), { vx: -side * between(70, 120), hue: 190 })],
    }),
  },
  {
    id: 'steer',
    title: storedText('Steer in space'),
    idea: tIn('what a step teaches', 'velocity'),
    game: 'space-junk',
    explanation: [
      t('Space has no brakes. This pilot pushes straight at the crystal, and sails past it.'),
      t(
        'Push at where the crystal will be in one second, `x[1] + vx[1]`, measured from where you will be, `x[0] + vx[0]`.',
      ),
    ],
    task: t('Put the speeds into `right` and `down`.'),
    hints: [
      t('`right` should be `(x[1] + vx[1]) - (x[0] + vx[0])`.'),
      t('`down` is the same, with `y` and `vy` in place of `x` and `vx`.'),
    ],
    start: steer('x[1] - x[0]', 'y[1] - y[0]'),
    answer: steer('(x[1] + vx[1]) - (x[0] + vx[0])', '(y[1] + vy[1]) - (y[0] + vy[0])'),
    fields: ({ side, between }) => ({
      backdrop: 'dawn',
      gravity: 0,
      timeLimit: 7,
      ship: { x: -side * 200, y: between(-60, 60), vx: 0, vy: between(70, 110), radius: 14 },
      propellant: { mass: 4e-5, damage: 0 },
      pickup: { radius: 24 },
      bodies: [
        { kind: 'unobtainium', x: side * between(150, 250), y: between(0, 100), vy: -between(30, 60) },
        { kind: 'sun', y: -420, radius: 44 },
      ],
    }),
  },
];
