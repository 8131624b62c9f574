import type { GameCard } from '../../view-contract.ts';

export const card: GameCard = {
  id: 'lab',
  title: 'Lab',
  tagline: '',
  accent: '#6ef0a4',
  firstLevel: '',
  Art: () => null,
};
