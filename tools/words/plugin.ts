import { hash } from 'node:crypto';
import type { Plugin } from 'vite';
import { messagesOf, readEntries, translatedTags } from './po.ts';

const NAME = 'virtual:languages';
export const LANGUAGE_CACHE = 'languages';

const pathOf = (tag: string): string => `languages/${tag}.json`;
const contentOf = (tag: string): string => JSON.stringify(messagesOf(readEntries(tag)));

/** Turns each file in locales/ into one for the page to download. */
export const languages: Plugin = {
  name: 'languages',
  resolveId: { filter: { id: new RegExp(`^${NAME}$`) }, handler: () => `\0${NAME}` },
  load: {
    filter: { id: new RegExp(`^\0${NAME}$`) },
    handler() {
      const files = translatedTags().map((tag) => {
        const source = contentOf(tag);
        if (this.environment.mode === 'build')
          this.emitFile({ type: 'asset', fileName: pathOf(tag), source });
        // The version is in the query, so that the service worker can tell two versions of one language.
        return [tag, `${pathOf(tag)}?${hash('sha256', source).slice(0, 8)}`];
      });
      return `export const files = ${JSON.stringify(Object.fromEntries(files))};
        export const cacheName = ${JSON.stringify(LANGUAGE_CACHE)};`;
    },
  },
  configureServer({ middlewares }) {
    for (const tag of translatedTags())
      middlewares.use(`/${pathOf(tag)}`, (_, response) => response.end(contentOf(tag)));
  },
};
