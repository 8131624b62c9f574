import { type AnyNode, type Literal, parse } from 'acorn';
import { t } from '../core/words.ts';
import { BotError } from './checked-bot.ts';
import { BOT_LIMITS, TOO_LONG } from './limits.ts';
import type { Program } from './protocol.ts';

interface Edit {
  start: number;
  end: number;
  text: string;
}

function parseBot(source: string): AnyNode {
  if (source.length > BOT_LIMITS.codeCharacters) throw new BotError(TOO_LONG);
  try {
    return parse(source, {
      ecmaVersion: 'latest',
      sourceType: 'module',
      locations: true,
      preserveParens: true,
    });
  } catch (error) {
    const { message, pos, loc } = error as SyntaxError & { pos?: number; loc?: { line: number } };
    const cause =
      pos === source.length
        ? t('The code ends too soon. Is a {brace} or a ) missing?', { brace: '}' })
        : message
            .replace(/ \(\d+:\d+\)$/, '.')
            .replace(
              /^Unexpected token\./,
              t('Check the brackets, commas and spelling here and just above.'),
            );
    throw new BotError(t('This is not JavaScript yet: {cause}', { cause }), loc?.line);
  }
}

/** The parts of a node that are code: not the `x` of `me.x` or of `{ x: 1 }`, nor a label. */
function childrenOf(node: AnyNode): AnyNode[] {
  const isName = (key: string): boolean =>
    ['label', 'meta'].includes(key) || (['property', 'key'].includes(key) && !Object(node).computed);
  return Object.entries(node)
    .flatMap(([key, value]) => (isName(key) ? [] : value))
    .filter((value) => typeof value?.type === 'string');
}

/** What a node names that may hold memory. */
function holderIn(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type === 'MemberExpression' && node.property.type === 'PrivateIdentifier')
    return `this.#${node.property.name}`;
  return undefined;
}

function makesMuchAtOnce(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return /^(concat|flat|flatMap)$/.test(Object(node.property).name);
  return node.type === 'SpreadElement' || node.type === 'NewExpression';
}

/** A loop or a function, without those inside it. */
interface Site {
  holders: Set<string>;
  mayGrowFast: boolean;
}

const newSite = (): Site => ({ holders: new Set(), mayGrowFast: false });

const REPEATS = /^(For|ForIn|ForOf|While|DoWhile)Statement$|Function/;

/**
 * Makes a bot's source ready for its worker, with every line where it was. Each loop and function starts
 * by showing the meter the things that it names, since code can only add to what it can name.
 * Throws a BotError.
 */
export function prepare(source: string): Program {
  const secret = `$${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
  const [libraryToken, meterToken] = [`${secret}library`, `${secret}meter`];
  const edits: Edit[] = [];
  const insert = (at: number, text: string): number => edits.push({ start: at, end: at, text });
  let sites = 0;

  function meter(node: AnyNode & { body: AnyNode }, { holders, mayGrowFast }: Site): void {
    const { body } = node;
    // A name may not have its value yet.
    const weighings = [...holders].map((holder) => `try{${secret}.weigh(${holder})}catch{}`).join('');
    const check = `if(${secret}.isDue(${sites++},${mayGrowFast})){${weighings}${secret}.judge(${node.loc?.start.line})}`;
    if (body.type === 'BlockStatement') insert(body.start + 1, check);
    else {
      insert(body.start, `{${check}${node.type === 'ArrowFunctionExpression' ? 'return ' : ''}`);
      insert(body.end, '}');
    }
  }

  function redirect(node: AnyNode, from: Literal): void {
    if (node.type === 'ImportExpression' || from.value !== 'orbicade')
      throw new BotError(
        t('Here a bot is one file, and its only import is of this kind: {code}', {
          code: "import { draw } from 'orbicade';",
        }),
        node.loc?.start.line,
      );
    edits.push({ start: from.start, end: from.end, text: `'${libraryToken}'` });
  }

  function visit(node: AnyNode, outer: Site): void {
    const holder = holderIn(node);
    if (holder) outer.holders.add(holder);
    outer.mayGrowFast ||= makesMuchAtOnce(node);
    if ('source' in node && node.source) redirect(node, node.source as Literal);
    const site = REPEATS.test(node.type) ? newSite() : outer;
    for (const child of childrenOf(node)) visit(child, site);
    if (site !== outer) meter(node as AnyNode & { body: AnyNode }, site);
  }

  try {
    visit(parseBot(source), newSite());
  } catch (error) {
    throw error instanceof BotError
      ? error
      : new BotError(t('This code has too many things inside one another.'));
  }
  edits.sort((a, b) => a.start - b.start);
  const edited = edits
    .map(({ start, text }, i) => source.slice(edits[i - 1]?.end ?? 0, start) + text)
    .join('');
  const code = `${edited}${source.slice(edits.at(-1)?.end ?? 0)}\n;import ${secret} from '${meterToken}';`;
  return { code, libraryToken, meterToken };
}
