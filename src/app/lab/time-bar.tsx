import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMeasure } from '../../core/measures.ts';
import { t, tIn } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { MeasureField } from '../../ui/measure-field.tsx';
import { SPEEDS } from '../field/playback.ts';
import { Transport } from '../field/transport.tsx';
import type { Experiment } from './experiment.ts';
import { sliderEnd, TimeMarks } from './time-marks.tsx';

const WARPS = [...SPEEDS, 30, 100, 1000, Infinity];

function GoToDialog({ experiment, onClose }: { experiment: Experiment; onClose(): void }): JSX.Element {
  const { inspection, playfield, playback } = experiment;
  const [time, setTime] = useState<number | string>();
  // What ten seconds of play come to, unless the run is longer.
  const usualTime = Math.max(playfield.run.length, 10 * inspection.ticksPerSecond) * playfield.secondsPerTick;
  const isGood = typeof time === 'number' && time >= 0;
  const go = (event: Event): void => {
    event.preventDefault();
    if (!isGood) return;
    playback.goTo(Math.round(time / playfield.secondsPerTick));
    const dialog = (event.currentTarget as Element).closest('dialog') as HTMLDialogElement;
    dialog.close();
    // Space is next wanted for playing or pausing, and not for this dialog again.
    dialog.closest('.time-bar')?.querySelector<HTMLElement>('.transport .primary')?.focus();
  };
  return (
    <Dialog title={t('Go to a time')} onClose={onClose}>
      <form
        class="stack"
        onSubmit={go}
        ref={(form) => void setTimeout(() => form?.querySelector('input')?.focus())}
      >
        <MeasureField
          label={t('Time')}
          units={inspection.units}
          measure="time"
          typical={usualTime}
          value={time}
          error={typeof time === 'number' && !isGood ? t('must be at least 0') : undefined}
          onChange={setTime}
          onUnreadable={setTime}
        />
        <p class="muted">
          {t('The scene runs there and pauses, at the nearest step of {step}.', {
            step: formatMeasure(inspection.units, 'time', playfield.secondsPerTick, 5),
          })}
        </p>
        {inspection.units.inSi && (
          <p class="muted">{t('You can type a unit too, as in 259 days or 5 years.')}</p>
        )}
        <button type="submit" class="button primary" disabled={!isGood}>
          {tIn('to a time', 'Go')}
        </button>
      </form>
    </Dialog>
  );
}

export function TimeBar({ experiment }: { experiment: Experiment }): JSX.Element {
  const { playback, inspection } = experiment;
  void experiment.playfield.revision.value;
  const asking = useSignal(false);
  const ask = (open: boolean) => (): void => {
    asking.value = open;
  };
  return (
    <section class="time-bar" aria-label={t('Time controls')}>
      <Button icon="retry" label={t('Back to the start')} onClick={() => playback.goTo(0)} />
      <Transport
        playback={playback}
        speeds={WARPS}
        lastTick={sliderEnd(experiment)}
        track={(slider) => <TimeMarks experiment={experiment}>{slider}</TimeMarks>}
        formatTime={(time) => formatMeasure(inspection.units, 'time', time, 5)}
      />
      <Button icon="clock" label={t('Go to a time')} onClick={ask(true)} />
      {asking.value && <GoToDialog experiment={experiment} onClose={ask(false)} />}
    </section>
  );
}
