import type { Point } from '../../core/geometry.ts';
import { type Action, boundActions, enterGame } from './actions.ts';
import { type PadReading, readGamepads } from './gamepads.ts';
import { Pointer } from './pointer.ts';

const MENU_BUTTONS = ['a', 'b'];

export function isTyping(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.matches('textarea, select, input:not([type=checkbox], [type=range])')
  );
}

/** Keys, gamepads, touch buttons and the pointer, as named actions. */
export class Controls {
  readonly pointer: Pointer;
  /** With two players and one gamepad, the gamepad is the second player's. */
  players = 1;
  /** While false, as under a menu, keys keep their usual meaning for the page as well. */
  capturing = false;
  /** Told at once when an action begins, even while no tick runs. */
  onPress?: (actionId: string) => void;
  /** For each action, the keys, buttons and fingers that hold it. */
  private readonly holders = new Map<string, Set<string>>();
  private readonly fresh = new Set<string>();
  private pads: PadReading[] = [];
  /** As of the last poll: menus read the gamepad first, and may have closed since. */
  private wasCapturing = false;
  private readonly gameId: string;
  private readonly defaults: readonly Action[];
  private readonly lifetime = new AbortController();

  constructor(surface: HTMLElement, gameId: string, actions: readonly Action[]) {
    const { signal } = this.lifetime;
    this.gameId = gameId;
    this.defaults = actions;
    enterGame(gameId, actions, signal);
    this.pointer = new Pointer(surface, signal);
    // A button that is still down from the last menu is not a new press.
    this.pads = readGamepads();
    addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    addEventListener('keyup', (event) => this.release(event.code), { signal });
    addEventListener('blur', () => this.letGo(), { signal });
  }

  /** With the player's own keys. */
  get actions(): Action[] {
    return boundActions(this.gameId, this.defaults);
  }

  /** Down now, or pressed since the last tick: a tap shorter than a tick is not lost. */
  held(actionId: string): boolean {
    return this.fresh.has(actionId) || (this.holders.get(actionId)?.size ?? 0) > 0;
  }

  /** Went down since the last tick. */
  pressed(actionId: string): boolean {
    return this.fresh.has(actionId);
  }

  /** −1, 0 or 1 from two opposite actions. */
  axis(negative: string, positive: string): number {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** A gamepad's left stick, or zero. */
  stick(player?: number): Point {
    const leaning = this.pads.find(
      (pad, index) => this.belongsTo(index, player) && (pad.stick.x || pad.stick.y),
    );
    return leaning?.stick ?? { x: 0, y: 0 };
  }

  /** `holder` names the key, button or finger, and is what `release` takes. */
  press(actionId: string, holder: string): void {
    this.holders.set(actionId, (this.holders.get(actionId) ?? new Set<string>()).add(holder));
    this.fresh.add(actionId);
    this.onPress?.(actionId);
  }

  release(holder: string): void {
    for (const holders of this.holders.values()) holders.delete(holder);
  }

  /** Call once a frame: gamepads send no events. */
  pollGamepads(): void {
    const before = this.pads;
    this.pads = readGamepads();
    before.forEach((pad, index) => {
      for (const button of pad.buttons)
        if (!this.pads[index]?.buttons.has(button)) this.release(`pad ${index} ${button}`);
    });
    this.pads.forEach((pad, index) => {
      for (const button of pad.buttons) {
        const spentOnMenu = !this.wasCapturing && MENU_BUTTONS.includes(button);
        if (spentOnMenu || before[index]?.buttons.has(button)) continue;
        const bound = this.actions.filter(
          ({ buttons, player }) => buttons?.includes(button) && this.belongsTo(index, player),
        );
        for (const { id } of bound) this.press(id, `pad ${index} ${button}`);
      }
    });
    this.wasCapturing = this.capturing;
  }

  endTick(): void {
    this.fresh.clear();
    this.pointer.endTick();
  }

  letGo(): void {
    this.holders.clear();
    this.fresh.clear();
    this.pointer.letGo();
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private belongsTo(padIndex: number, player: number | undefined): boolean {
    if (player === undefined) return true;
    if (this.players === 1) return player === 0;
    return player === padIndex + Math.max(0, this.players - this.pads.length);
  }

  private onKeyDown(event: KeyboardEvent): void {
    // Browser shortcuts such as Ctrl+R stay the browser's, and a key that a menu used is spent.
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping(event)) return;
    const bound = this.actions.filter(({ keys }) => keys.includes(event.code));
    if (bound.length > 0 && this.capturing) event.preventDefault();
    if (!event.repeat) for (const { id } of bound) this.press(id, event.code);
  }
}
