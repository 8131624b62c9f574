// npm run lint: holds the src/ of the working folder to the rules of its layers.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';
import { LAYERS, MAY_IMPORT } from './layer-rules.ts';

function placeOf(path: string): { layer?: keyof typeof LAYERS; game?: string } {
  for (const [layer, pattern] of Object.entries(LAYERS)) {
    const match = new RegExp(`^src/${pattern.replace('<game>', '(?<game>[^/]+)')}`).exec(path);
    if (match) return { layer: layer as keyof typeof LAYERS, game: match.groups?.game };
  }
  return {};
}

/** Static and dynamic imports, re-exports and imports of types. */
function importsOf(file: string): string[] {
  const found: string[] = [];
  const note = ({ source }: { source: ESTree.Expression | null }): void => {
    if (source?.type === 'Literal') found.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return found;
}

function breachesIn(file: string): string[] {
  const { layer, game } = placeOf(file);
  if (!layer) return ['belongs to no layer of tools/layer-rules.ts'];
  const allowed = [layer, ...MAY_IMPORT[layer]];
  return importsOf(file).flatMap((name) => {
    const path = name.startsWith('.') ? posix.join(posix.dirname(file), name) : '';
    const target = /^@?preact/.test(name) ? { layer: 'preact' as const, game } : placeOf(path);
    if (!target.layer) return [];
    if (game && target.game && game !== target.game) return [`imports another game: ${name}`];
    return allowed.includes(target.layer) ? [] : [`${layer} may import only ${allowed.join(', ')}: ${name}`];
  });
}

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => `src/${name.replaceAll(sep, '/')}`)
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
for (const file of sources)
  for (const breach of breachesIn(file)) {
    console.error(`${file}: ${breach}`);
    process.exitCode = 1;
  }
