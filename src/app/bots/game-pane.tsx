import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { FieldView } from '../field/field-view.tsx';
import { Transport } from '../field/transport.tsx';
import { Debugger } from './debugger.tsx';
import { Verdict } from './verdict.tsx';
import type { Workshop } from './workshop.ts';

export function GamePane({ workshop }: { workshop: Workshop }): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const { showing } = workshop.stage;
  useLayoutEffect(
    () =>
      everyFrame((seconds) => {
        // Behind another pane, the run waits.
        if (field.current?.checkVisibility()) showing.peek()?.playback.frame(seconds);
      }),
    [showing],
  );
  return (
    <section class="bot-game" aria-label={t('Game')}>
      <div ref={field} class="bot-field">
        {showing.value && <FieldView playfield={showing.value.playback.playfield} mode="watch" />}
      </div>
      {showing.value && <Transport playback={showing.value.playback} />}
      <Verdict workshop={workshop} />
      {showing.value && <Debugger showing={showing.value} />}
    </section>
  );
}
