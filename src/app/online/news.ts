import { signal } from '@preact/signals';
import type { Notice } from '../../api/index.ts';

/** Friends who have beaten the player's scores, the latest first. The home screen counts them. */
export const notices = signal<readonly Notice[]>([]);
