import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { botRuntime } from './tools/bot-runtime.ts';
import { LANGUAGE_CACHE, languages } from './tools/words/plugin.ts';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** In the page itself, so that it holds on any static host. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** Crawlers want a whole address for the preview's picture, and only the publisher knows the site's. */
const linkPreview: Plugin = {
  name: 'link-preview',
  transformIndexHtml() {
    const site = process.env.SITE_URL?.trim().replace(/\/*$/, '/');
    const content = site && site !== '/' ? new URL('preview.jpg', site).href : 'preview.jpg';
    return [{ tag: 'meta', attrs: { property: 'og:image', content } }];
  },
};

/** uPlot hands `navigator.language` to `Intl` as it loads, and WebKitGTK's can be "C", which `Intl` refuses. */
const uplotLocale: Plugin = {
  name: 'uplot-locale',
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace('nav.language', 'undefined'),
  },
};

/** No message holds a date, and Lingui's reader of date patterns would be a quarter of the first download. */
const linguiDates: Plugin = {
  name: 'lingui-dates',
  transform: {
    filter: { id: /compileMessage\.mjs$/ },
    handler: (code) => code.replace('token.key === "date" && _param', 'false'),
  },
};

/** `boot.ts` runs the home screen's code only once it has the language, but the two can download together. */
const homeAtOnce: Plugin = {
  name: 'home-at-once',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /^assets\/home-[\w-]{8}\.(js|css)$/.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: {
          rel: file.endsWith('.js') ? 'modulepreload' : 'stylesheet',
          crossorigin: true,
          href: `./${file}`,
        },
        injectTo: 'head',
      })),
};

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
    // The video encoder is fetched only by those who save a clip.
    globIgnores: ['assets/clip-*.js'],
    navigateFallbackDenylist: [/\/api\//],
    runtimeCaching: [
      {
        // Only the player's own is kept. An update that is first opened offline makes do with the one before.
        urlPattern: /\/languages\/[\w-]+\.json/,
        handler: 'CacheFirst',
        options: {
          cacheName: LANGUAGE_CACHE,
          plugins: [{ handlerDidError: ({ request }) => caches.match(request, { ignoreSearch: true }) }],
        },
      },
      {
        // Every visit asks for it, and offline that must be no error.
        urlPattern: /\/address\.json$/,
        handler: 'NetworkOnly',
        options: { plugins: [{ handlerDidError: async () => new Response('null') }] },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: {
    name: 'Orbicade',
    short_name: 'Orbicade',
    display: 'standalone',
    background_color: '#070b1e',
    theme_color: '#070b1e',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
});

// Engines fold a `const` into hot loops but not a `var`, which costs the physics a fifth of its speed.
const rolldownOptions = { output: { topLevelVar: false } };

/** Left alone, what every game needs is cut into dozens of files for the screens that share it, and compresses worse. */
const codeSplitting = {
  groups: [
    { name: 'boot', tags: ['$initial' as const], priority: 2 },
    { name: 'home', test: /src[\\/]app[\\/]main\.tsx$/, priority: 1 },
    { name: 'play', test: /src[\\/]app[\\/]play[\\/]index\.tsx$/ },
  ],
};

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  cacheDir: '.cache/vite',
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    // The benchmark holds the download to its budget, after compression.
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { ...rolldownOptions.output, codeSplitting } },
  },
  // Its usual build probes for `eval`, which the page's policy reports as a violation.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  worker: { format: 'es', rolldownOptions },
  plugins: [
    contentSecurityPolicy,
    linkPreview,
    uplotLocale,
    linguiDates,
    botRuntime,
    languages,
    homeAtOnce,
    process.env.SKIP_OFFLINE ? VitePWA({ disable: true }) : offline,
  ],
});
