import { type Signal, signal } from '@preact/signals';
import { indexOfBody } from '../../core/body-index.ts';
import { length, type Point } from '../../core/geometry.ts';
import { t } from '../../core/words.ts';
import type { ChangeAction, ChangeKit, SceneChange, SceneLevel } from '../../games/scene-contract.ts';
import { showToast } from '../../ui/toasts.tsx';
import type { Inspection } from '../inspector/inspection.ts';
import { type ChangeList, type Changes, firstChangedTime } from './changes.ts';
import type { Target } from './passings.ts';
import type { ScenePlayback } from './scene-playback.ts';

/** A hand that has been still for this long has finished, for whatever is too slow to follow a drag. */
const SETTLE_MS = 250;
const CROSSING_SECONDS = 6;

/** Why a change was not made, in words that read on from a field's label. */
type Refusal = string | undefined;

/** What a user may do to a scene, and what they are aiming for. A mission narrows it. */
export interface Freedom {
  /** The scene's own impulses that are out of the user's reach. */
  fixed: ChangeList;
  mostChanges: number;
  /** Without an action or a time: any at all. */
  allows(body: string, action?: ChangeAction, time?: number): boolean;
  targets: readonly Target[];
  /** What burns may add up to without a failure; Infinity for any amount. */
  deltaV: number;
  /** Where the run ends; Infinity if it does not. */
  lastTick: number;
  /** Whether nothing that is done from this state on can matter. */
  isDecided(state: unknown): boolean;
  /** Whether the path ahead may be shown. */
  showsPath: boolean;
}

export function fullFreedom({ most }: ChangeKit): Freedom {
  return {
    fixed: [],
    mostChanges: most,
    allows: () => true,
    targets: [],
    deltaV: Infinity,
    lastTick: Infinity,
    showsPath: true,
    isDecided: () => false,
  };
}

/** Whether the planner can show a change: it only pushes, along or across the path. */
export function isPlanned({ forward, outward, vx, vy, fromRest, x, y, mass }: SceneChange): boolean {
  const isPlain = !vx && !vy && !fromRest && x === undefined && y === undefined && mass === undefined;
  return isPlain && (forward !== 0 || outward !== 0);
}

/** Changes a body at the present moment. Each change is an impulse of the scene. */
export class Hands {
  readonly changes: Changes;
  readonly freedom: Freedom;
  readonly kit: ChangeKit;
  readonly inspection: Inspection;
  readonly playback: ScenePlayback;
  /** The scene as it was when a hand last came to rest. */
  readonly settled: Signal<SceneLevel>;
  private readonly stopFollowing: () => void;
  private settling?: ReturnType<typeof setTimeout>;
  /** The scene's author made these, and a hand that changes the past does not take them away. */
  private readonly authored: ChangeList;
  private wasPlaying = false;

  constructor(
    inspection: Inspection,
    playback: ScenePlayback,
    kit: ChangeKit,
    changes: Changes,
    freedom: Freedom,
    authored: ChangeList,
  ) {
    this.inspection = inspection;
    this.playback = playback;
    this.kit = kit;
    this.changes = changes;
    this.freedom = freedom;
    this.authored = authored;
    inspection.lastMoveOf = (id) => this.lastMoveOf(id);
    this.settled = signal(this.level);
    this.stopFollowing = changes.list.subscribe((list) => this.runWith(list));
  }

  /** With every change so far. */
  get level(): SceneLevel {
    return this.inspection.playfield.run.level as SceneLevel;
  }

  /** A speed that suits the view: that of a fall across it, or of crossing it in some seconds of play. */
  get usualSpeed(): number {
    const { laws, playfield, ticksPerSecond } = this.inspection;
    const { width, height, scale } = playfield.surface.viewport.camera;
    const span = Math.min(width, height) / scale;
    const fall = Math.sqrt(span * length(laws.uniformGravityX, laws.uniformGravityY));
    return fall || span / (CROSSING_SECONDS * ticksPerSecond * playfield.secondsPerTick);
  }

  /** True once the run has come to its end, or to its verdict. */
  get isOver(): boolean {
    const { run } = this.inspection.playfield;
    return (
      run.status.phase !== 'playing' || run.tick >= this.freedom.lastTick || this.freedom.isDecided(run.state)
    );
  }

  /** Whether this could be done to a body at some time. A swarm's bodies have no names to be changed by. */
  mayEver(id: number | undefined, action?: ChangeAction): boolean {
    const { inspection } = this;
    const index = indexOfBody(inspection.bodies, id ?? -1);
    if (id === undefined || index < 0 || id >= this.level.bodies.length) return false;
    if (action === 'burn' && inspection.bodies.held[index]) return false;
    return this.freedom.allows(inspection.nameAt(index), action);
  }

  mayNow(id: number | undefined, action?: ChangeAction): boolean {
    const { inspection, freedom } = this;
    if (!this.mayEver(id, action) || this.isOver) return false;
    return freedom.allows(inspection.nameOf(id), action, inspection.time);
  }

  /** Stops the clock while a hand is on something. */
  hold(): void {
    this.wasPlaying ||= this.playback.playing.peek() && this.playback.destination.peek() === undefined;
    this.playback.pause();
  }

  letGo(): void {
    if (this.wasPlaying && !this.playback.playing.peek()) this.playback.toggle();
    this.wasPlaying = false;
  }

  move(id: number, { x, y }: Point, gesture: object | string): Refusal {
    return this.change(id, 'move', () => ({ x, y }), gesture);
  }

  setMass(id: number, mass: number, gesture: object | string): Refusal {
    return this.change(id, 'weigh', () => ({ mass }), gesture);
  }

  /** Kept as the difference from the velocity that the body had, which is what it costs. */
  setVelocity(id: number, wanted: Point, gesture: object | string): Refusal {
    const { bodies } = this.inspection;
    const index = indexOfBody(bodies, id);
    const push = ({ vx, vy }: SceneChange): Partial<SceneChange> => ({
      vx: vx + (wanted.x - bodies.vx[index]),
      vy: vy + (wanted.y - bodies.vy[index]),
    });
    return this.change(id, 'burn', push, gesture);
  }

  remove(change: SceneChange): void {
    this.changes.set(this.changes.list.peek().filter((each) => each !== change));
  }

  write(list: ChangeList, gesture: object | string): Refusal {
    const before = this.changes.list.peek();
    if (list.length > Math.max(this.freedom.mostChanges, before.length)) {
      showToast({ text: t('This scene has as many changes as it can hold. Remove one first.') });
      return t('cannot be changed now');
    }
    for (const change of list) {
      const refusal = before.includes(change) ? undefined : this.kit.problemWith(this.level, change);
      if (refusal) return refusal;
    }
    this.changes.set(list, gesture);
    return undefined;
  }

  dispose(): void {
    this.stopFollowing();
    clearTimeout(this.settling);
  }

  private lastMoveOf(id: number): number {
    const { level, kit, inspection } = this;
    const moves = level.impulses.filter(
      ({ x, y, time, body }) =>
        (x ?? y) !== undefined && time <= inspection.time && kit.idOfName(level, body) === id,
    );
    return Math.max(...moves.map(({ time }) => time));
  }

  private runWith(list: ChangeList): void {
    const level = { ...this.level, impulses: [...this.freedom.fixed, ...list] };
    const time = firstChangedTime(this.level.impulses, level.impulses);
    if (time === Infinity) return;
    this.playback.revise(level, this.kit.tickOf(level, time));
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settled.value = level;
    }, SETTLE_MS);
  }

  private change(
    id: number,
    action: ChangeAction,
    fields: (before: SceneChange) => Partial<SceneChange>,
    gesture: object | string,
  ): Refusal {
    this.playback.pause();
    if (!this.mayNow(id, action) || this.playback.isTravelling) return t('cannot be changed now');
    const { time } = this.inspection;
    const body = this.inspection.nameOf(id);
    // What a hand did later was done to a future that will not come now. Planned burns are still wanted.
    const kept = this.changes.list
      .peek()
      .filter((each) => each.time <= time || isPlanned(each) || this.authored.includes(each));
    const last = kept.findLast((each) => each.time === time && each.body === body);
    const before = last && !last.forward && !last.outward ? last : this.kit.blank(time, body);
    const after = { ...before, ...fields(before) };
    return this.write(
      before === last ? kept.map((each) => (each === last ? after : each)) : [...kept, after],
      gesture,
    );
  }
}
