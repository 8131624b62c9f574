// Other people for the monkey to meet on a server, with something of theirs on every online screen.
import { readFileSync } from 'node:fs';
import {
  addressOf,
  type BodyOf,
  type ReplyOf,
  type Route,
  type RouteName,
  type Routes,
  routes,
  type SignedIn,
} from '../../src/api/index.ts';
import { type CatalogEntry, loadLevel } from '../../src/core/catalog.ts';
import { UNAIDED } from '../../src/core/provenance.ts';
import type { Recording } from '../../src/core/recording.ts';
import { writeBackup } from '../../src/documents/backup.ts';
import type { GameDocument } from '../../src/documents/document.ts';
import { writeDocument } from '../../src/documents/files.ts';
import { findEntry } from '../../src/games/models.ts';
import { solve } from '../../src/timeline/solve.ts';

/** Every board of this level has a run. */
const PLAYED_LEVEL = 'toshi-bird/the-bend';

export const ROLES = ['stranger', 'member', 'owner'] as const;

export interface Community {
  /** The addresses of what they have made, by the kind of screen. */
  addresses: Record<'boards' | 'group' | 'class' | 'gallery', string[]>;
  codes: string[];
  /** A backup that makes a browser the owner of the group and the class, or one of their members. */
  backups: Partial<Record<(typeof ROLES)[number], string>>;
}

const fixture = (name: string): Record<string, unknown> =>
  JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const asJson = (document: GameDocument): Record<string, unknown> => JSON.parse(writeDocument(document));

/** The bot's shot, after a wait that makes the run a new one. */
function win(waitTicks: number, changes: object = {}): Recording {
  const entry = findEntry(PLAYED_LEVEL) as CatalogEntry;
  const { game } = entry.model;
  const level = { ...loadLevel(entry), ...changes };
  const play = entry.model.bot?.(level);
  let ticks = 0;
  return solve(game, level, () => (state) => (ticks++ < waitTicks ? {} : (play?.(state) ?? {}))).recording();
}

function backupOf(player: SignedIn): string {
  const value = { current: player.id, all: [{ ...player, groups: [], tasks: [] }] };
  return writeBackup([{ table: 'players', key: 'roster', format: 1, value }]);
}

export async function gather(serverUrl: string): Promise<Community> {
  async function call<Name extends RouteName>(
    who: SignedIn | undefined,
    name: Name,
    body: BodyOf<Routes[Name]>,
    params: object = {},
  ): Promise<ReplyOf<Routes[Name]>> {
    const route: Route = routes[name];
    const response = await fetch(serverUrl + addressOf(route, params), {
      method: route.method,
      headers: { 'Content-Type': 'application/json', ...(who && { Authorization: `Bearer ${who.token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json();
  }

  const owner = await call(undefined, 'createPlayer', {});
  const member = await call(undefined, 'createPlayer', {});
  const friends = await call(owner, 'createGroup', { name: 'Rockets', kind: 'friends', memberName: 'Ana' });
  const school = await call(owner, 'createGroup', { name: 'Physics', kind: 'class', memberName: 'Ana' });
  for (const { code } of [friends, school]) await call(member, 'joinGroup', { code, name: 'Ben' });

  const replay = asJson({ kind: 'replay', recording: { ...win(30), ...UNAIDED } });
  const run = await call(member, 'sendRun', { level: PLAYED_LEVEL, replay });
  await call(owner, 'sendRun', {
    level: PLAYED_LEVEL,
    replay: asJson({ kind: 'replay', recording: win(60) }),
  });
  const link = await call(member, 'shorten', { document: replay });

  for (const [task, document] of [
    [{ level: PLAYED_LEVEL }, replay],
    [{ document: fixture('mars.mission') }, fixture('mars.hand-in')],
  ] as const) {
    const { id } = await call(owner, 'assign', task, { group: school.id });
    await call(member, 'handIn', { document }, { group: school.id, assignment: id });
  }

  const proof = win(90, { name: 'Banana', stagePoints: 600 });
  const level = await call(owner, 'publish', {
    document: asJson({ kind: 'level', level: proof.level, proof }),
  });
  const scene = await call(owner, 'publish', { document: fixture('pythagorean.scene') });
  const pack = await call(owner, 'createPack', { title: 'Bunch', items: [level.id] });

  return {
    addresses: {
      boards: [
        `boards/${PLAYED_LEVEL}`,
        `boards/${PLAYED_LEVEL}?league=bots`,
        `runs/${run.id}`,
        `s/${link.id}`,
      ],
      group: ['friends', 'me', `join/${friends.code}`, `groups/${friends.id}`, `groups/${friends.id}/invite`],
      class: [`join/${school.code}`, `groups/${school.id}`, `groups/${school.id}`],
      gallery: [
        'gallery',
        'gallery?shelf=mine',
        `gallery/${level.id}`,
        `gallery/${scene.id}`,
        `gallery/packs/${pack.id}`,
      ],
    },
    codes: [friends.code, school.code, school.teacherCode ?? []].flat(),
    backups: { owner: backupOf(owner), member: backupOf(member) },
  };
}
