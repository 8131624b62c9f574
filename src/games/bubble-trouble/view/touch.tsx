import type { JSX, TargetedPointerEvent } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { t } from '../../../core/words.ts';
import { device } from '../../../platform/input/device.ts';
import { preventFling } from '../../../platform/input/fling.ts';
import { HoldButton } from '../../../ui/hold-button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { ControlsContext } from '../../../ui/prompt.tsx';
import { SEAT_SUFFIXES } from '../model/input.ts';
import { colourOfPlayer } from './players.ts';

type Side = 'left' | 'right' | 'up' | 'down';

/** Walking is the common wish, so only the middle of the top and of the bottom climbs. */
const CLIMBING_WIDTH = 0.42;

function sideOf(across: number, down: number, climbs: boolean): Side {
  if (climbs && Math.abs(across) < Math.min(CLIMBING_WIDTH, Math.abs(down))) return down < 0 ? 'up' : 'down';
  return across < 0 ? 'left' : 'right';
}

/** One rocker, not two buttons, so that a thumb can turn round without lifting. */
function Rocker({ suffix, climbs }: { suffix: string; climbs: boolean }): JSX.Element {
  const controls = useContext(ControlsContext);
  const [side, setSide] = useState<Side>();
  const holder = `rocker${suffix}`;
  useEffect(() => () => controls?.release(holder), [controls, holder]);
  const lean = (event: TargetedPointerEvent<HTMLButtonElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const leaning = sideOf(
      (2 * (event.clientX - left)) / width - 1,
      (2 * (event.clientY - top)) / height - 1,
      climbs,
    );
    controls?.release(holder);
    controls?.press(leaning + suffix, holder);
    setSide(leaning);
  };
  return (
    <button
      type="button"
      class="thumb-button bubble-rocker"
      aria-label={climbs ? t('Move or climb') : t('Move left or right')}
      data-climbs={climbs || undefined}
      data-side={side}
      onTouchMove={preventFling}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        lean(event);
      }}
      onPointerMove={lean}
      onLostPointerCapture={() => {
        controls?.release(holder);
        setSide(undefined);
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="left" />
      <Icon name="right" />
      {climbs && <Icon path="M5 15l7-7 7 7" />}
      {climbs && <Icon path="M5 9l7 7 7-7" />}
    </button>
  );
}

export function TouchControls({
  seats,
  climbs,
}: {
  seats: readonly number[];
  climbs: boolean;
}): JSX.Element | null {
  if (device.value !== 'touch') return null;
  const players = seats.length;
  return (
    <div class="bubble-thumbs" data-players={players} data-shared={players > 1 || undefined}>
      {SEAT_SUFFIXES.slice(0, players).map((suffix, i) => (
        <div key={suffix} style={{ '--accent': colourOfPlayer(seats[i]) }}>
          <Rocker suffix={suffix} climbs={climbs} />
          <HoldButton action={`fire${suffix}`} label={t('Fire')} class="thumb-button bubble-fire">
            <Icon path="M12 21V6M6 11l6-8 6 8" />
          </HoldButton>
        </div>
      ))}
    </div>
  );
}
