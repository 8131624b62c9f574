import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  cacheDir: '.cache/vite',
  build: { outDir: 'dist/site', assetsInlineLimit: 0 },
  worker: { format: 'es' },
});
