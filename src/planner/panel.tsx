import type { ComponentChildren, JSX, Ref } from 'preact';
import { device } from '../platform/input/device.ts';
import { HoldButton } from '../ui/hold-button.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Prompt } from '../ui/prompt.tsx';
import type { Planner, Readout } from './planner.ts';
import { WARP_PACE } from './warp.ts';
import './planner.css';

function Key({ action }: { action: string }): JSX.Element | null {
  return device.value === 'touch' ? null : <Prompt action={action} />;
}

interface CommandProps {
  action: string;
  label: string;
  icon: IconName;
  look?: string;
}

function Command({ action, label, icon, look = '' }: CommandProps): JSX.Element {
  return (
    <HoldButton action={action} label={label} class={`button ${look}`}>
      <Icon name={icon} />
      <span class="planner-word">{label}</span>
      <Key action={action} />
    </HoldButton>
  );
}

interface StepperProps {
  actions: readonly [string, string];
  words: readonly [string, string];
  children: ComponentChildren;
}

function Stepper({ actions, words, children }: StepperProps): JSX.Element {
  return (
    <div class="planner-stepper">
      <b>{children}</b>
      {actions.map((action, i) => (
        <HoldButton key={action} action={action} label={words[i]} class="button">
          {words[i]}
          <Key action={action} />
        </HoldButton>
      ))}
    </div>
  );
}

function amount(steps: number, [less, more]: readonly [string, string], none: string): string {
  return steps === 0 ? none : `${Math.abs(steps)} ${(steps < 0 ? less : more).toLowerCase()}`;
}

function costText({ number, cost, fuel }: NonNullable<Readout['burn']>): string {
  if (fuel === 0 && cost === 0) return 'The tank is empty by then';
  if (cost === 0) return `Pull an arrow, or slide the ${number}`;
  return `Burn ${number} costs ${cost}${Number.isFinite(fuel) ? ` of ${fuel}` : ''} fuel`;
}

const WORDS = { tick: ['Sooner', 'Later'], along: ['Slower', 'Faster'], across: ['In', 'Out'] } as const;

function Editor({
  planner: { keys },
  readout: { burn, targets },
}: {
  planner: Planner;
  readout: Readout;
}): JSX.Element | null {
  if (!burn) return null;
  const isLast = burn.number === burn.count && burn.cost > 0;
  return (
    <>
      <p class="planner-cost" data-tone={burn.cost > burn.fuel ? 'bad' : undefined}>
        {costText(burn)}
      </p>
      <div class="planner-steppers">
        <Stepper actions={keys.along} words={WORDS.along}>
          {amount(burn.along, WORDS.along, 'Along path')}
        </Stepper>
        <Stepper actions={keys.tick} words={WORDS.tick}>
          in {burn.seconds.toFixed(1)} s
        </Stepper>
        <Stepper actions={keys.across} words={WORDS.across}>
          {amount(burn.across, WORDS.across, 'Across path')}
        </Stepper>
      </div>
      <div class="planner-commands">
        <Command
          action={keys.nextBurn}
          label={isLast ? 'Add burn' : 'Next burn'}
          icon={isLast ? 'plus' : 'right'}
          look="wordy"
        />
        <Command action="remove-burn" label="Remove" icon="trash" look="minor" />
        {targets > 1 && <Command action={keys.nextTarget} label="Target" icon="target" look="minor" />}
        <Command action="plan" label="Fly" icon="play" look="primary" />
      </div>
    </>
  );
}

/** The planner's readings and buttons. Each button is an action, so that every device does the same things. */
export function PlannerPanel({
  planner,
  panelRef,
}: {
  planner: Planner;
  panelRef?: Ref<HTMLElement>;
}): JSX.Element {
  const readout = planner.readout.value;
  const { mode, verdict, burn } = readout;
  const isPlanning = mode === 'planning';
  const isSettled = burn !== undefined || verdict?.tone === 'good';
  const text =
    !isPlanning && burn && verdict?.tone !== 'bad' ? `Next burn in ${burn.seconds} s` : verdict?.text;
  return (
    <section class="planner" data-mode={mode} aria-label="Burn planner" ref={panelRef}>
      <p class="planner-verdict" data-tone={verdict?.tone} aria-live={isPlanning ? 'polite' : 'off'}>
        {text}
      </p>
      {isPlanning ? (
        <Editor planner={planner} readout={readout} />
      ) : (
        <div class="planner-commands">
          <Command action="plan" label="Plan" icon="edit" look={isSettled ? '' : 'primary'} />
          <Command
            action="warp"
            label={mode === 'warping' ? `Warp ×${WARP_PACE}` : 'Warp'}
            icon={mode === 'warping' ? 'pause' : 'forward'}
            look={isSettled ? 'primary' : ''}
          />
        </div>
      )}
    </section>
  );
}
