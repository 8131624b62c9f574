import type { GameView } from '../../view-contract.ts';

export const view = undefined as unknown as GameView;
