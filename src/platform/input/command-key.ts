/** macOS sends no `keyup` for a key that is let go while Cmd is down, so this sends one for every key. */
export function releaseKeysUnderCommand(): void {
  const down = new Map<string, KeyboardEvent>();
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Meta')
      for (const { code, key } of [...down.values()])
        (event.target as EventTarget).dispatchEvent(new KeyboardEvent('keyup', { code, key, bubbles: true }));
    else if (event.type === 'keydown') down.set(event.code, event);
    else down.delete(event.code);
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
}
