import type { JSX, TargetedPointerEvent } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { device } from '../../../platform/input/device.ts';
import { preventFling } from '../../../platform/input/fling.ts';
import { HoldButton } from '../../../ui/hold-button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { ControlsContext } from '../../../ui/prompt.tsx';

/** One rocker, not two buttons, so that a thumb can turn round without lifting. */
function Rocker({ suffix }: { suffix: string }): JSX.Element {
  const controls = useContext(ControlsContext);
  const [side, setSide] = useState<'left' | 'right'>();
  const holder = `rocker${suffix}`;
  useEffect(() => () => controls?.release(holder), [controls, holder]);
  const lean = (event: TargetedPointerEvent<HTMLButtonElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const leaning = event.clientX < left + width / 2 ? 'left' : 'right';
    controls?.release(holder);
    controls?.press(leaning + suffix, holder);
    setSide(leaning);
  };
  return (
    <button
      type="button"
      class="thumb-button bubble-rocker"
      aria-label="Move left or right"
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
    </button>
  );
}

export function TouchControls({ players }: { players: number }): JSX.Element | null {
  if (device.value !== 'touch') return null;
  return (
    <div class="bubble-thumbs" data-players={players}>
      {['', '2'].slice(0, players).map((suffix) => (
        <div key={suffix}>
          <Rocker suffix={suffix} />
          <HoldButton action={`fire${suffix}`} label="Fire" class="thumb-button bubble-fire">
            <Icon path="M12 21V6M6 11l6-8 6 8" />
          </HoldButton>
        </div>
      ))}
    </div>
  );
}
