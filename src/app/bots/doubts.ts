import { syntaxTree } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import { distance } from 'fastest-levenshtein';
import type { BotKit } from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';
import { declaringLines, fieldsBefore } from './completion.ts';

/** Each costs a search of the code. */
const MOST_FIELDS_CHECKED = 200;

function isSlipFor(typed: string, field: string): boolean {
  const [a, b] = [typed.toLowerCase(), field.toLowerCase()];
  return a === b || (a.length > 4 && distance(a, b) === 1);
}

/** The slips that JavaScript runs without a word: a misspelt field, and `=` for `===`. */
export function doubtsIn(state: EditorState, kit: BotKit, level?: object): Diagnostic[] {
  const code = `${state.doc}`;
  const lines = declaringLines(state);
  const doubts: Diagnostic[] = [];
  let checksLeft = MOST_FIELDS_CHECKED;
  syntaxTree(state).iterate({
    enter({ name, from, to, node }) {
      const doubt = (message: string): unknown => doubts.push({ from, to, severity: 'warning', message });
      if (name === 'AssignmentExpression' && node.matchContext(['IfStatement', 'ParenthesizedExpression']))
        doubt(t('One = changes a value. To compare two values, write ===.'));
      if (name !== 'PropertyName' || !node.parent || to - node.parent.from > 200 || checksLeft-- <= 0) return;
      const typed = code.slice(from, to);
      const fields = (fieldsBefore(code.slice(node.parent.from, to), lines, kit, level) ?? []).map(
        ({ label }) => label,
      );
      const meant = fields.includes(typed) ? undefined : fields.find((field) => isSlipFor(typed, field));
      if (meant) doubt(t('There is no “{typed}” here. Did you mean “{meant}”?', { typed, meant }));
    },
  });
  return doubts;
}

/** By what JavaScript itself says, which is English in every browser and stays so, to be looked up. */
const ADVICE: [RegExp, string][] = [
  [
    /is not defined|find variable/,
    t('Check its spelling and capital letters. A new name needs let or const first.'),
  ],
  [/Unterminated (string|template)/, t('A text has no closing quote.')],
  [/Unterminated comment/, t('A comment that starts with /* must end with */.')],
  [
    /Unexpected character/,
    t('JavaScript does not know this character. Type straight quotes, and * and / for × and ÷.'),
  ],
  [/already been declared/, t('This name is made twice. Leave out let or const the second time.')],
  [/before initialization|uninitialized variable/, t('This name is used above the line that makes it.')],
  [/outside of function/, t('A bracket above closes the function too early.')],
  [/is not a function/, t('Only a function can have ( ) after it. Check its spelling and capital letters.')],
  [/is not iterable/, t('A loop with “of” needs a list. Is its name misspelt?')],
  [/call stack|too much recursion/, t('A function keeps calling itself, and never stops.')],
  [/constant variable|to const |readonly/, t('A const cannot change. Make it with let instead.')],
  [
    /undefined|is null|of null/,
    t('Something that you used is missing. Is a name misspelt, or a list empty?'),
  ],
];

/** What a newcomer can do about an error. */
export function adviceOn(message: string): string | undefined {
  return ADVICE.find(([sign]) => sign.test(message))?.[1];
}
