import { computed, effect, signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { hashJson } from '../../../core/hash.ts';
import {
  type Attempt,
  attemptSchema,
  isSettled,
  type MissionScene,
  type MissionVerdict,
  sceneFor,
  verdictAt,
} from '../../../games/missions.ts';
import { Changes } from '../changes.ts';
import type { MissionState } from './state.ts';
import type { Worksheet } from './worksheet.ts';

type Try = Pick<Attempt, 'changes' | 'measurements'>;

function withAt<Item>(list: readonly Item[], index: number, item: Item, blank: Item): Item[] {
  const length = Math.max(list.length, index + 1);
  return Array.from({ length }, (_, i) => (i === index ? item : (list[i] ?? blank)));
}

const keyOf = ({ changes, measurements }: Try): string => hashJson([changes, measurements]);

/** One person's go at a mission: their changes, answers, tries and verdict. It has no screen. */
export class Assignment {
  /** As its teacher wrote it. */
  readonly scene: MissionScene;
  readonly sheet: Worksheet;
  readonly changes: Changes;
  /** Whether any goal is about motion. One that only measures has nothing to fly. */
  readonly hasFlight: boolean;
  /** The last verdict, for as long as the try that it is about has not been changed. */
  readonly verdict = computed(() => {
    const last = this.last.value;
    return last?.key === this.key.value ? last.verdict : undefined;
  });
  /** The index of the first prediction that is still to be made, or -1. */
  readonly duePrediction = computed(() =>
    this.scene.mission.steps.findIndex(
      ({ kind }, i) => kind === 'predict' && !this.sheet.work.value.answers[i],
    ),
  );
  readonly dispose: () => void;
  onPass?: (attempt: Attempt) => void;
  private readonly last = signal<{ key: string; verdict: MissionVerdict } | undefined>();
  private readonly key = computed(() => keyOf(this.attempt));
  /** The changes that the worksheet was last known to hold. */
  private written: unknown;
  private readonly watched?: Attempt;

  /** A `watched` attempt is judged as it was handed in, with any change that breaks a lock. */
  constructor(scene: MissionScene, sheet: Worksheet, watched?: Attempt) {
    this.watched = watched;
    this.scene = scene;
    this.sheet = sheet;
    this.hasFlight = scene.mission.goals.some(({ kind }) => kind !== 'measure');
    this.written = sheet.work.peek().changes;
    this.changes = new Changes(this.allowed(this.written));
    // Another tab's changes come in as a step of undo, so neither tab's are lost.
    this.dispose = effect(() => {
      const { changes } = sheet.work.value;
      if (dequal(changes, this.written)) return;
      this.written = changes;
      this.changes.set(this.allowed(changes));
    });
  }

  /** With the measurements that have been checked. */
  get attempt(): Attempt {
    if (this.watched) return this.watched;
    const { checked, answers, tries } = this.sheet.work.value;
    return {
      seed: this.sheet.seed,
      changes: [...this.changes.list.value],
      measurements: checked,
      answers,
      tries,
    };
  }

  /** The latest try that passed, with today's answers. */
  get lastPass(): Attempt | undefined {
    const { pass } = this.sheet.work.value;
    return pass && { ...this.attempt, changes: this.allowed(pass.changes), measurements: pass.measurements };
  }

  saveChanges(): void {
    const changes = [...this.changes.list.peek()];
    if (dequal(changes, this.allowed(this.written))) return;
    this.written = changes;
    this.sheet.write(() => ({ changes }));
  }

  /** A prediction stays as it was first made. */
  answer(step: number, text: string): void {
    const isFinal = this.scene.mission.steps[step].kind === 'predict';
    this.sheet.write(({ answers }) =>
      isFinal && answers[step] ? {} : { answers: withAt(answers, step, text, '') },
    );
  }

  measure(goal: number, value: number | null): void {
    this.sheet.write(({ measurements }) => ({ measurements: withAt(measurements, goal, value, null) }));
  }

  /** Puts the typed measurements before the judge. Being told that one is wrong is a try, even in mid-flight. */
  check(state: MissionState): void {
    const { checked, measurements } = this.sheet.work.peek();
    if (dequal(checked, measurements)) return;
    this.sheet.write(() => ({ checked: measurements }));
    if (!isSettled(this.scene, state)) this.countTry();
  }

  /** Gives the verdict if the run has come to one, and returns it if it is new. */
  judge(state: MissionState): MissionVerdict | undefined {
    if (this.verdict.peek() || !isSettled(this.scene, state)) return undefined;
    const verdict = verdictAt(this.scene, this.attempt, state);
    if (verdict.outcome === 'running') return undefined;
    this.record(verdict);
    return verdict;
  }

  /** Takes a verdict on the present try. */
  record(verdict: MissionVerdict): void {
    const { changes, measurements } = this.attempt;
    this.last.value = { key: this.key.peek(), verdict };
    this.saveChanges();
    this.countTry();
    if (verdict.outcome !== 'passed') return;
    this.sheet.write(() => ({ pass: { changes, measurements } }));
    this.onPass?.(this.attempt);
  }

  /** Only watching the scene run, with nothing changed or measured, is no try. */
  private countTry(): void {
    const { changes, measurements } = this.attempt;
    const judged = this.key.peek();
    if (this.watched || (changes.length === 0 && measurements.every((value) => value === null))) return;
    this.sheet.write((work) => (work.judged === judged ? {} : { judged, tries: work.tries + 1 }));
  }

  /** A backup can hold anything, and no lock may be got round by one. */
  private allowed(stored: unknown): Attempt['changes'] {
    const read = v.safeParse(attemptSchema, { seed: this.sheet.seed, changes: stored });
    return read.success ? sceneFor(this.scene, read.output).impulses.slice(this.scene.impulses.length) : [];
  }
}
