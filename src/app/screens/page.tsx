import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { playTune } from '../../platform/audio/music.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { MENU_TUNE } from '../sounds.ts';

let stopMusic: (() => void) | undefined;

/** Above 0 while a menu screen is up, and so no run is. */
export const menusOpen = signal(0);

/** The menu tune plays on unbroken from one menu to the next. */
export function useMenuMusic(): void {
  useEffect(() => {
    menusOpen.value++;
    stopMusic ??= playTune(MENU_TUNE);
    return () => {
      menusOpen.value--;
      setTimeout(() => {
        if (menusOpen.value > 0) return;
        stopMusic?.();
        stopMusic = undefined;
      }, 150);
    };
  }, []);
}

interface PageProps {
  title: string;
  /** Where the back button leads. */
  back?: string;
  /** Shown at the end of the title's row. */
  aside?: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

/** A scrolling menu screen. */
export function Page({ title, back = '#/', aside, narrow, children }: PageProps): JSX.Element {
  useMenuMusic();
  return (
    <main class={narrow ? 'page narrow' : 'page'}>
      <header class="page-header">
        <span data-back>
          <Button icon="left" label={t('Back')} href={back} />
        </span>
        <h1>{title}</h1>
        {aside}
        <MuteButton />
      </header>
      {children}
    </main>
  );
}
