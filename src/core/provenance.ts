import { formatPercent } from './locale.ts';
import { t } from './words.ts';

export type Maker = { kind: 'player'; name?: string } | { kind: 'bot' };

/** How a run was made. These are claims, which re-running cannot check. */
export interface Provenance {
  maker: Maker;
  /** It was rewound, or taken over from a replay. */
  assisted: boolean;
  /** The slowest game speed at which any tick was played; 1 is full speed. */
  slowestSpeed: number;
  /** The id of the look that the hero wore, if not the usual one. Only views read it. */
  look?: string;
}

export const MAX_NAME_LENGTH = 40;

/** A player with no name, who has had no help. */
export const UNAIDED: Provenance = { maker: { kind: 'player' }, assisted: false, slowestSpeed: 1 };

export function provenanceOf({ maker, assisted, slowestSpeed, look }: Provenance): Provenance {
  return { maker, assisted, slowestSpeed, ...(look && { look }) };
}

/** Empty at full speed. */
export function speedLabel(slowestSpeed: number): string {
  return slowestSpeed < 1
    ? t('{percent} speed', { percent: formatPercent(Math.min(0.99, slowestSpeed)) })
    : '';
}

/** What to say beside a run's score, such as `['By Ada', 'Assisted', '70% speed']`. */
export function provenanceLabels({ maker, assisted, slowestSpeed }: Provenance): string[] {
  return [
    maker.kind === 'bot' ? t('By a bot') : maker.name ? t('By {name}', { name: maker.name }) : '',
    assisted ? t('Assisted') : '',
    speedLabel(slowestSpeed),
  ].filter(Boolean);
}
