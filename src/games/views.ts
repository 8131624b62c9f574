import { card as bubbleTrouble } from './bubble-trouble/view/card.tsx';
import { card as lab } from './lab/view/card.tsx';
import type { SceneKit } from './scene-contract.ts';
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

/** What the Lab's screens and the inspector know of scenes. */
export async function loadSceneKit(): Promise<SceneKit> {
  return (await import('./lab/view/scene-kit.ts')).sceneKit;
}

export function findView(gameId: string): ViewEntry | undefined {
  return views.find((entry) => entry.card.id === gameId);
}
