import { signal } from '@preact/signals';

/** Where the gallery was left for one of its cards, so that the way back leads to the same shelf, page and row. */
export const bookmark = signal<{ address: string; pages: number; scrollY: number } | undefined>(undefined);
