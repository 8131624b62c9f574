// Random walks through the flow of play, in two tabs, beside a plain model of what the player has done.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { loadBests } from '../src/app/bests.ts';
import { wordsFor } from '../src/app/daily.ts';
import { rivalOf } from '../src/app/play/activity.ts';
import { runLabels, watchedLabels } from '../src/app/play/labels.ts';
import { loadLevel } from '../src/core/catalog.ts';
import { writeFragment } from '../src/documents/links.ts';
import { catalog, findEntry } from '../src/games/models.ts';
import { solve } from '../src/timeline/solve.ts';
import { verify } from '../src/timeline/verify.ts';
import { fakeLocalStorage, playOn, Tab } from './tab.ts';

const WALKS = Number(process.env.FLOW_WALKS ?? 30);
const DAY_MS = 86_400_000;
const [FIRST, PANIC] = ['first-pop', 'panic'].map((slug) => findEntry(`bubble-trouble/${slug}`));
const { game, bot } = FIRST.model;

const linkTo = (level, maker) =>
  writeFragment({ kind: 'replay', recording: { ...solve(game, level, bot).recording(), maker } });
const LINKS = {
  ada: linkTo(loadLevel(FIRST), { kind: 'player', name: 'Ada' }),
  bot: linkTo({ ...loadLevel(FIRST), hint: 'Reworded' }, { kind: 'bot' }),
  cheat: linkTo({ ...loadLevel(FIRST), pointsPerHit: 1000 }, { kind: 'player', name: 'Eve' }),
};
const LINK_LABELS = { ada: ['By Ada'], bot: ['By a bot'], cheat: ['By Eve', 'Changed copy of First Pop'] };

const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);
const idOf = ({ seed, level, result, assisted, slowestSpeed }) =>
  [seed, level.players, level.pointsPerHit, result.ticks, result.hash, assisted, slowestSpeed].join(' ');
const isUnderWay = ({ result }) => result.outcome === 'unfinished' && result.ticks > 0;
const rank = ({ outcome, score }) => (outcome === 'won' ? 1e9 : 0) + score;
const sightOf = (visit) => ({
  kind: visit.activity.value.kind,
  run: idOf(visit.recording),
  rival: rivalOf(visit.activity.value)?.result.hash,
  watching: visit.watching.value?.subject,
  watchedTick: visit.watching.value?.run.tick,
});

/** What the player knows to be true, kept without the flow's help. */
class World {
  /** How each run that has been seen was made, and on which day's challenge. */
  facts = new Map();
  /** Unfinished runs that the player has walked away from, and not taken up since. */
  left = new Set();
  /** By record key and then by whether assisted. */
  bests = new Map();
  now = Date.UTC(2027, 0, 4, 12);

  constructor(profile) {
    this.tabs = [new Tab(profile), new Tab(profile)];
  }

  get today() {
    return Math.floor(this.now / DAY_MS);
  }

  /** Notes the facts of the run on show, with any that have just changed. */
  note(tab, changes = {}) {
    tab.facts = { ...tab.facts, ...changes };
    this.facts.set(idOf(tab.visit.recording), tab.facts);
  }

  /** A tab shows a run that it did not show before: a saved one, or a new one. */
  meet(tab) {
    const { visit } = tab;
    if (!visit) return;
    const { recording } = visit;
    const activity = visit.activity.value;
    const { day } = activity.on ?? activity;
    if (recording.result.ticks === 0) tab.facts = { assisted: false, speed: 1, day };
    else tab.facts = this.facts.get(idOf(recording));
    expect(tab.facts, 'a run that was never played').toBeDefined();
    this.take(tab);
  }

  take({ visit }) {
    if (!visit.offered.value) this.left.delete(idOf(visit.recording));
  }

  leave(tab) {
    const { visit, entry } = tab;
    if (!visit || visit.offered.value) return;
    if (isUnderWay(visit.recording)) this.left.add(idOf(visit.recording));
    entry.sight = visit.recording.result.ticks > 0 ? sightOf(visit) : undefined;
  }

  async travel(tab, go) {
    this.leave(tab);
    await go();
    this.meet(tab);
  }

  book(tab) {
    const { level, result } = tab.visit.recording;
    if (level.pointsPerHit === 1000) return;
    const entry = catalog.find(({ shipped }) => shipped.source.name === level.name);
    const options = level.players === 2 ? ['coop'] : [];
    const key = tab.facts.day ? `${entry.id}@${dateOf(tab.facts.day)}` : [entry.id, ...options].join('+');
    const held = this.bests.get(key) ?? { slot: { key, entry, options } };
    const kind = tab.facts.assisted ? 'assisted' : 'unassisted';
    tab.beatBest = kind === 'unassisted' && rank(result) > held[kind];
    tab.mayBeBest = kind === 'unassisted' && rank(result) >= held[kind];
    this.bests.set(key, { ...held, [kind]: Math.max(held[kind] ?? 0, rank(result)) });
  }

  giveUp(tab) {
    const { recording } = tab.visit;
    this.left.delete(idOf(recording));
    if (recording.level.panic && isUnderWay(recording) && recording.result.score > 0) this.book(tab);
  }

  async check(tab) {
    await tab.settled();
    const { visit, saves, facts } = tab;
    const stored = (await saves.progress.startingWith('')).map(([, { recording }]) => idOf(recording));
    expect(
      [...this.left].filter((id) => !stored.includes(id)),
      'lost runs',
    ).toEqual([]);
    expect(tab.told).toEqual([]);
    if (!visit) return;
    const { level } = visit.recording;
    expect(runLabels(visit)).toEqual(
      [
        facts.day && `Daily challenge · ${wordsFor(facts.day, { day: 'numeric', month: 'long' })}`,
        level.pointsPerHit === 1000 && 'Changed copy of First Pop',
        level.players === 2 && 'Two players',
        facts.assisted && 'Assisted',
        facts.speed < 1 && '70% speed',
      ].filter(Boolean),
    );
    if (facts.day) expect(visit.recording.seed).toBe(facts.day);
    const rival = rivalOf(visit.activity.value);
    if (rival) expect([rival.seed, rival.level.players]).toEqual([visit.recording.seed, level.players]);
  }

  async checkRecords() {
    const { saves } = await this.newTab();
    expect([...saves.records.all.value.keys()].sort()).toEqual([...this.bests.keys()].sort());
    for (const { slot, ...expected } of this.bests.values()) {
      const bests = Object.entries(await loadBests(saves.records, slot));
      expect(Object.fromEntries(bests.map(([kind, { result }]) => [kind, rank(result)]))).toEqual(expected);
      for (const [, recording] of bests) expect(verify(game, recording).mismatch).toBeUndefined();
    }
  }

  async newTab() {
    const tab = new Tab(this.tabs[0].profile);
    await tab.saves.ready;
    tab.saves.otherTabs.close();
    return tab;
  }
}

async function play(world, tab, ticks, player, speed) {
  const { visit } = tab;
  if (!visit) return;
  visit.stopWatching();
  if (visit.run.value.status.phase !== 'playing') return;
  const wasNew = visit.recording.result.ticks === 0;
  visit.proceed();
  await tab.settled();
  if (wasNew) world.meet(tab);
  if (wasNew && tab.facts.day) expect(tab.facts.day, 'a daily is begun on its own day').toBe(world.today);
  visit.proceed();
  world.take(tab);
  playOn(visit, ticks, player, speed);
  world.note(tab, { speed: Math.min(speed, tab.facts.speed) });
  const { outcome, score } = visit.recording.result;
  if (outcome === 'unfinished') return;
  tab.beatBest = tab.mayBeBest = false;
  world.book(tab);
  // Now and then the page closes on the very tick that the run ends.
  if (ticks % 2) return MOVES.reload(world, tab);
  await tab.settled();
  if (visit.isNewBest.value) expect(tab.mayBeBest).toBe(true);
  else expect(tab.beatBest && score > 0).toBe(false);
}

/** Walks to and fro, firing. Much cheaper than the bot. */
function sweep(n) {
  let tick = n;
  return () => ({ fire: ++tick % 2, move: (Math.floor(tick / 70) % 2) * 2 - 1 });
}

const MOVES = {
  open: (world, tab, n) =>
    world.travel(tab, () => tab.play([FIRST.id, PANIC.id, `${PANIC.id}?seed=5`][n % 3])),
  async daily(world, tab) {
    await world.travel(tab, () => tab.play(`${PANIC.id}?daily`));
    expect(tab.facts.day).toBe(world.today);
  },
  async link(world, tab, n) {
    const name = Object.keys(LINKS)[n % 3];
    await world.travel(tab, () => tab.go(LINKS[name]));
    expect(watchedLabels(tab.visit, tab.visit.watching.value)).toEqual(LINK_LABELS[name]);
  },
  home: (world, tab) => world.travel(tab, () => tab.go('#/')),
  async continue(world, tab) {
    const { visit } = tab;
    if (visit?.run.value.status.phase !== 'playing' || visit.recording.result.ticks === 0) return;
    await play(world, tab, 2, sweep(0), 1);
    const sight = isUnderWay(visit.recording) && sightOf(visit);
    await MOVES.home(world, tab);
    await world.travel(tab, () => tab.play(tab.saves.lastPlayed.value));
    if (sight) expect(sightOf(tab.visit)).toEqual(sight);
  },
  async continueElsewhere(world, tab) {
    const path = (await world.newTab()).saves.lastPlayed.value;
    if (path) await world.travel(tab, () => tab.play(path));
  },
  async reload(world, tab) {
    const { visit } = tab;
    const sight = visit && !visit.offered.value && visit.recording.result.ticks > 0 && sightOf(visit);
    await world.travel(tab, () => tab.reload());
    if (sight) expect(sightOf(tab.visit)).toEqual(sight);
  },
  async back(world, tab) {
    const { sight, key } = tab.history.at(-2) ?? {};
    const isStillItsOwn = sight && (await tab.saves.progress.load(key));
    await world.travel(tab, () => tab.back());
    if (isStillItsOwn) expect(sightOf(tab.visit)).toEqual(sight);
  },
  play: (world, tab, n) => play(world, tab, 20 + n, sweep(n), n % 5 ? 1 : 0.7),
  finish: (world, tab, n) =>
    play(world, tab, 20_000 + n, n % 4 && !tab.visit?.recording.level.panic ? sweep(n) : undefined, 1),
  score: (world, tab, n) => play(world, tab, 500 + n, sweep(n), 1),
  rewind(world, tab, n) {
    const { visit } = tab;
    const run = visit?.run.value;
    if (!run || visit.watching.value || run.tick < 2 || ['briefing', 'won'].includes(visit.phase.value))
      return;
    run.seek(Math.max(1, run.tick - 1 - n));
    visit.rewound();
    world.note(tab, { assisted: true });
  },
  async retry(world, tab) {
    if (!tab.visit) return;
    world.giveUp(tab);
    tab.visit.retry();
    await tab.settled();
    world.meet(tab);
  },
  async options(world, tab, n) {
    await world.travel(tab, () => {
      tab.visit?.save();
      tab.visit?.chooseOptions(n % 2 ? ['coop'] : []);
      return tab.settled();
    });
    tab.entry.sight = undefined;
  },
  async raceBest(world, tab) {
    const recording = tab.visit?.bests.value.unassisted;
    if (!recording || ['challenge', 'received'].includes(tab.visit.activity.value.kind)) return;
    tab.visit.watch('best', { recording });
    await tab.settled();
    await world.travel(tab, () => tab.visit.race());
    tab.entry.sight = undefined;
    expect(sightOf(tab.visit)).toMatchObject({ kind: 'race', rival: recording.result.hash });
  },
  replay(_world, tab, n) {
    tab.visit?.watchOwn();
    tab.visit?.run.value.seek(Math.min(n, tab.visit.recording.result.ticks));
  },
  takeOver(world, tab, n) {
    const { visit } = tab;
    const watching = visit?.watching.value;
    if (watching?.subject !== 'friend') return;
    if (!visit.offered.value) world.giveUp(tab);
    watching.run.seek(1 + (n % 50));
    visit.takeOver();
    expect(watching.run.recording().assisted).toBe(false);
    world.note(tab, { assisted: true, speed: 1 });
  },
  midnight(world) {
    world.now += DAY_MS;
  },
};

const WEIGHTS = { play: 3, score: 2, retry: 2, finish: 2, reload: 2, open: 2, back: 2 };
const move = fc.record({
  name: fc.constantFrom(...Object.keys(MOVES).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name))),
  tab: fc.constantFrom(0, 0, 1),
  n: fc.noBias(fc.nat(300)),
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

it('loses no run or record, and every label is true', { timeout: WALKS * 4000 }, async () => {
  let profiles = 0;
  const walk = async (moves) => {
    const world = new World(`walk ${profiles++}`);
    let draws = 0;
    vi.stubGlobal('localStorage', fakeLocalStorage());
    vi.spyOn(Date, 'now').mockImplementation(() => world.now++);
    vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618_033_988_7) % 1);
    try {
      for (const { name, tab, n } of moves) {
        await MOVES[name](world, world.tabs[tab], n);
        await world.check(world.tabs[tab]);
      }
      await world.checkRecords();
    } finally {
      for (const { saves } of world.tabs) saves.otherTabs.close();
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(move, { maxLength: 60, size: 'max' }), walk), {
    numRuns: WALKS,
  });
});
