import { computed, effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { saves } from '../../platform/storage/index.ts';
import { daylight } from '../../render/daylight.ts';

const SETTING = 'projector';

export const projector = computed(() => saves.settings.all.value[SETTING] === true);

export function toggleProjector(): void {
  void saves.settings.set(SETTING, !projector.value);
}

function light(on: boolean): void {
  daylight.value = on;
  document.documentElement.classList.toggle('daylight', on);
}

/** The page and the field follow the projector setting for as long as the component is up. */
export function useProjectorTheme(): void {
  useLayoutEffect(
    () =>
      effect(() => {
        light(projector.value);
        return () => light(false);
      }),
    [],
  );
}
