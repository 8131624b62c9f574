import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { STORED } from '../../src/core/words.ts';
import { findInLevels } from './levels.ts';
import { type Entry, idOf, type Message } from './po.ts';
import { type Findings, findInSource } from './source.ts';

/** Every message of the code and of the shipped levels, once. */
export function collect(): Findings {
  const { messages, faults } = findInSource();
  const byId = new Map<string, Message>();
  for (const message of [...messages, ...findInLevels()]) {
    const known = byId.get(idOf(message)) ?? message;
    if (known.english !== message.english) faults.push(`Reword "${message.english}": its id is taken.`);
    byId.set(idOf(message), { ...known, places: [...new Set([...known.places, ...message.places])] });
  }
  return { messages: [...byId.values()], faults };
}

/** One entry for each message, with its translation where there is one. */
export function merge(messages: Message[], entries: Entry[]): Entry[] {
  const known = new Map(entries.map((entry) => [idOf(entry), entry]));
  return messages.map((message) => ({ translation: '', ...known.get(idOf(message)), ...message }));
}

function namesIn(tokens: CompiledMessage | string): string[] {
  if (typeof tokens === 'string') return tokens.match(/<\/?\w+>/g) ?? [];
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return namesIn(token);
    const [name, type, forms] = token;
    if (type !== 'plural' && type !== 'selectordinal') return [`{${name}}`];
    const { offset: _, ...cases } = forms as Record<string, CompiledMessage>;
    if (!cases.other) throw new Error(`{${name}} needs the form "other"`);
    return [`{${name}}`, ...Object.values(cases).flatMap(namesIn)];
  });
}

/** The values and tags that a message holds. A level's text has only the names of actions, and no plurals. */
function slotsOf(text: string, context: string): string {
  const names = context === STORED ? (text.match(/{[\w-]+}/g) ?? []) : namesIn(compileMessageOrThrow(text));
  return [...new Set(names)].sort().join(' ');
}

export function faultOf({ english, context, translation, fuzzy }: Entry): string | undefined {
  if (!translation || fuzzy) return 'is not translated';
  try {
    const [wanted, given] = [slotsOf(english, context), slotsOf(translation, context)];
    return wanted === given ? undefined : `must hold [${wanted}], and holds [${given}]`;
  } catch (error) {
    return `cannot be read: ${(error as Error).message.split('\n')[0]}`;
  }
}

/** What is missing, stale or broken in one language's entries. */
export function faultsIn(messages: Message[], entries: Entry[]): string[] {
  const used = new Set(messages.map(idOf));
  return [
    ...entries
      .filter((entry) => !used.has(idOf(entry)))
      .map(({ english }) => `"${english}" is no longer used`),
    ...merge(messages, entries).flatMap((entry) => {
      const fault = faultOf(entry);
      return fault ? `"${entry.english}" ${fault}` : [];
    }),
  ];
}
