import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { PadButton } from '../../platform/input/actions.ts';
import { buttonLabel } from '../../platform/input/device.ts';
import { connectedPads, layoutOf, listenToPads } from '../../platform/input/gamepads.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';
import { rich } from '../../ui/rich.tsx';

/** By place, since makers print different letters on them. */
const PLACES: Record<PadButton, string> = {
  a: t('the bottom one of the four buttons on the right'),
  b: t('the right one of the four'),
  x: t('the left one of the four'),
  y: t('the top one of the four'),
  up: t('up on the cross'),
  down: t('down on the cross'),
  left: t('left on the cross'),
  right: t('right on the cross'),
  start: buttonLabel('start'),
  back: buttonLabel('back'),
  lb: t('the left shoulder button'),
  rb: t('the right shoulder button'),
  lt: t('the left trigger'),
  rt: t('the right trigger'),
  ls: t('the left stick, pushed in'),
  rs: t('the right stick, pushed in'),
};
const STEPS = Object.entries(PLACES);

function SetUp({ padId, onClose }: { padId: string; onClose(): void }): JSX.Element {
  /** One for each step so far, and undefined for one that was skipped. */
  const answers = useSignal<(string | undefined)[]>([]);
  const answer = (input?: string): void => {
    const all = [...answers.value, input];
    if (all.length < STEPS.length) {
      answers.value = all;
      return;
    }
    const layout = Object.fromEntries(all.flatMap((each, i) => (each ? [[STEPS[i][0], each]] : [])));
    if (all.some(Boolean)) changeSettings({ pads: { ...settings.value.pads, [padId]: layout } });
    onClose();
  };
  useLayoutEffect(
    () => listenToPads((pad, input) => pad.id === padId && !answers.value.includes(input) && answer(input)),
    [],
  );
  const step = answers.value.length;
  return (
    <>
      <p role="status">
        {rich('{step} of {steps}: press {button}.', {
          step: step + 1,
          steps: STEPS.length,
          button: <strong>{STEPS[step][1]}</strong>,
        })}
      </p>
      <div class="row">
        <Button onClick={() => answer()}>{t('It has none')}</Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </>
  );
}

function PadRow({ pad }: { pad: Gamepad }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const isKnown = layoutOf(pad) !== undefined;
  useLayoutEffect(() => {
    if (asking || !isKnown) row.current?.scrollIntoView({ block: 'center' });
  }, [asking]);
  return (
    <div ref={row} class="pad-set-up">
      <p class="muted">
        {isKnown
          ? t('{gamepad}: ready.', { gamepad: pad.id })
          : t('{gamepad}: show Orbicade where its buttons are.', { gamepad: pad.id })}
      </p>
      {asking ? (
        <SetUp padId={pad.id} onClose={() => setAsking(false)} />
      ) : (
        <div class="row">
          <Button primary={!isKnown} onClick={() => setAsking(true)}>
            {isKnown ? t('Set up again') : t('Set up gamepad')}
          </Button>
        </div>
      )}
    </div>
  );
}

export function PadSettings(): JSX.Element {
  const pads = connectedPads.value;
  return (
    <>
      {pads.map((pad) => (
        <PadRow key={`${pad.index} ${pad.id}`} pad={pad} />
      ))}
      {pads.length === 0 && (
        <p class="muted">{t('To change a gamepad’s buttons, plug it in and press one.')}</p>
      )}
    </>
  );
}
