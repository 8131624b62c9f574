import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { ROOT } from '../bundle.ts';

const TITLE = 'Library reference';
const LEAD =
  'Every export of `orbicade`, written from its types by `npm run reference`. [The library](command-and-library.md#the-library) has examples.';

const TIDYING: [RegExp, string][] = [
  // Each signature says the same in one line.
  [/^#+ (Type Parameters|Parameters|Returns)\n.*?(?=^#+ |^\*\*\*$|$(?!\n))/gms, ''],
  [/^\*\*\*\n\n/gm, ''],
  [/__namedParameters/g, 'options'],
  // A game's level would be spelt out in one cell of a table.
  [/`PlayableModel`\\<.*\\>/g, '[`GameModel`](#gamemodel), with a `bot`'],
  [/^# .*/, `# ${TITLE}\n\n${LEAD}`],
  [/\n+$/, '\n'],
];

const LAYOUT: Partial<PluginOptions> = {
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandParameters: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideDefaults: true, hideModifiers: true, hideInherited: true, hideOverrides: true },
};

/** The text of docs/reference.md. TypeDoc needs the API of TypeScript 6, which is installed beside the compiler for it. */
export async function referencePage(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'orbicade-reference-'));
  const app = await Application.bootstrapWithPlugins({
    ...LAYOUT,
    name: TITLE,
    entryPoints: [join(ROOT, 'src/index.ts').replaceAll('\\', '/')],
    tsconfig: join(ROOT, 'tsconfig.library.json'),
    plugin: ['typedoc-plugin-markdown'],
    outputs: [{ name: 'markdown', path: folder }],
    router: 'module',
    readme: 'none',
    groupOrder: ['Functions', 'Classes', 'Variables', '*'],
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    logLevel: 'Warn',
  });
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the library.');
  await app.generateOutputs(project);
  const page = readFileSync(join(folder, 'README.md'), 'utf8');
  rmSync(folder, { recursive: true });
  return TIDYING.reduce((text, [pattern, tidy]) => text.replace(pattern, tidy), page);
}
