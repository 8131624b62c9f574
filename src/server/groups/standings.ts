import type { Person, Standings } from '../../api/index.ts';
import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import { dayAt, hasDaily, weeksUpTo } from '../../core/daily.ts';
import { ranked } from '../../core/ranked.ts';
import { arcadeCatalog, arcadeModels } from '../../games/arcade.ts';
import { shippedBoardId } from '../boards/board-id.ts';
import { beats, resultOfKey } from '../boards/sort-key.ts';
import type { Database } from '../store/store.ts';
import type { Membership } from './members.ts';

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function boardOf(entry: CatalogEntry, day?: number): string {
  return shippedBoardId(entry, { level: entry.id, options: [], day, league: 'people' });
}

const withRank = <Row>({ place, ...row }: Row & { place: number }) => ({ rank: place, ...row });

export async function standingsOf(
  db: Database,
  { groupId, player, seesAll }: Membership,
): Promise<Standings> {
  const members = db
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'members.player')
    .where((eb) => eb.and({ groupId, banned: 0, 'members.player': seesAll ? undefined : player }));
  const people: Person[] = await members.select(['id', 'members.name']).orderBy('joined').execute();
  const bestsOn = async (boards: string[]) => {
    const all = await members
      .innerJoin('bests', 'bests.player', 'members.player')
      .select(['bests.player', 'board', 'key', 'stars'])
      .where('board', 'in', boards)
      .execute();
    const byPlayer = new Map(people.map(({ id }) => [id, [] as typeof all]));
    for (const best of all) byPlayer.get(best.player)?.push(best);
    return { all, of: ({ id }: Person) => byPlayer.get(id) ?? [] };
  };

  const campaigns: Standings['campaigns'] = [];
  for (const model of arcadeModels) {
    const levels = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
    if (levels.length === 0) continue;
    const bests = await bestsOn(levels.map((entry) => boardOf(entry)));
    const rows = people.map((person) => {
      const wins = bests.of(person).filter(({ key }) => resultOfKey(key).won);
      const score = sum(wins.map(({ key }) => resultOfKey(key).score));
      return { player: person, won: wins.length, stars: sum(wins.map(({ stars }) => stars)), score };
    });
    campaigns.push({
      game: model.game.id,
      levels: levels.length,
      rows: ranked(rows, (a, b) => b.stars - a.stars || b.won - a.won || b.score - a.score).map(withRank),
    });
  }

  const [days] = weeksUpTo(dayAt(Date.now()), 1);
  const dailies = await bestsOn(
    arcadeCatalog.filter(hasDaily).flatMap((entry) => days.map((day) => boardOf(entry, day))),
  );
  const keysOn = new Map<string, string[]>();
  for (const { board, key } of dailies.all) keysOn.set(board, [...(keysOn.get(board) ?? []), key]);
  const rows = people.map((person) => {
    const points = dailies
      .of(person)
      .map(({ board, key }) => 1 + (keysOn.get(board) ?? []).filter((other) => beats(key, other)).length);
    return { player: person, played: points.length, points: sum(points) };
  });
  return {
    campaigns,
    week: { firstDay: days[0], rows: ranked(rows, (a, b) => b.points - a.points).map(withRank) },
  };
}
