// Prints a hash of each kind of file, for every shipped level. With `pseudo`, every word and number is foreign first.
import { readFileSync } from 'node:fs';
import { speak } from '../src/core/words.ts';

if (process.argv[2] === 'pseudo')
  speak({ tag: 'pt-BR', locale: 'pt-BR', messages: JSON.parse(readFileSync(0, 'utf8')) });

// As in the page, the language comes before the code that uses it.
const orbicade = await import('../src/index.ts');
const { fingerprint } = await import('../src/core/fingerprint.ts');
const { hashJson } = await import('../src/core/hash.ts');
const { catalog } = await import('../src/games/models.ts');
const { attemptAt } = await import('./mission-solutions.ts');

const MOST_BODIES = 200;
const hashes = { word: catalog[0].world.idea };

for (const { id, model, shipped } of catalog) {
  const level = orbicade.loadLevel(model, id);
  const files = {
    fingerprint: fingerprint(model.game, level),
    level: orbicade.writeDocument({ kind: 'level', level }),
    link: orbicade.writeLink({ kind: 'level', level }, 'https://example.org/'),
  };
  const run = new orbicade.Run(model.game, level);
  if (model.game.bodies(run.state).count <= MOST_BODIES) {
    for (let tick = 0; tick < 10; tick++) run.advance({});
    files.replay = orbicade.writeDocument({ kind: 'replay', recording: run.recording() });
    files.csv = [...orbicade.csvChunks(model, run.recording(), {})];
  }
  if (orbicade.isMission(level)) {
    const attempt = attemptAt(shipped.slug, orbicade.seedFor(level, 'Ana'), 0.8);
    const handIn = orbicade.makeHandIn(level, 'Ana', attempt, true);
    files.handIn = orbicade.writeHandIn(handIn);
    files.marks = orbicade.marksCsv(level, [orbicade.markHandIn(level, handIn)]);
  }
  for (const [kind, file] of Object.entries(files)) hashes[`${id} ${kind}`] = hashJson(file ?? null);
}
console.log(JSON.stringify(hashes));
