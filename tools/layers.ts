// npm run lint: which part of src/ may import which. It reads the src/ of the working folder.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

/** A file belongs to the first layer that matches it. `<game>` is any folder of games/. */
const LAYERS = {
  core: 'core/',
  physics: 'physics/',
  timeline: 'timeline/',
  documents: 'documents/',
  export: 'export/',
  api: 'api/',
  live: 'live/',
  botRuntime: 'bots/runtime/',
  bots: 'bots/',
  server: 'server/',
  render: 'render/',
  platform: 'platform/',
  ui: 'ui/',
  planner: 'planner/',
  models: 'games/(models|arcade|achievements|bot-kits).ts',
  missions: 'games/missions.ts',
  views: 'games/views.ts',
  contracts: 'games/\\w+-contract.ts',
  view: 'games/<game>/view/',
  model: 'games/<game>/',
  app: 'app/',
  command: '(cli/|index.ts)',
};
type Layer = keyof typeof LAYERS | 'preact';

const ENGINE: Layer[] = ['core', 'physics', 'timeline', 'documents'];
const SCREEN: Layer[] = ['render', 'platform', 'ui', 'planner', 'contracts', 'preact'];

/** Besides itself. A game's `model` and `view` reach that game only. */
const MAY_IMPORT: Record<keyof typeof LAYERS, Layer[]> = {
  core: [],
  physics: ['core'],
  timeline: ['core'],
  documents: ['core'],
  export: ENGINE,
  api: [],
  live: [...ENGINE, 'api'],
  server: [...ENGINE, 'api', 'live', 'export', 'models', 'missions'],
  bots: [...ENGINE, 'models'],
  botRuntime: [...ENGINE, 'bots', 'models', 'command'],
  render: ['core', 'preact'],
  platform: ['core', 'documents', 'api', 'preact'],
  ui: ['core', 'render', 'platform', 'preact'],
  planner: ['core', 'render', 'platform', 'ui', 'preact'],
  model: ['core', 'physics'],
  models: ['core', 'model'],
  missions: [...ENGINE, 'export', 'model'],
  contracts: [...ENGINE, ...SCREEN],
  view: [...ENGINE, ...SCREEN, 'model'],
  views: ['contracts', 'view'],
  app: [...ENGINE, ...SCREEN, 'export', 'api', 'live', 'bots', 'models', 'missions', 'views'],
  command: [...ENGINE, 'export', 'server', 'bots', 'models', 'missions'],
};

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
  if (!layer) return ['belongs to no layer of tools/layers.ts'];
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
