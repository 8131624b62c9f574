import type { JSX } from 'preact';

/** A name that somebody typed or the server made up. It is the same in every language, and may run right to left. */
export function Name({ of }: { of: string }): JSX.Element {
  return <bdi translate={false}>{of}</bdi>;
}
