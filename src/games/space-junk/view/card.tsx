import type { GameCard } from '../../view-contract.ts';

export const card: GameCard = {
  id: 'space-junk',
  title: 'Space Junk',
  tagline: '',
  accent: '#5ee6ff',
  firstLevel: '',
  Art: () => null,
};
