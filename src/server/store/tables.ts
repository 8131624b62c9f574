import type { GroupKind, ItemKind, KeptOff, League, Reported, ReportReason } from '../../api/index.ts';

/** 0 or 1, which both databases store alike. */
type Flag = number;

/** A file's text, gzipped, and its size before that. */
interface HoldsDocument {
  size: number;
  document: Uint8Array;
}

interface Published {
  id: string;
  author: string;
  title: string;
  description: string;
  /** The title and description as a search sees them. */
  words: string;
  hidden: Flag;
  published: number;
  updated: number;
}

/** The tables that migrations.ts makes. Times are milliseconds since 1970. */
export interface Tables {
  migrated: { version: number };
  players: { id: string; name: string; listed: Flag; banned: Flag; created: number };
  tokens: { hash: string; player: string; created: number };
  /** Wrong codes, by a hash of the address. */
  misses: { who: string; count: number; expires: number };

  groups: {
    id: string;
    name: string;
    kind: GroupKind;
    code: string;
    closed: Flag;
    version: number;
    created: number;
  };
  /** `seat` is the first player who had this place. A mission's numbers follow from it. */
  members: { groupId: string; player: string; seat: string; name: string; owner: Flag; joined: number };
  removals: { groupId: string; player: string };
  codes: {
    hash: string;
    kind: 'group' | 'seat' | 'teacher' | 'device';
    groupId: string | null;
    player: string | null;
    expires: number | null;
  };

  runs: HoldsDocument & {
    id: string;
    player: string;
    board: string;
    /** See boards/sort-key.ts. Teammates' runs share one. */
    key: string;
    level: string;
    /** Joined by commas. */
    options: string;
    day: number | null;
    league: League;
    keptOff: KeptOff | null;
    stars: number;
    signature: string;
    /** A `Likeness`, as JSON. */
    likeness: string;
    created: number;
  };
  /** The parts of each run's likeness, to find its copies by. */
  marks: { mark: string; run: string };
  bests: { board: string; player: string; key: string; run: string; stars: number };
  /** The world's boards: the bests of listed players, with one row for a team. */
  entries: { board: string; key: string; player: string; run: string };
  /** See boards/ranks.ts. */
  spans: { board: string; height: number; first: string; count: number };
  notices: { player: string; board: string; friend: string; groupId: string; run: string; time: number };
  tickets: { hash: string; result: string; expires: number };

  assignments: HoldsDocument & {
    id: string;
    groupId: string;
    title: string;
    game: string;
    mission: Flag;
    seed: number;
    level: string | null;
    created: number;
  };
  handIns: HoldsDocument & {
    id: string;
    assignment: string;
    player: string;
    key: string;
    sent: number;
    /** Of the last one sent, which need not be the best. */
    lastHash: string;
    /** What re-running it showed, and its `Likeness`, as JSON. */
    verdict: string;
    likeness: string;
    time: number;
  };

  items: Published &
    HoldsDocument & {
      kind: ItemKind;
      game: string;
      remixOf: string | null;
      /** Changes when the level comes to play differently. */
      version: string;
      /** The `Likeness` of its proof, as JSON. */
      likeness: string | null;
      likes: number;
      plays: number;
      wins: number;
    };
  reactions: { item: string; player: string; likes: Flag; plays: Flag; wins: Flag };
  packs: Published;
  packItems: { pack: string; item: string; position: number };
  links: HoldsDocument & { id: string; player: string; hash: string; hidden: Flag; created: number };
  reports: {
    id: string;
    kind: Reported;
    target: string;
    reason: ReportReason;
    note: string;
    reporter: string | null;
    created: number;
  };
}
