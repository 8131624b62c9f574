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

/** What to say beside a run's score, such as `['By Ada', 'Assisted', '70% speed']`. */
export function provenanceLabels({ maker, assisted, slowestSpeed }: Provenance): string[] {
  return [
    maker.kind === 'bot' ? 'By a bot' : maker.name ? `By ${maker.name}` : '',
    assisted ? 'Assisted' : '',
    slowestSpeed < 1 ? `${Math.min(99, Math.round(slowestSpeed * 100))}% speed` : '',
  ].filter(Boolean);
}
