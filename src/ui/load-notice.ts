import { t } from '../core/words.ts';
import { reloadIfReachable } from '../platform/loading.ts';
import { showToast } from './toasts.tsx';

interface LoadNotice {
  /** Resolves to whether the part has now arrived. Where it has not, a reload fetches the newest version. */
  retry?(): Promise<boolean>;
  onDismiss?(): void;
}

/** Says that a part of the site did not arrive, while the rest goes on. Returns a function that takes that away. */
export function showLoadNotice({ retry, onDismiss }: LoadNotice = {}): () => void {
  let hide: (() => void) | undefined;
  const run = async (): Promise<void> => {
    if (!(await retry?.()) && !(await reloadIfReachable()) && hide)
      hide = show(t('There is still no connection.'));
  };
  const show = (text: string): (() => void) =>
    showToast({ text, action: { label: t('Try again'), run }, lasting: true, onDismiss });
  hide = show(t('That part could not be loaded. You can carry on without it.'));
  return () => {
    hide?.();
    hide = undefined;
  };
}
