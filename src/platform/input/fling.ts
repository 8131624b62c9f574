/**
 * For `touchmove`. Even under `touch-action: none`, a finger lifted in motion starts an unseen fling
 * in Chromium, which then spends the player's next tap on stopping it.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
