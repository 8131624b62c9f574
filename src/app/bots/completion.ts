import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { showValue } from '../../bots/show-value.ts';
import type { AnyGuide, BotKit } from '../../core/bot-kit.ts';
import { t } from '../../core/words.ts';

export const DRAW_GUIDE: AnyGuide = {
  line: t('draw.line(from, to) joins two places, such as a player and a bubble.'),
  circle: t('draw.circle(centre, radius) draws a ring.'),
  label: t('draw.label(place, text) writes on the field.'),
  clear: t('draw.clear() rubs the picture out.'),
};

/** A name, then any fields and indexes, then the dot and the word being typed. */
const PATH = /[\w$]+(\??\.[\w$]+|\[[^[\]]*\])*\??\.[\w$]*$/;
const WORD = /^[\w$]*$/;

function inside(guide: AnyGuide | undefined, field: string): AnyGuide | undefined {
  const about = guide && Object.hasOwn(guide, field) ? guide[field] : undefined;
  return typeof about === 'object' ? about[1] : undefined;
}

/** The code may be a stranger's, and must not be able to make searching it slow. */
export function declaringLines({ doc }: EditorState): string[] {
  const lines = [...doc.iterLines()].filter((line) => line.length <= 160 && /const|let|var|=>/.test(line));
  return lines.slice(0, 200);
}

/** What a variable holds, judged by the part of the state that its declaration names. */
function guideOfVariable(name: string, lines: string[], state: AnyGuide, hops = 2): AnyGuide | undefined {
  const word = name.replaceAll('$', '\\$');
  const declaration = new RegExp(`\\b(?:const|let|var)\\s+\\[?${word}\\b[^=]*?(?:=|\\bof\\b)(.*)`);
  const callback = new RegExp(`^(.*)\\((?:\\w+, *)?\\(?${word}\\b[^=]*=>`);
  const source = [declaration, callback].flatMap(
    (pattern) => lines.find((line) => pattern.test(line))?.match(pattern)?.[1] ?? [],
  );
  const words: string[] = source[0]?.match(/[\w$]+/g) ?? [];
  const part = words.map((field) => inside(state, field)).find(Boolean);
  if (part || words.includes('cloneState')) return part ?? state;
  return hops > 0 && words[0] ? guideOfVariable(words[0], lines, state, hops - 1) : undefined;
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
  lines: string[],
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
    root === 'state' ? kit.state : root === 'draw' ? DRAW_GUIDE : guideOfVariable(root, lines, kit.state);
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
  const options = fieldsBefore(path.text, declaringLines(context.state), kit, level);
  return options ? { from, options, validFor: WORD } : null;
}
