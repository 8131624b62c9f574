import type { ComponentChildren } from 'preact';
import { t } from '../../../core/words.ts';
import type { Attempt, HandIn } from '../../../games/missions.ts';

export interface WayBack {
  label: string;
  href?: string;
  onClick?(): void;
}

/** Does the mission as work, which is stored. */
export interface Student {
  kind: 'student';
  back?: WayBack;
  /** A member of a class is not asked for a name, and the server deals their numbers. */
  member?: { seed: number; name: string };
  /** Takes the place of the link and the file in the dialog that hands in. */
  handIn?(handIn: HandIn): ComponentChildren;
}

/** Its teacher tries it out. Nothing is stored, and no prediction is waited for. */
export interface Trial {
  kind: 'trial';
  seed: number;
  attempt?: Attempt;
  onPass?(attempt: Attempt): void;
  onLeave?(attempt: Attempt): void;
  onEdit(): void;
}

/** Watches an attempt, and can change nothing. */
export interface Watcher {
  kind: 'watch';
  student: string;
  attempt: Attempt;
  back: WayBack;
}

export type Role = Student | Trial | Watcher;

export const TO_THE_LAB: WayBack = { label: t('All missions'), href: '#/lab' };
