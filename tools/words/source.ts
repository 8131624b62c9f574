import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';
import { STORED } from '../../src/core/words.ts';
import type { Message } from './po.ts';

const ROOT = join(import.meta.dirname, '../..');

/** These define the functions below, and pass on what they are given. */
const DEFINITIONS = ['src/core/words.ts', 'src/ui/rich.tsx'];
const CONTEXTS = new Map([
  ['t', ''],
  ['rich', ''],
  ['storedText', STORED],
]);
const SPOKEN_ATTRIBUTES =
  /^(aria-(label|description|valuetext|roledescription)|alt|description|label|placeholder|title)$/;
const WORD = /\p{L}{2}/u;

export interface Findings {
  messages: Message[];
  /** Words that would reach the page untranslated. */
  faults: string[];
}

function literalOf(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return undefined;
}

/** The text that an expression itself can put on the page. */
function bareTextOf(node: ESTree.Node | null): string {
  switch (node?.type) {
    case 'JSXText':
      return node.value.replace(/&\w+;/g, '');
    case 'JSXExpressionContainer':
      return bareTextOf(node.expression);
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.cooked).join(' ');
    case 'ConditionalExpression':
      return `${bareTextOf(node.consequent)} ${bareTextOf(node.alternate)}`;
    case 'LogicalExpression':
      return bareTextOf(node.right);
    default:
      return literalOf(node) ?? '';
  }
}

const isNamed = (attribute: ESTree.JSXAttributeItem, name: RegExp): attribute is ESTree.JSXAttribute =>
  attribute.type === 'JSXAttribute' &&
  attribute.name.type === 'JSXIdentifier' &&
  name.test(attribute.name.name);

export function findInCode(file: string, code: string): Findings {
  const found: Findings = { messages: [], faults: [] };
  const fault = ({ start }: ESTree.Node, text: string): void => {
    found.faults.push(`${file}:${code.slice(0, start).split('\n').length}: ${text}`);
  };
  const forbidWords = (nodes: (ESTree.Node | null)[]): void => {
    for (const node of nodes)
      if (node && WORD.test(bareTextOf(node)))
        fault(node, `"${bareTextOf(node).trim().replace(/\s+/g, ' ')}" needs t()`);
  };
  new Visitor({
    CallExpression(call) {
      const name = call.callee.type === 'Identifier' ? call.callee.name : '';
      if (name !== 'tIn' && !CONTEXTS.has(name)) return;
      const [first, second] = call.arguments.map(literalOf);
      const [context, english] = name === 'tIn' ? [first, second] : [CONTEXTS.get(name), first];
      if (context === undefined || !english) fault(call, `${name}() needs its English as a literal`);
      else found.messages.push({ english, context, places: [file] });
    },
    JSXFragment: ({ children }) => forbidWords(children),
    JSXElement({ openingElement: { attributes }, children }) {
      // `translate={false}` marks a name or code, for browsers' own translators too.
      if (attributes.some((attribute) => isNamed(attribute, /^translate$/))) return;
      const spoken = attributes.filter((attribute) => isNamed(attribute, SPOKEN_ATTRIBUTES));
      forbidWords([...children, ...spoken.map(({ value }) => value)]);
    },
  }).visit(parseSync(file, code).program);
  return found;
}

export function findInSource(): Findings {
  const all = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((name) => `src/${name.replaceAll(sep, '/')}`)
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !DEFINITIONS.includes(file))
    .sort()
    .map((file) => findInCode(file, readFileSync(join(ROOT, file), 'utf8')));
  return { messages: all.flatMap(({ messages }) => messages), faults: all.flatMap(({ faults }) => faults) };
}
