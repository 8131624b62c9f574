// Which part of src/ may import which. A test holds docs/architecture.md to it.

/** A file belongs to the first layer that matches it. `<game>` is any folder of games/. */
export const LAYERS = {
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
export type Layer = keyof typeof LAYERS | 'preact';

export const ENGINE: Layer[] = ['core', 'physics', 'timeline', 'documents'];
export const SCREEN: Layer[] = ['render', 'platform', 'ui', 'planner', 'contracts', 'preact'];

/** Besides itself. A game's `model` and `view` reach that game only. */
export const MAY_IMPORT: Record<keyof typeof LAYERS, Layer[]> = {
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
