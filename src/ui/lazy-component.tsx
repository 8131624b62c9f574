import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function lazyComponent<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let asked = false;
  return (props) => {
    if (!asked) {
      asked = true;
      void load().then((component) => {
        loaded.value = component;
      });
    }
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
