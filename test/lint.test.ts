import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const importing = (path) => `export { a } from '${path}';\n`;

const BREACHES = {
  'src/core/up.ts': importing('../physics/forces.ts'),
  'src/physics/game.ts': importing('../games/models.ts'),
  'src/timeline/game.ts': importing('../games/lab/index.ts'),
  'src/render/app.ts': importing('../app/route.ts'),
  'src/render/ui.ts': importing('../ui/button.tsx'),
  'src/physics/preact.ts': importing('@preact/signals'),
  'src/stray/file.ts': 'export const a = 1;\n',
  'src/games/new-game/index.ts': importing('../../app/route.ts'),
  'src/games/new-game/other.ts': importing('../lab/index.ts'),
  'src/games/new-game/view/app.tsx': "import { A } from '../../../app/app.tsx';\nexport const a = <A />;\n",
  'src/games/new-game/view/lazy.ts': "export const a = () => import('../../../app/route.ts');\n",
  'src/games/new-game/view/type.ts': "import type { A } from '../../../app/route.ts';\nexport type B = A;\n",
  'src/games/new-game/view/inline-type.ts': "export type B = import('../../../app/route.ts').A;\n",
  'src/games/new-game/view/all.ts': "export * from '../../models.ts';\n",
  'src/games/new-game/sine.ts': 'export const a = Math.sin(1);\n',
  'src/app/one-game.ts': importing('../games/toshi-bird/index.ts'),
  'src/cli/view.ts': importing('../games/views.ts'),
  'src/games/toshi-bird/model/view.ts': importing('../view/index.ts'),
  'src/games/toshi-bird/view/other.ts': importing('../../space-junk/index.ts'),
  'src/games/space-junk/model/sine.ts': 'export const a = Math.sin(1);\n',
  'src/games/space-junk/model/dice.ts': 'export const a = Math.random();\n',
  'src/physics/power.ts': 'export const a = (x: number): number => x ** 1.5;\n',
  'src/physics/clock.ts': 'export const a = Date.now();\n',
};
const ALLOWED = {
  'src/games/new-game/view/own.ts': importing('../index.ts'),
  'src/games/new-game/view/hud.ts': importing('../../../ui/hud.tsx'),
  'src/games/toshi-bird/view/wobble.ts': 'export const a = Math.sin(Date.now()) ** 2;\n',
  'src/games/toshi-bird/model/pull.ts': importing('../../../physics/forces.ts'),
};

test('the linter refuses each breach of the layers and of determinism, and nothing else', () => {
  const folder = mkdtempSync(join(tmpdir(), 'orbicade-lint-'));
  for (const file of ['biome.json', '.gitignore', 'tools/deterministic-maths.grit'])
    cpSync(file, join(folder, file));
  for (const [file, code] of Object.entries({ ...BREACHES, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const layers = spawnSync(
    process.execPath,
    [resolve('node_modules/tsx/dist/cli.mjs'), resolve('tools/layers.ts')],
    {
      cwd: folder,
      encoding: 'utf8',
    },
  );
  rmSync(folder, { recursive: true });
  const refused = new Set(
    [...stdout.matchAll(/^::error .*?file=.*?(src[^,]+),/gm), ...layers.stderr.matchAll(/^(src\S+):/gm)].map(
      ([, file]) => file.replaceAll('\\', '/'),
    ),
  );
  expect(layers.status).toBe(1);
  expect([...refused].sort()).toEqual(Object.keys(BREACHES).sort());
});
