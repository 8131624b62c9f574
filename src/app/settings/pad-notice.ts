import { computed, effect } from '@preact/signals';
import { t } from '../../core/words.ts';
import { connectedPads, layoutOf } from '../../platform/input/gamepads.ts';
import { showToast } from '../../ui/toasts.tsx';
import { navigate } from '../route.ts';

export function offerPadSetUp(): void {
  const hasStranger = computed(() => !connectedPads.value.every(layoutOf));
  effect(() => {
    if (!hasStranger.value) return undefined;
    return showToast({
      text: t('Orbicade does not know this gamepad’s buttons yet.'),
      action: { label: t('Set it up'), run: () => navigate('#/settings') },
    });
  });
}
