import type { GameCard } from '../../view-contract.ts';

export const card: GameCard = {
  id: 'toshi-bird',
  title: 'Toshi Bird',
  tagline: '',
  accent: '#ffc14d',
  firstLevel: '',
  Art: () => null,
};
