import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PadButton } from '../../platform/input/actions.ts';
import { connectedPads, layoutOf, listenToPads } from '../../platform/input/gamepads.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';

/** By place, since makers print different letters on them. */
const PLACES: Record<PadButton, string> = {
  a: 'the bottom one of the four buttons on the right',
  b: 'the right one of the four',
  x: 'the left one of the four',
  y: 'the top one of the four',
  up: 'up on the cross',
  down: 'down on the cross',
  left: 'left on the cross',
  right: 'right on the cross',
  start: 'Start',
  back: 'Select',
  lb: 'the left shoulder button',
  rb: 'the right shoulder button',
  lt: 'the left trigger',
  rt: 'the right trigger',
  ls: 'the left stick, pushed in',
  rs: 'the right stick, pushed in',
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
        {step + 1} of {STEPS.length}: press <strong>{STEPS[step][1]}</strong>.
      </p>
      <div class="row">
        <Button onClick={() => answer()}>It has none</Button>
        <Button onClick={onClose}>Cancel</Button>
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
        {pad.id}: {isKnown ? 'ready.' : 'show Orbicade where its buttons are.'}
      </p>
      {asking ? (
        <SetUp padId={pad.id} onClose={() => setAsking(false)} />
      ) : (
        <div class="row">
          <Button primary={!isKnown} onClick={() => setAsking(true)}>
            {isKnown ? 'Set up again' : 'Set up gamepad'}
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
      {pads.length === 0 && <p class="muted">To change a gamepad’s buttons, plug it in and press one.</p>}
    </>
  );
}
