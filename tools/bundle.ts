import { join } from 'node:path';
import { build } from 'vite';
import { dependencies } from '../package.json' with { type: 'json' };

export const ROOT = join(import.meta.dirname, '..');

/** Bundles the command and the library. A few files load far faster than the hundreds that they hold. */
export async function bundleForNode(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: {
      noExternal: true,
      external: Object.keys(dependencies),
      resolve: { mainFields: ['module', 'main'] },
    },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      target: 'node20',
      license: { fileName: 'THIRD-PARTY.md' },
      rolldownOptions: {
        input: {
          cli: join(ROOT, 'src/cli/main.ts'),
          index: join(ROOT, 'src/index.ts'),
          'league-worker': join(ROOT, 'src/cli/league-worker.ts'),
          verifier: join(ROOT, 'src/server/verifier/worker.ts'),
        },
        // Engines fold a `const` into hot loops, but not a `var`.
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  });
}
