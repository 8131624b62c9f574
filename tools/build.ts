// Builds the site, the command, the library with its types, and the JSON Schemas, all into dist/.
// It writes nothing to standard output, where `npm pack --json` puts its result.
import { execSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { models } from '../src/games/models.ts';
import { bundleForNode, ROOT } from './bundle.ts';
import { handInJsonSchema, levelJsonSchema } from './json-schema.ts';

const inDist = (path: string): string => join(ROOT, 'dist', path);

rmSync(inDist('.'), { recursive: true, force: true });
await build({ root: ROOT, logLevel: 'warn' });
await bundleForNode(inDist('node'));
chmodSync(inDist('node/cli.js'), 0o755);
execSync('npx tsc -p tsconfig.library.json', {
  cwd: ROOT,
  stdio: ['ignore', process.stderr, process.stderr],
});
mkdirSync(inDist('schemas'));
for (const model of models)
  writeFileSync(
    inDist(`schemas/${model.game.id}.json`),
    `${JSON.stringify(levelJsonSchema(model), null, 2)}\n`,
  );
writeFileSync(inDist('schemas/hand-in.json'), `${JSON.stringify(handInJsonSchema(), null, 2)}\n`);
// Written last: tools/set-up.js builds again if this is missing or older than a source.
writeFileSync(inDist('.built'), '');
console.error('Built dist/site, dist/node, dist/types and dist/schemas.');
