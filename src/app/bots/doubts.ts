import { syntaxTree } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import { distance } from 'fastest-levenshtein';
import type { BotKit } from '../../core/bot-kit.ts';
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
        doubt('One = changes a value. To compare two values, write ===.');
      if (name !== 'PropertyName' || !node.parent || to - node.parent.from > 200 || checksLeft-- <= 0) return;
      const typed = code.slice(from, to);
      const fields = (fieldsBefore(code.slice(node.parent.from, to), lines, kit, level) ?? []).map(
        ({ label }) => label,
      );
      const meant = fields.includes(typed) ? undefined : fields.find((field) => isSlipFor(typed, field));
      if (meant) doubt(`There is no “${typed}” here. Did you mean “${meant}”?`);
    },
  });
  return doubts;
}

/** By what browsers say. */
const ADVICE: [RegExp, string][] = [
  [
    /is not defined|find variable/,
    'Check its spelling and capital letters. A new name needs let or const first.',
  ],
  [/undefined|is null|of null/, 'Something that you used is missing. Is a name misspelt, or a list empty?'],
  [/constant|to const|readonly/, 'A const cannot change. Make it with let instead.'],
];

/** What a newcomer can do about an error. */
export function adviceOn(message: string): string | undefined {
  return ADVICE.find(([sign]) => sign.test(message))?.[1];
}
