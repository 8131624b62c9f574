import type { ComponentChildren, JSX, Ref } from 'preact';
import { formatFixed } from '../core/locale.ts';
import { t, tIn } from '../core/words.ts';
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

function alongText(along: number): string {
  if (along === 0) return t('Along path');
  const steps = Math.abs(along);
  return along < 0 ? t('{steps} slower', { steps }) : t('{steps} faster', { steps });
}

function acrossText(across: number): string {
  if (across === 0) return t('Across path');
  const steps = Math.abs(across);
  return across < 0 ? t('{steps} in', { steps }) : t('{steps} out', { steps });
}

function costText({ number, cost, fuel }: NonNullable<Readout['burn']>): string {
  if (fuel === 0 && cost === 0) return t('The tank is empty by then');
  if (cost === 0) return t('Pull an arrow, or slide the {number}', { number });
  return Number.isFinite(fuel)
    ? t('Burn {number} costs {cost} of {fuel} fuel', { number, cost, fuel })
    : t('Burn {number} costs {cost} fuel', { number, cost });
}

const WORDS = {
  tick: [tIn('burn', 'Sooner'), tIn('burn', 'Later')],
  along: [tIn('burn', 'Slower'), tIn('burn', 'Faster')],
  across: [tIn('burn', 'In'), tIn('burn', 'Out')],
} as const;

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
          {alongText(burn.along)}
        </Stepper>
        <Stepper actions={keys.tick} words={WORDS.tick}>
          {t('in {seconds} s', { seconds: formatFixed(burn.seconds, 1) })}
        </Stepper>
        <Stepper actions={keys.across} words={WORDS.across}>
          {acrossText(burn.across)}
        </Stepper>
      </div>
      <div class="planner-commands">
        <Command
          action={keys.nextBurn}
          label={isLast ? t('Add burn') : t('Next burn')}
          icon={isLast ? 'plus' : 'right'}
          look="wordy"
        />
        <Command action="remove-burn" label={t('Remove')} icon="trash" look="minor" />
        {targets > 1 && (
          <Command action={keys.nextTarget} label={tIn('planner', 'Target')} icon="target" look="minor" />
        )}
        <Command action="plan" label={tIn('planner', 'Fly')} icon="play" look="primary" />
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
    !isPlanning && burn && verdict?.tone !== 'bad'
      ? t('Next burn in {seconds} s', { seconds: burn.seconds })
      : verdict?.text;
  return (
    <section class="planner" data-mode={mode} aria-label={t('Burn planner')} ref={panelRef}>
      <p class="planner-verdict" data-tone={verdict?.tone} aria-live={isPlanning ? 'polite' : 'off'}>
        {text}
      </p>
      {isPlanning ? (
        <Editor planner={planner} readout={readout} />
      ) : (
        <div class="planner-commands">
          <Command
            action="plan"
            label={tIn('planner', 'Plan')}
            icon="edit"
            look={isSettled ? '' : 'primary'}
          />
          <Command
            action="warp"
            label={mode === 'warping' ? t('Warp ×{pace}', { pace: WARP_PACE }) : tIn('planner', 'Warp')}
            icon={mode === 'warping' ? 'pause' : 'forward'}
            look={isSettled ? 'primary' : ''}
          />
        </div>
      )}
    </section>
  );
}
