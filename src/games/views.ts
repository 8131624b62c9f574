import { card as bubbleTrouble } from './bubble-trouble/view/card.tsx';
import { card as lab } from './lab/view/card.tsx';
import { card as spaceJunk } from './space-junk/view/card.tsx';
import { card as toshiBird } from './toshi-bird/view/card.tsx';
import type { GameCard, GameView } from './view-contract.ts';

export interface ViewEntry {
  card: GameCard;
  load(): Promise<{ view: GameView }>;
  /** Its levels are experiments with nothing to win, and open in the Lab's screen. */
  sandbox?: boolean;
}

export const views: readonly ViewEntry[] = [
  { card: spaceJunk, load: () => import('./space-junk/view/index.ts') },
  { card: toshiBird, load: () => import('./toshi-bird/view/index.ts') },
  { card: bubbleTrouble, load: () => import('./bubble-trouble/view/index.ts') },
  { card: lab, load: () => import('./lab/view/index.ts'), sandbox: true },
] as ViewEntry[];

export function findView(gameId: string): ViewEntry | undefined {
  return views.find((entry) => entry.card.id === gameId);
}
