import type { GameModel } from '../../core/model.ts';

export const model = undefined as unknown as GameModel;
