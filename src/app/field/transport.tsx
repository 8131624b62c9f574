import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatFixed, withDecimalMark } from '../../core/locale.ts';
import { t, tIn } from '../../core/words.ts';
import { isTyping } from '../../platform/input/controls.ts';
import { Button } from '../../ui/button.tsx';
import { SPEEDS, type TimeControls } from './playback.ts';

export function clockTime(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${formatFixed((tenths % 600) / 10, 1).padStart(4, '0')}`;
}

function useTransportKeys(playback: TimeControls): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      // A click leaves the focus on the slider or a step button, which must not end these keys.
      const isOwn = target.closest('.transport');
      if (!isOwn && (isTyping(event) || target.closest('dialog'))) return;
      if (event.code === 'Space' && (isOwn || !target.closest('button, a, input, summary'))) {
        event.preventDefault();
        playback.toggle();
      } else if (event.code === 'Comma') playback.step(-1);
      else if (event.code === 'Period') playback.step(1);
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [playback]);
}

interface TransportProps {
  playback: TimeControls;
  formatTime?(gameSeconds: number): string;
  /** Where the slider ends, if not at the end of the run. */
  lastTick?: number;
  /** Puts something round the slider, such as marks. */
  track?(slider: JSX.Element): JSX.Element;
  /** Infinity is as fast as the machine allows. */
  speeds?: readonly number[];
}

/** Play, pause, step, scrub and speed. */
export function Transport({
  playback,
  formatTime = clockTime,
  speeds = SPEEDS,
  lastTick,
  track = (slider) => slider,
}: TransportProps): JSX.Element {
  const { playfield, playing, speed } = playback;
  void playfield.revision.value;
  useTransportKeys(playback);
  const time = formatTime(playfield.run.tick * playfield.secondsPerTick);
  return (
    <div class="transport">
      <Button icon="stepBack" label={t('Step back')} onClick={() => playback.step(-1)} />
      <Button
        primary
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? t('Pause') : tIn('playback', 'Play')}
        onClick={() => playback.toggle()}
      />
      <Button icon="stepOn" label={t('Step forward')} onClick={() => playback.step(1)} />
      {track(
        <input
          type="range"
          aria-label={t('Time')}
          aria-valuetext={time}
          min={0}
          max={lastTick ?? playfield.run.length}
          value={playfield.run.tick}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />,
      )}
      <output aria-live="off">{time}</output>
      <select
        aria-label={tIn('playback', 'Speed')}
        value={speed.value}
        onChange={(event) => {
          speed.value = Number(event.currentTarget.value);
        }}
      >
        {speeds.map((factor) => (
          <option key={factor} value={factor}>
            {factor === Infinity ? tIn('playback', 'Max') : `${withDecimalMark(factor)}×`}
          </option>
        ))}
      </select>
    </div>
  );
}
