import { REACTING } from './reacting.ts';
import { SEARCHING } from './searching.ts';
import type { Step } from './step.ts';

export const COURSE: readonly Step[] = [...REACTING, ...SEARCHING];
