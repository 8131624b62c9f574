import { t, tIn } from '../core/words.ts';
import type { Action } from '../platform/input/actions.ts';
import type { Controls } from '../platform/input/controls.ts';

/** The planner's own actions, for a game to list among its own. */
export const PLANNER_ACTIONS: readonly Action[] = [
  {
    id: 'plan',
    label: t('Plan burns, or fly the plan'),
    keys: ['Enter', 'NumpadEnter'],
    buttons: ['rt'],
    touch: tIn('planner', 'Plan'),
  },
  { id: 'warp', label: t('Time warp'), keys: ['KeyG'], buttons: ['rs'], touch: tIn('planner', 'Warp') },
  {
    id: 'remove-burn',
    label: t('Remove a planned burn'),
    keys: ['KeyX', 'Delete'],
    buttons: ['ls'],
    touch: t('Remove'),
  },
];

/** The game's actions that mean something else while the clock is stopped. Each pair is less, then more. */
export interface PlannerKeys {
  tick: readonly [string, string];
  along: readonly [string, string];
  across: readonly [string, string];
  nextBurn: string;
  nextTarget: string;
}

const REPEAT = { afterSeconds: 0.35, perSecond: 9 };

/** Turns a pair of held actions into steps: one for a press, then more and more quickly. */
export class Repeater {
  private heldSeconds = 0;
  private owed = 0;

  /** `haste` is how much the rate grows in each second held. */
  steps(controls: Controls, [less, more]: readonly [string, string], seconds: number, haste: number): number {
    const pressed = Number(controls.pressed(more)) - Number(controls.pressed(less));
    const way = controls.axis(less, more);
    if (pressed !== 0 || way === 0) {
      this.heldSeconds = this.owed = 0;
      return pressed;
    }
    this.heldSeconds += seconds;
    const repeating = this.heldSeconds - REPEAT.afterSeconds;
    if (repeating > 0) this.owed += seconds * (REPEAT.perSecond + haste * Math.min(2, repeating));
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return way * steps;
  }
}
