import type { InputChange } from '../../core/recording.ts';
import { hashOf } from '../secrets.ts';

/** What gives a copy of a run away, even after small changes to it. */
export interface Likeness {
  /** Of the motion, so that inputs which change nothing, a name or an unused seed make no new run. */
  signature: string;
  /** Of the aims without their timing, where there are too many to choose alike by chance. */
  aims?: string;
  /** A sample of stretches of inputs with their exact timing, wherever in the run they stand. */
  stretches: string[];
}

const MARK_LENGTH = 16;
const TELLING_AIM_BITS = 48;
const STRETCH_CHANGES = 8;
/** A held key or a dragged pointer gives the same gaps to everybody. */
const TELLING_GAPS = 5;
const SAMPLED_STRETCHES = 6;
const TELLING_STRETCHES = 4;

export function mark(...parts: unknown[]): string {
  return hashOf(parts.join(' ')).slice(0, MARK_LENGTH);
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** The lowest hashes of all stretches. Two runs that share most stretches share most of those. */
function stretchesOf(scope: string, changes: readonly InputChange[]): string[] {
  const gaps = changes.map(({ tick }, index) => tick - (changes[index - 1]?.tick ?? 0));
  const codes = changes.map(({ input }, index) => Object.values(input).reduce(mix, gaps[index]));
  const lowest: number[] = [];
  for (let end = STRETCH_CHANGES; end <= changes.length; end++) {
    let hash = 1;
    for (let i = end - STRETCH_CHANGES; i < end; i++) hash = mix(hash, codes[i]);
    if (hash >= (lowest[SAMPLED_STRETCHES - 1] ?? Infinity) || lowest.includes(hash)) continue;
    if (new Set(gaps.slice(end - STRETCH_CHANGES, end)).size < TELLING_GAPS) continue;
    lowest.push(hash);
    lowest.sort((a, b) => a - b).splice(SAMPLED_STRETCHES);
  }
  return lowest.map((hash) => mark(scope, hash));
}

function aimsOf(scope: string, changes: readonly InputChange[]): string | undefined {
  const aims = new Set<number>();
  for (const { input } of changes)
    for (const control in input) if (Math.abs(input[control]) > 1) aims.add(input[control]);
  let bits = 0;
  for (const aim of aims) bits += Math.log2(Math.abs(aim));
  return bits < TELLING_AIM_BITS ? undefined : mark(scope, 'aims', [...aims]);
}

/** `scope` is the level's fingerprint, and `changes` holds no input that repeats the one before. */
export function likenessOf(scope: string, motion: string, changes: readonly InputChange[]): Likeness {
  return {
    signature: mark(scope, motion),
    aims: aimsOf(scope, changes),
    stretches: stretchesOf(scope, changes),
  };
}

/** A run shares at least one of these with each of its copies. */
export function marksOf({ signature, aims, stretches }: Likeness): string[] {
  return [signature, ...(aims ? [aims] : []), ...stretches];
}

export function isCopy(a: Likeness, b: Likeness): boolean {
  return (
    a.signature === b.signature ||
    (a.aims !== undefined && a.aims === b.aims) ||
    a.stretches.filter((stretch) => b.stretches.includes(stretch)).length >= TELLING_STRETCHES
  );
}
