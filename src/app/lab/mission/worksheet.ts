import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Attempt, type MissionScene, missionFingerprint, seedFor } from '../../../games/missions.ts';
import { saves } from '../../../platform/storage/index.ts';
import type { MissionWork } from '../../../platform/storage/mission-work.ts';

/** Where one attempt's work is written down. */
export interface Worksheet {
  seed: number;
  work: ReadonlySignal<MissionWork>;
  /** `change` may run again on what another tab has stored, so it returns only the fields that it means. */
  write(change: (work: MissionWork) => Partial<MissionWork>): void;
}

const BLANK: MissionWork = {
  student: '',
  updated: 0,
  changes: [],
  measurements: [],
  checked: [],
  answers: [],
  tries: 0,
  judged: '',
};

function keyOf(scene: MissionScene, seed: number): string {
  return `${missionFingerprint(scene)}/${seed}`;
}

/** It follows what other tabs write. `student` is '' for a name that is not to be offered to the next user. */
export function storedWorksheet(scene: MissionScene, seed: number, student: string): Worksheet {
  const key = keyOf(scene, seed);
  return {
    seed,
    work: computed(() => saves.missionWork.values.value.get(key) ?? BLANK),
    write(change) {
      const updated = Date.now();
      void saves.missionWork.update(key, (work = BLANK) => ({ ...work, ...change(work), student, updated }));
    },
  };
}

export function scrapWorksheet({ seed, ...attempt }: Attempt): Worksheet {
  const work = signal<MissionWork>({ ...BLANK, ...attempt, checked: attempt.measurements });
  return {
    seed,
    work,
    write(change) {
      work.value = { ...work.peek(), ...change(work.peek()) };
    },
  };
}

/** The names that missions have been done under in this browser, the latest first. */
export function knownStudents(): string[] {
  const works = [...saves.missionWork.values.value.values()].sort((a, b) => b.updated - a.updated);
  return [...new Set(works.map(({ student }) => student))].filter(Boolean);
}

export function workOf(scene: MissionScene, student: string): MissionWork | undefined {
  return saves.missionWork.values.value.get(keyOf(scene, seedFor(scene, student)));
}
