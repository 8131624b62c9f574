import type { PlotName } from '../../core/plot-names.ts';
import type { OverlayName } from '../../games/scene-contract.ts';

/** The readings that would give a mission's answer away. */
export interface Hidden {
  /** Also whatever they can be worked back from, such as a CSV file or the elements of a planned orbit. */
  masses: boolean;
  quantity(name: string): boolean;
  overlay(name: OverlayName): boolean;
  plot(name: PlotName): boolean;
}

const never = (): boolean => false;

export const NOTHING_HIDDEN: Hidden = { masses: false, quantity: never, overlay: never, plot: never };
