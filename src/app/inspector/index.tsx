import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { loadSceneKit } from '../../games/views.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Playfield } from '../field/playfield.ts';
import { openDocument } from '../route.ts';
import { BodyTab } from './body-tab.tsx';
import { keepHistory } from './history-keeper.ts';
import { Inspection } from './inspection.ts';
import { wholeRecording } from './ledger.ts';
import { LedgerTab } from './ledger-tab.tsx';
import { Painter } from './painter.ts';
import { Panel, type Tab } from './panel.tsx';
import { PlotsTab } from './plots-tab.tsx';
import { TAB_HEADS } from './tab-heads.ts';
import { ViewTab } from './view-tab.tsx';

export interface InspectorProps {
  playfield: Playfield;
  onClose(): void;
  /** Shows another run of the same game in the field, from its start. */
  watch(run: Playfield['run']): void;
}

async function openInLab(inspection: Inspection): Promise<void> {
  const kit = await loadSceneKit();
  const { playfield, bodies, laws, lens } = inspection;
  // A shipped level's name is shown in any language only if nothing is added to it.
  const { name } = playfield.run.level;
  const view = { ...inspection.currentView(), ...lens.read() };
  openDocument(
    JSON.stringify(kit.capture({ name, bodies, laws, view, nameAt: (index) => inspection.nameAt(index) })),
  );
}

/** Readings, overlays, frames and plots for the run in any field. */
export function Inspector({ playfield, onClose, watch }: InspectorProps): JSX.Element {
  const open = useSignal<string | undefined>('Body');
  const last = useRef<Inspection | undefined>(undefined);
  const inspection = useMemo(() => new Inspection(playfield).continuing(last.current), [playfield]);
  last.current = inspection;
  const painter = useMemo(() => new Painter(inspection), [inspection]);
  useLayoutEffect(() => () => painter.dispose(), [painter]);
  useLayoutEffect(() => keepHistory(playfield, inspection), [inspection]);
  const tabs: Tab[] = [
    { ...TAB_HEADS.body, content: <BodyTab inspection={inspection} /> },
    { ...TAB_HEADS.view, content: <ViewTab inspection={inspection} /> },
    {
      ...TAB_HEADS.plots,
      content: <PlotsTab inspection={inspection} csvSource={() => wholeRecording(playfield.run)} />,
    },
  ];
  if (playfield.model.ledger || playfield.model.boost)
    tabs.push({
      id: 'Ledger',
      label: t('Ledger'),
      icon: 'table',
      content: <LedgerTab inspection={inspection} run={playfield.run} watch={watch} />,
    });
  const actions = (
    <>
      <button type="button" class="wide" onClick={() => openInLab(inspection)}>
        <Icon name="flask" />
        {t('Open in Lab')}
      </button>
      <button type="button" aria-label={t('Close the inspector')} onClick={onClose}>
        <Icon name="close" />
        {t('Close')}
      </button>
    </>
  );
  return <Panel inspection={inspection} painter={painter} tabs={tabs} open={open} actions={actions} />;
}
