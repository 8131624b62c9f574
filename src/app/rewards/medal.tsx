import type { JSX } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import './medal.css';

/** An achievement's emblem: struck in gold on a ribbon once it is earned, and an outline until then. */
export function Medal({ emblem, earned }: { emblem: string; earned: boolean }): JSX.Element {
  return (
    <span class={earned ? 'medal earned' : 'medal'}>
      <Icon path={emblem} />
    </span>
  );
}
