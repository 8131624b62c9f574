import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatMeasure } from '../../core/measures.ts';
import { t, tIn } from '../../core/words.ts';
import { isTyping } from '../../platform/input/controls.ts';
import { Button } from '../../ui/button.tsx';
import type { Changes } from './changes.ts';
import type { Experiment } from './experiment.ts';
import { MassSlider } from './mass-slider.tsx';

export const CHANGE_TAB = 'Change';

function useUndoKeys(changes: Changes): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      // A written answer keeps its own undo.
      if (isTyping(event) && !(event.target as Element).closest('.typed')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) changes.redo();
      else changes.undo();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [changes]);
}

function Mass({ experiment: { hands, inspection } }: { experiment: Experiment }): JSX.Element | null {
  const id = inspection.selected.value;
  if (id === undefined || !hands.mayEver(id, 'weigh'))
    return hands.freedom.lastTick < Infinity ? null : (
      <p class="hands-mass muted">{t('Drag a body, or press it.')}</p>
    );
  const mass = inspection.bodies.mass[inspection.selectedIndex];
  return (
    <div class="hands-mass">
      <span aria-hidden="true">
        <span>{inspection.shownNameOf(id)}</span> <b>{formatMeasure(inspection.units, 'mass', mass)}</b>
      </span>
      <MassSlider hands={hands} id={id} />
    </div>
  );
}

interface HandsBarProps {
  experiment: Experiment;
  open: Signal<string | undefined>;
  toggle(tab: string): void;
}

/** Undo, the selected body's mass, and the ways to change its motion. */
export function HandsBar({ experiment, open, toggle }: HandsBarProps): JSX.Element {
  const { hands, burns, inspection } = experiment;
  const { changes } = hands;
  useUndoKeys(changes);
  void inspection.revision.value;
  const isPlanning = burns.isOpen.value;
  return (
    <section class="hands-bar" aria-label={t('Change the motion')}>
      <Button
        icon="undo"
        label={t('Undo (Ctrl+Z)')}
        disabled={!changes.canUndo.value}
        onClick={() => changes.undo()}
      />
      <Button
        icon="redo"
        label={t('Redo (Ctrl+Y)')}
        disabled={!changes.canRedo.value}
        onClick={() => changes.redo()}
      />
      <Mass experiment={experiment} />
      <Button
        icon="settings"
        label={t('Set numbers')}
        pressed={open.value === CHANGE_TAB}
        onClick={() => toggle(CHANGE_TAB)}
      >
        <span>{tIn('numbers', 'Set')}</span>
      </Button>
      {burns.candidate !== undefined && (
        <>
          <Button icon="flame" label={t('Burn now')} disabled={hands.isOver} onClick={() => burns.burnNow()}>
            <span>{t('Burn now')}</span>
          </Button>
          <Button
            icon="map"
            label={t('Plan burns')}
            pressed={isPlanning}
            onClick={() => (isPlanning ? burns.close() : burns.plan())}
          >
            <span>{t('Plan')}</span>
          </Button>
        </>
      )}
    </section>
  );
}
