import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isLoadFailure, reloadBrokenStyles } from '../platform/loading.ts';
import { showLoadNotice } from './load-notice.ts';

/** A component whose code is fetched when it is first shown. If that fails, a notice stands in for it. */
export function lazyComponent<Props extends { onClose?(): void }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  const tryToLoad = async (): Promise<boolean> => {
    reloadBrokenStyles();
    try {
      loaded.value ??= await load();
      return true;
    } catch (error) {
      if (isLoadFailure(error)) return false;
      throw error;
    }
  };
  return (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void tryToLoad().then((arrived) => setFailed(!arrived)), []);
    useLayoutEffect(
      () => (failed ? showLoadNotice({ retry: tryToLoad, onDismiss: props.onClose }) : undefined),
      [failed],
    );
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
