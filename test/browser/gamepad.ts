/** Plugs in a gamepad, and returns a function that presses and lets go of a button by its number. */
export async function plugIn(page, mapping) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { id: 'Test pad', index: 1, mapping, connected: true, axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  }, mapping);
  return (button) =>
    page.evaluate(async (button) => {
      for (const pressed of [false, true, false]) {
        window.pad.buttons[button].pressed = pressed;
        await window.runFrames(2, 1000 / 60);
      }
    }, button);
}
