import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { showValue } from '../../bots/show-value.ts';
import type { AnyGuide, BotKit } from '../../core/bot-kit.ts';

export const DRAW_GUIDE: AnyGuide = {
  line: 'draw.line(from, to) joins two places, such as a player and a bubble.',
  circle: 'draw.circle(centre, radius) draws a ring.',
  label: 'draw.label(place, text) writes on the field.',
  clear: 'draw.clear() rubs the picture out.',
};

/** A name, then any fields and indexes, then the dot and the word being typed. */
const PATH = /[\w$]+(\??\.[\w$]+|\[[^[\]]*\])*\??\.[\w$]*$/;
const WORD = /^[\w$]*$/;

function inside(guide: AnyGuide | undefined, field: string): AnyGuide | undefined {
  const about = guide && Object.hasOwn(guide, field) ? guide[field] : undefined;
  return typeof about === 'object' ? about[1] : undefined;
}

/** What a variable holds, judged by the part of the state that its declaration names. */
function guideOfVariable(name: string, code: string, state: AnyGuide, hops = 3): AnyGuide | undefined {
  const word = name.replaceAll('$', '\\$');
  const declaration = new RegExp(`\\b(?:const|let|var)\\s+\\[?${word}\\b[^=\\n]*?(?:=|\\bof\\b)(.*)`).exec(
    code,
  );
  const callback = new RegExp(`(.*)\\((?:\\w+, *)?\\(?${word}\\b[^=\\n]*=>`).exec(code);
  const words: string[] = (declaration ?? callback)?.[1].match(/[\w$]+/g) ?? [];
  const part = words.map((field) => inside(state, field)).find(Boolean);
  if (part || words.includes('cloneState')) return part ?? state;
  return hops > 0 && words[0] ? guideOfVariable(words[0], code, state, hops - 1) : undefined;
}

function optionsOf(guide: AnyGuide): Completion[] {
  return Object.entries(guide).map(([label, about], i) => ({
    label,
    info: typeof about === 'string' ? about : about[0],
    boost: 50 - i,
  }));
}

/** What may follow the last dot of `path`, where that can be told. */
export function fieldsBefore(
  path: string,
  code: string,
  kit: BotKit,
  level?: object,
): Completion[] | undefined {
  const [root, ...fields] = path
    .replace(/\[.*?\]|\?/g, '')
    .split('.')
    .slice(0, -1);
  if (!root || !WORD.test(root)) return undefined;
  if (root === 'level' && level && fields.length === 0)
    return Object.entries(level).map(([label, value]) => ({
      label,
      detail: showValue(value, -1).slice(0, 24),
    }));
  const start =
    root === 'state' ? kit.state : root === 'draw' ? DRAW_GUIDE : guideOfVariable(root, code, kit.state);
  const guide = fields.reduce(inside, start);
  return guide && optionsOf(guide);
}

/** Offers the fields of the state, the level and `draw` after a dot, and the controls in what is returned. */
export function completeBot(
  context: CompletionContext,
  kit: BotKit,
  level?: object,
): CompletionResult | null {
  const node = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (/Comment|String/.test(node.name)) return null;
  const { from } = context.matchBefore(/[\w$]*/) ?? { from: context.pos };
  const path = context.matchBefore(PATH);
  if (!path) {
    const isControl =
      node.name === 'PropertyDefinition' || (context.explicit && node.name === 'ObjectExpression');
    return isControl ? { from, options: optionsOf(kit.controls as AnyGuide), validFor: WORD } : null;
  }
  const options = fieldsBefore(path.text, `${context.state.doc}`, kit, level);
  return options ? { from, options, validFor: WORD } : null;
}
