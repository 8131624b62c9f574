import { t, tIn } from '../../core/words.ts';
import type { Tab } from './panel.tsx';

/** The tabs that a game's inspector and the Lab both have, each with its own content. */
export const TAB_HEADS = {
  body: { id: 'Body', label: t('Body'), icon: 'target' },
  view: { id: 'View', label: tIn('inspector tab', 'View'), icon: 'watch' },
  plots: { id: 'Plots', label: t('Plots'), icon: 'chart' },
} satisfies Record<string, Omit<Tab, 'content'>>;
