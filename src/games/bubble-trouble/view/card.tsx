import type { GameCard } from '../../view-contract.ts';

export const card: GameCard = {
  id: 'bubble-trouble',
  title: 'Bubble Trouble',
  tagline: '',
  accent: '#ff6ad5',
  firstLevel: '',
  Art: () => null,
};
