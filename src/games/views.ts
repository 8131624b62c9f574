import type { GameRewards } from './rewards-contract.ts';
import type { SceneKit } from './scene-contract.ts';
import type { GameCard, GameView } from './view-contract.ts';

export interface ViewEntry {
  card: GameCard;
  load(): Promise<{ view: GameView }>;
  /** Its hero's looks, its map's scenery and its endings, if it has them. */
  loadRewards?(): Promise<GameRewards>;
  /** Its levels are experiments with nothing to win, and open in the Lab's screen. */
  sandbox: boolean;
}

const cards = import.meta.glob<GameCard>('./*/view/card.tsx', { eager: true, import: 'card' });
const loaders = import.meta.glob<{ view: GameView }>('./*/view/index.ts');
const rewards = import.meta.glob<GameRewards>('./*/view/rewards/index.ts', { import: 'rewards' });

const SANDBOX = 'lab';
/** A newcomer starts on the first. Other games follow these by name, and the Lab comes last. */
const FIRST = ['toshi-bird', 'space-junk', 'bubble-trouble'];

function rankOf({ card, sandbox }: ViewEntry): number {
  return FIRST.includes(card.id) ? FIRST.indexOf(card.id) : FIRST.length + Number(sandbox);
}

/** Every folder here that has a view. */
export const views: readonly ViewEntry[] = Object.values(cards)
  .map((card) => ({
    card,
    load: loaders[`./${card.id}/view/index.ts`],
    loadRewards: rewards[`./${card.id}/view/rewards/index.ts`],
    sandbox: card.id === SANDBOX,
  }))
  .sort((a, b) => rankOf(a) - rankOf(b));

/** What the Lab's screens and the inspector know of scenes. */
export async function loadSceneKit(): Promise<SceneKit> {
  return (await import('./lab/view/scene-kit.ts')).sceneKit;
}

export function findView(gameId: string): ViewEntry | undefined {
  return views.find((entry) => entry.card.id === gameId);
}
