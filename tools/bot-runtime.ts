import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const NAME = 'virtual:bot-runtime';

/** The bots' worker, with the library in it, as one string: a worker with no origin can load no file. */
export const botRuntime: Plugin = {
  name: 'bot-runtime',
  resolveId: { filter: { id: new RegExp(`^${NAME}$`) }, handler: () => `\0${NAME}` },
  load: {
    filter: { id: new RegExp(`^\0${NAME}$`) },
    async handler() {
      const { output } = (await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        build: {
          write: false,
          modulePreload: false,
          rolldownOptions: {
            input: join(import.meta.dirname, '../src/bots/runtime/main.ts'),
            output: { format: 'iife', strict: true, topLevelVar: false },
          },
        },
      })) as Rolldown.RolldownOutput;
      const [{ code, moduleIds }] = output;
      for (const id of moduleIds) if (!id.startsWith('\0')) this.addWatchFile(id);
      return `export default ${JSON.stringify(code)};`;
    },
  },
};
