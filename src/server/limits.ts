/** Each can be changed with `--limit name=N`. docs/hosting.md lists them. */
export const DEFAULT_LIMITS = {
  readsPerMinute: 600,
  writesPerMinute: 240,
  /** Requests without a token share their address's allowance, which is this many players'. */
  playersPerAddress: 50,
  newPlayersPerHour: 3000,
  reportsPerHour: 30,
  downloadsPerHour: 30,
  wrongCodesPerMinute: 60,

  runs: 5000,
  runMegabytes: 40,
  /** Gallery items, short links and assignments together. */
  documentMegabytes: 20,
  devices: 20,
  groups: 50,
  members: 500,
  assignments: 100,
  items: 100,
  packs: 20,
  links: 500,
  /** Open in one process. */
  rooms: 1000,
  roomsPerAddress: 300,

  /** Checks that may wait for a worker. */
  queue: 500,
  queuePerPlayer: 16,
  checkSeconds: 30,
};

export type Limits = typeof DEFAULT_LIMITS;

export const MEGABYTE = 1024 * 1024;
