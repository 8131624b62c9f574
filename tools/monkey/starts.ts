// The addresses at which the monkey is let loose, by the kind of screen.
import { readdirSync, readFileSync } from 'node:fs';
import { COURSE } from '../../src/bots/course/index.ts';
import { type CatalogEntry, writtenLevel } from '../../src/core/catalog.ts';
import { hasDaily } from '../../src/core/daily.ts';
import { writeBackup } from '../../src/documents/backup.ts';
import { arcadeCatalog, arcadeModels } from '../../src/games/arcade.ts';
import { catalog } from '../../src/games/models.ts';

export type Starts = Record<string, string[]>;

const games = arcadeModels.map(({ game }) => game.id);

const playing = (fits: (entry: CatalogEntry) => boolean, query = ''): string[] =>
  catalog.filter(fits).map(({ id }) => `play/${id}${query}`);

const sampleLinks = readdirSync('test/fixtures')
  .filter((name) => name.endsWith('.txt'))
  .flatMap((name) => readFileSync(`test/fixtures/${name}`, 'utf8').match(/(?<=#\/)\S+/g) ?? []);

const linksTo = (screen: string): string[] => sampleLinks.filter((link) => link.startsWith(screen));

const lastsOfWorlds = arcadeCatalog.filter(
  ({ world, shipped }) => world.kind === 'campaign' && world.levels.at(-1) === shipped,
);

/** Opens every finale, and earns some looks. */
export const BACKUP_WITH_WINS = writeBackup(
  lastsOfWorlds.map(({ id }) => ({
    table: 'records',
    key: id,
    format: 1,
    value: { unassisted: { won: true, score: 1234, stars: 3, feats: [] } },
  })),
);

export const STARTS_ALONE: Starts = {
  menus: ['', 'settings', 'daily', ...games.map((id) => `games/${id}`)],
  finales: lastsOfWorlds.map(({ id }) => `finale/${id}`),
  rewards: games.map((id) => `rewards/${id}`),
  play: [...arcadeCatalog.map(({ id }) => `play/${id}`), ...playing(hasDaily, '?daily')],
  planner: playing((entry) => Object(writtenLevel(entry)).planner === true, '?start'),
  links: linksTo('open'),
  editor: ['edit'],
  lab: ['lab', 'lab/table', ...playing(({ world }) => world.kind === 'preset')],
  'scene editor': ['lab/new', 'lab/new/satellite'],
  missions: playing(({ world }) => world.kind === 'mission'),
  marking: linksTo('mark'),
  workshop: [
    ...games.map((id) => `bots/new/${id}`),
    ...COURSE.map(({ id }) => `bots/course/${id}`),
    ...linksTo('bots'),
  ],
};

/** One level that friends share, one that they race on, and a class's race. */
export const ROOMS = [
  'room/new/bubble-trouble/first-pop',
  'room/new/bubble-trouble/duel',
  'room/new/space-junk/high-road',
  'room/new/toshi-bird/the-bend?class',
];
