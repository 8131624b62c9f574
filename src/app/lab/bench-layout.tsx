import { type Signal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shownText, t, tIn } from '../../core/words.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Button } from '../../ui/button.tsx';
import { FieldView } from '../field/field-view.tsx';
import { Panel, type Tab } from '../inspector/panel.tsx';
import './bench.css';
import { BurnTab } from './burn-tab.tsx';
import type { Burns } from './burns.ts';
import { ChangeTab } from './change-tab.tsx';
import type { Experiment } from './experiment.ts';
import './hands.css';
import { CHANGE_TAB, HandsBar } from './hands-bar.tsx';
import { projector, toggleProjector } from './projector.ts';
import { TimeBar } from './time-bar.tsx';

const BURN_TAB = 'Burn planner';

export function ProjectorButton(): JSX.Element {
  return (
    <Button icon="sun" label={t('Projector theme')} pressed={projector.value} onClick={toggleProjector} />
  );
}

interface BenchLayoutProps {
  experiment: Experiment;
  /** The way back, and whatever follows the scene's name. */
  back: ComponentChildren;
  tools: ComponentChildren;
  tabs: readonly Tab[];
  open: Signal<string | undefined>;
  /** Lies over the field. */
  banner: ComponentChildren;
  /** Why the clock may not start yet. It takes the place of every control. */
  held?: string;
  hasHands?: boolean;
  children?: ComponentChildren;
}

/** The tabs of the hands lie over a listed one, which comes back when they close. Returns what opens or closes one. */
function useHandsTabs(burns: Burns, open: Signal<string | undefined>): (tab: string) => void {
  const beneath = useRef<string | undefined>(undefined);
  const isHands = (tab: string | undefined): boolean => tab === BURN_TAB || tab === CHANGE_TAB;
  useSignalEffect(() => {
    if (open.value !== BURN_TAB) burns.close();
    if (!isHands(open.value)) beneath.current = open.value;
    // Their buttons come long after them in the order of Tab.
    else if (document.activeElement?.matches('.hands-bar :focus-visible'))
      setTimeout(() => document.querySelector<HTMLElement>('.inspector-tab')?.focus());
  });
  useSignalEffect(() => {
    if (burns.isOpen.value) open.value = BURN_TAB;
    else if (open.peek() === BURN_TAB) open.value = beneath.current;
  });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !isHands(open.peek())) return;
      event.preventDefault();
      open.value = beneath.current;
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
  return (tab) => {
    open.value = open.value === tab ? beneath.current : tab;
  };
}

/** A running scene with its header, tabs, hands and time controls. */
export function BenchLayout(props: BenchLayoutProps): JSX.Element {
  const { experiment, back, tools, open, banner, held, hasHands = true, children } = props;
  const { playfield, inspection, painter, playback, burns } = experiment;
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      everyFrame((seconds) => {
        experiment.frame(seconds);
        root.current?.setAttribute('data-tick', String(playfield.run.tick));
      }),
    [],
  );
  const toggle = useHandsTabs(burns, open);
  const tabs: Tab[] = [
    ...props.tabs,
    {
      id: CHANGE_TAB,
      label: tIn('verb', 'Change'),
      icon: 'settings',
      unlisted: true,
      content: <ChangeTab experiment={experiment} />,
    },
    {
      id: BURN_TAB,
      label: t('Burn planner'),
      icon: 'flame',
      unlisted: true,
      content: <BurnTab experiment={experiment} />,
    },
  ];
  return (
    <main ref={root} class="field-screen bench" data-running={playback.playing.value}>
      <div class="bench-field">
        <FieldView playfield={playfield} mode="watch">
          <header class="bench-header">
            <span data-back>{back}</span>
            <h1>{shownText(experiment.level.name)}</h1>
            {tools}
          </header>
          <Panel inspection={inspection} painter={painter} tabs={tabs} open={open}>
            {banner}
          </Panel>
        </FieldView>
      </div>
      <div class="bench-foot">
        {held && <p class="bench-held">{held}</p>}
        {!held && hasHands && <HandsBar experiment={experiment} open={open} toggle={toggle} />}
        {!held && <TimeBar experiment={experiment} />}
      </div>
      {children}
    </main>
  );
}
