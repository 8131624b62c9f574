import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toy, toyLevel, toyRun } from '../../test/toy-game.ts';
import { verify } from '../timeline/verify.ts';
import { openJson, openRecording, recordingOf } from './document.ts';
import { DocumentError } from './error.ts';
import { readDocument, readDocumentFile, writeDocument } from './files.ts';
import { parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { checksum, writeFragment, writeLink } from './links.ts';
import { packInputs, unpackInputs } from './packed-inputs.ts';

const models = [toy];
const fields = {
  name: '=<b>"Tōshi" 🐦',
  things: [
    { kind: 'rock', x: 0.1 + 0.2, mass: 1 },
    { kind: 'gem', x: -7 },
  ],
};
const recording = toyRun(300, fields).recording();
const documents = [
  { kind: 'level', level: toyLevel(fields) },
  { kind: 'level', level: recording.level, proof: recording },
  { kind: 'replay', recording },
];
const replayJson = () => JSON.parse(writeDocument(documents[2]));
const level = (more) => JSON.stringify({ format: 1, game: 'toy', ...more });
const signed = (body) => `#/open/${body}.${checksum(body)}`;
const deflated = (bytes) => base64urlnopad.encode(deflateSync(bytes));

function messageFor(source) {
  try {
    readDocument(source, models);
  } catch (error) {
    expect(error).toBeInstanceOf(DocumentError);
    return error.message;
  }
}

describe.each(documents)('a $kind', (document) => {
  const opened = { ...document, model: toy };
  const text = writeDocument(document);
  const link = writeLink(document, 'https://example.org/arcade/?a=1#/play/toy');

  it.each([
    ['a file', text],
    ['a compact file', writeDocument(document, { compact: true })],
    ['a file with a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['a UTF-16 file', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['a file with $schema', text.replace('{', '{"$schema":"toy.json",')],
    ['a file with its fields in capitals', text.replace(/"\w+":/g, (name) => name.toUpperCase())],
    [
      'a file with loosely typed keywords',
      text.replace(/"(toy|rock)"/g, (_, word) => `" ${word.toUpperCase()}"`),
    ],
    ['a link', link],
    ['a bare fragment', writeFragment(document)],
    ['a link among words', `Try my level: [${link}](${link})\nBye`],
    ['a Windows shortcut', `[InternetShortcut]\r\nURL=${link}\r\n`],
    ['a link wrapped by mail', `<${link.replace(/.{60}/g, '$&\r\n')}>.`],
  ])('comes back unchanged from %s', (_form, source) => {
    expect(readDocument(source, models)).toEqual(opened);
  });

  it('is named as cut short wherever its link is cut', () => {
    for (let end = 'https://e'.length; end < link.length; end++)
      expect(messageFor(link.slice(0, end))).toMatch(/cut (long links )?short/i);
  });

  it('is named as damaged if a character of its link changes', () => {
    const at = link.indexOf('#') + 30;
    expect(messageFor(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1))).toMatch(
      /damaged/,
    );
  });
});

describe('messages', () => {
  it.each([
    [level({ finnish: 3 }), 'finnish is not a known field. Did you mean "finish"?'],
    [
      level({ things: [{ kind: 'rock', x: 1, mass: 1, Mass: 2 }] }),
      'things[0].Mass is not a known field. Did you mean "mass"?',
    ],
    [level({ SEED: 1, Seed: 2 }), 'Seed is not a known field. Did you mean "seed"?'],
    [level({ Things: [{ Kind: 'GEM', X: 1001 }] }), 'things[0].x must be from -1000 to 1000 px, not 1001.'],
    [
      level({ things: [{ kind: 'gem', x: 1, mass: 1 }] }),
      'things[0].mass is not a known field. The fields here are kind, name, x, shiny.',
    ],
    [level({ arrowX: 1 }), 'arrowX is not a known field. There is one inside "notes".'],
    [level({ things: [{ kind: 'rock', x: 1 }] }), 'things[0].mass is missing.'],
    [level({ things: [{ x: 1 }] }), 'things[0].kind is missing.'],
    [
      level({ things: [{ kind: 'rok' }] }),
      'things[0].kind must be "rock" or "gem", not "rok". Did you mean "rock"?',
    ],
    [level({ things: [{ kind: 'gem', x: '1,5' }] }), 'things[0].x must be a number, not "1,5".'],
    [level({ things: [{ kind: 'gem', x: 1001 }] }), 'things[0].x must be from -1000 to 1000 px, not 1001.'],
    [level({ things: Array(6).fill({ kind: 'gem', x: 1 }) }), 'things must hold at most 5, not 6.'],
    [level({ things: [3] }), 'things[0] must be an object, not 3.'],
    [level({ notes: [[]] }), 'notes[0] must be an object, not a list.'],
    [level({ game: 'tox' }), 'game must be one of toy, not "tox". Did you mean "toy"?'],
    [level({ format: '1' }), 'format must be 1, not "1".'],
    [level({ format: 2, game: 'new' }), /^format is 2, from a newer Orbicade/],
    ['#/open/2.whatever', /^format is 2, from a newer Orbicade/],
    ['{"formt":1,"game":"toy"}', 'formt is not a known field. Did you mean "format"?'],
    ['{"name":"a package"}', /^format is missing/],
    [level({ game: 'all' }), /is a backup/],
    ['{\n  "format": 1,\n}', /line 3, column 1, a field name .* comma too many/],
    ['{\n  "format": 1\n  "game": 2}', /line 3, column 3, a comma is expected/],
    ['{"format": 1, "game": "to', /line 1, column 23, a closing quote/],
    ['{format: 1}', /column 2, "format" needs straight double quotes/],
    ['{"game": “toy”}', /column 10, "“toy”" needs straight double quotes/],
    ['{"seed": NaN}', /column 10, "NaN" is not expected/],
    ['{\n\u00a0\u00a0"format": 1}', /line 2, column 1, there is an invisible character, U\+00A0/],
    ['{"name": "C:\\users"}', /a backslash in text must be doubled/],
    [documents.map(writeFragment).join('\n'), 'This holds 3 different links. Give one at a time.'],
    ['{"format": 1,', /ends too soon/],
    ['{"seed": 1,\n"seed": 2}', 'The field "seed" is given twice, again on line 2.'],
    ['[]', /not an Orbicade document/],
    [' \n', 'This is empty.'],
    [Buffer.from('{"name":"caf\xe9"}', 'latin1'), /not UTF-8/],
  ])('%s', (source, message) => {
    expect(messageFor(source)).toEqual(
      typeof message === 'string' ? message : expect.stringMatching(message),
    );
  });

  it.each([
    [(json) => Object.assign(json.level, { finish: 0 }), /^level\.finish must be from 1/],
    [(json) => Object.assign(json.inputs[1].input, { psuh: 1 }), /^inputs\[1\]\.input\.psuh .* "push"/],
    [(json) => json.inputs.reverse(), /^inputs\[1\]\.tick must be later/],
    [(json) => Object.assign(json, { result: undefined }), /^result is missing/],
  ])('name the field of a replay: %#', (alter, message) => {
    const json = replayJson();
    alter(json);
    expect(messageFor(JSON.stringify(json))).toMatch(message);
  });
});

describe('limits', () => {
  it('on nesting', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(parseJson(nested(LIMITS.nesting))).toHaveLength(1);
    for (const depth of [LIMITS.nesting + 1, 1e6])
      expect(messageFor(nested(depth))).toMatch(/deeper than the limit of 32/);
  });

  it('on entries', () => {
    const zeros = (count) => JSON.stringify(Array(count).fill(0));
    expect(parseJson(zeros(LIMITS.entries))).toHaveLength(LIMITS.entries);
    expect(messageFor(zeros(LIMITS.entries + 1))).toMatch(/limit of 250000 entries/);
  });

  it('on ticks', () => {
    const lasting = (ticks) => JSON.stringify({ ...replayJson(), result: { ...recording.result, ticks } });
    expect(messageFor(lasting(LIMITS.ticks))).toBeUndefined();
    expect(messageFor(lasting(LIMITS.ticks + 1))).toMatch(/^result\.ticks must be from 0 to 1000000/);
  });

  it('on size, also before a file is read', async () => {
    expect(messageFor(level({}).padEnd(LIMITS.bytes))).toBeUndefined();
    expect(messageFor(level({}).padEnd(LIMITS.bytes + 1))).toMatch(/limit of 32 MB/);
    await expect(readDocumentFile({ size: LIMITS.bytes + 1 }, models)).rejects.toThrow(/limit of 32 MB/);
  });

  it('on what a link expands to, past which none is offered', () => {
    const expandingTo = (bytes) => signed(`1.${deflated(Buffer.from(level({}).padEnd(bytes)))}.`);
    expect(messageFor(expandingTo(LIMITS.linkBytes))).toBeUndefined();
    expect(messageFor(expandingTo(LIMITS.linkBytes + 1))).toMatch(/limit of 4 MB/);
    const repetitive = { kind: 'level', level: { ...toyLevel(), hint: 'a'.repeat(LIMITS.linkBytes) } };
    expect(writeFragment(repetitive).length).toBeLessThan(LIMITS.linkCharacters);
    expect(writeLink(repetitive, '')).toBeUndefined();
  });

  it('on a link, past which there is none', () => {
    const room = LIMITS.linkCharacters - writeFragment(documents[2]).length;
    expect(writeLink(documents[2], 'x'.repeat(room))).toHaveLength(LIMITS.linkCharacters);
    expect(writeLink(documents[2], 'x'.repeat(room + 1))).toBeUndefined();
  });
});

it('opens a replay of other rules with its level, seed, inputs and score', () => {
  const old = { ...recording, rulesVersion: 2, inputs: [{ tick: 4, input: { oldControl: -9 } }] };
  for (const write of [writeDocument, writeFragment])
    expect(readDocument(write({ kind: 'replay', recording: old }), models).recording).toEqual(old);
});

it('does not take a level whose hint quotes a link for that link', () => {
  const hint = 'After https://example.org/#/open/1.a.b.0';
  expect(readDocument(level({ hint }), models).level.hint).toBe(hint);
});

it('opens a stored recording, and names a damaged one', () => {
  expect(openRecording(structuredClone(recording), models).recording).toEqual(recording);
  for (const damaged of [null, {}, { level: recording.level }, { ...recording, seed: -1 }])
    expect(() => openRecording(damaged, models)).toThrow(DocumentError);
});

it('gives the same result whatever the order of the keys', () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const opened = readDocument(JSON.stringify(replayJson(), reversed), models);
  expect(writeDocument(opened)).toBe(writeDocument(documents[2]));
  expect(verify(toy.game, opened.recording).mismatch).toBeUndefined();
});

it('packs any inputs without loss', () => {
  const input = fc.dictionary(
    fc.constantFrom('a', 'b', 'c'),
    fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean),
    { noNullPrototype: true },
  );
  const changes = fc.uniqueArray(fc.record({ tick: fc.nat(LIMITS.ticks), input }), {
    selector: ({ tick }) => tick,
  });
  fc.assert(
    fc.property(changes, (inputs) => {
      inputs.sort((a, b) => a.tick - b.tick);
      expect(unpackInputs(packInputs(inputs))).toEqual(inputs);
    }),
  );
});

describe('a mutated document is valid or gets a message', () => {
  function expectValidOrMessage(open) {
    let opened: ReturnType<typeof openJson>;
    try {
      opened = open();
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error;
      return expect(error.message).not.toMatch(/undefined|\[object|Invalid/);
    }
    const run = recordingOf(opened);
    if (run && run.result.ticks < 1000) verify(toy.game, run);
    expect(writeDocument(readDocument(writeFragment(opened), models))).toBe(writeDocument(opened));
  }
  const document = fc.constantFrom(...documents);
  const spliced = (bytes, [at, cut, added]) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + cut)]);
  };
  const splice = fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 }));

  it('in its values', () => {
    const places = (node) =>
      typeof node === 'object' ? Object.keys(node).flatMap((key) => [[node, key], ...places(node[key])]) : [];
    const newKey = fc.option(fc.constantFrom('__proto__', 'constructor', 'proof', 'inputs', 'x', ''), {
      freq: 2,
    });
    fc.assert(
      fc.property(
        document,
        fc.nat(),
        fc.option(fc.jsonValue(), { nil: undefined }),
        newKey,
        (chosen, at, value, name) => {
          const json = JSON.parse(writeDocument(chosen));
          const all = places(json);
          const [node, key] = all[at % all.length];
          Object.defineProperty(node, name ?? key, { value, enumerable: true });
          expectValidOrMessage(() => openJson(JSON.parse(JSON.stringify(json)), models));
        },
      ),
      { numRuns: 1000 },
    );
  });

  it('in its bytes', () => {
    fc.assert(
      fc.property(document, splice, (chosen, change) => {
        expectValidOrMessage(() => readDocument(spliced(Buffer.from(writeDocument(chosen)), change), models));
      }),
      { numRuns: 500 },
    );
  });

  it('inside a link whose checksum still holds', () => {
    fc.assert(
      fc.property(document, fc.constantFrom(1, 2), splice, (chosen, part, change) => {
        const parts = writeFragment(chosen).slice('#/open/'.length).split('.').slice(0, 3);
        parts[part] = base64urlnopad.encode(spliced(base64urlnopad.decode(parts[part]), change));
        expectValidOrMessage(() => readDocument(signed(parts.join('.')), models));
      }),
      { numRuns: 1000 },
    );
  });
});

it.each([
  { maker: { kind: 'bot' } },
  { maker: { kind: 'player', name: '<Zoë>' }, assisted: true, slowestSpeed: 0.7 },
])('files and links keep how a run was made: %j', (provenance) => {
  const document = { kind: 'replay', recording: { ...recording, ...provenance } };
  for (const text of [writeDocument(document), writeFragment(document)])
    expect(readDocument(text, models).recording).toEqual(document.recording);
});
