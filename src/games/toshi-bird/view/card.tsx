import { t } from '../../../core/words.ts';
import type { GameCard } from '../../view-contract.ts';
import { CardArt } from './art/scenes.tsx';

export const card: GameCard = {
  id: 'toshi-bird',
  title: t('Toshi Bird'),
  tagline: t('One launch, no steering. Let gravity carry a hungry bird to his lunch.'),
  accent: '#ffc14d',
  firstLevel: 'toshi-bird/first-flight',
  credit: t('InSpace Toshi Bird, by Marcelo Rabello Barranco and Thomas Chiari Ciocchetti de Souza'),
  Art: CardArt,
};
