import { CompletionContext } from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { COURSE } from '../../bots/course/index.ts';
import { levelOfStep } from '../../bots/course/step.ts';
import { prepare } from '../../bots/prepare.ts';
import { botKits } from '../../games/bot-kits.ts';
import { completeBot } from './completion.ts';
import { adviceOn, doubtsIn } from './doubts.ts';

const kit = botKits.get('bubble-trouble');
const level = { bulletSpeed: 1 };

function parsed(doc) {
  const state = EditorState.create({ doc, extensions: javascript() });
  ensureSyntaxTree(state, doc.length, 60_000);
  return state.update({}).state;
}

it.each([
  ['state.|', 'bubbles'],
  ['state.shooters[0].w|', 'weapon'],
  ['const [me] = state.shooters;\nme.|', 'feet'],
  ['for (const b of state.bubbles) b?.|', 'radius'],
  ['state.bubbles.filter((each) => each.|', 'vx'],
  ['const future = cloneState(state);\nfuture.|', 'lives'],
  ['level.|', 'bulletSpeed'],
  ['draw.|', 'line'],
  ['() => { return { move: 1, f| }; }', 'fire'],
])('suggests a field in %j', (code, field) => {
  const context = new CompletionContext(parsed(code.replace('|', '')), code.indexOf('|'), false);
  expect(completeBot(context, kit, level).options.map(({ label }) => label)).toContain(field);
});

it.each([
  ['level.bulletspeed', /“bulletSpeed”/],
  ['const b = state.bubbles[0];\nb.X', /“x”/],
  ['state.buble; state.bubles', /“bubles”.*“bubbles”/],
  ['if (fire = 1) go();', /===/],
])('doubts %j', (code, message) => {
  expect(doubtsIn(parsed(code), kit, level).map((doubt) => doubt.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

it('doubts nothing in the course’s answers or the starters', () => {
  const found = [
    ...COURSE.map((step) => doubtsIn(parsed(step.answer), botKits.get(step.game), levelOfStep(step, 1))),
    ...[...botKits.values()].map((each) => doubtsIn(parsed(each.starter.code), each)),
  ];
  expect(found.flat()).toEqual([]);
});

it.each([
  ["const colour = 'red;", /closing quote/],
  ['const colour = ‘red’;', /straight quotes/],
  ['let fire = 0; let fire = 1;', /made twice/],
  ['return {};', /too early/],
  ['const fire = 0; fire = 1;', /const cannot change/],
  ['fire = 1; let fire;', /above the line/],
  ['Math.Abs(1);', /Only a function/],
  ['for (const other of Math.bubles);', /needs a list/],
  ['[][0].x;', /is missing/],
])('advises on %j', (code, advice) => {
  const tryOut = () => prepare(code) && new Function(code)();
  expect(tryOut).toThrow(expect.toSatisfy(({ message }) => advice.test(adviceOn(message))));
});
