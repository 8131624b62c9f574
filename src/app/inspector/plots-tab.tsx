import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { LevelBase } from '../../core/level.ts';
import type { PlotName } from '../../core/plot-names.ts';
import type { Recording } from '../../core/recording.ts';
import { t, tIn } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { startWorker } from '../worker/index.ts';
import { ApproachList } from './approach-list.tsx';
import { BodyPicker, bodyOptions } from './body-picker.tsx';
import { Check } from './check.tsx';
import { CsvDialog } from './csv-dialog.tsx';
import { WINDOW_SAMPLES } from './history.ts';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';
import { Plot, SavePlotButton } from './plot.tsx';
import { PlotKeeper } from './plots/keeper.ts';
import { availablePlots, PLOT_KINDS, partnerIn, probeFor } from './plots/kinds.ts';
import { lastMinute, plotSpec } from './plots/spec.ts';

interface PlotsTabProps {
  inspection: Inspection;
  /** A recording, or a level that runs by itself. */
  csvSource(): Recording | LevelBase;
  goTo?(tick: number): void;
}

function hasMassless({ bodies: { count, mass, held } }: Inspection): boolean {
  for (let i = 0; i < count; i++) if (mass[i] === 0 && !held[i]) return true;
  return false;
}

function Subjects({ inspection, name }: { inspection: Inspection; name: PlotName }): JSX.Element {
  const { selected, plotPartner, bodies } = inspection;
  const { of, lines } = PLOT_KINDS[name];
  const partner: number | undefined = bodies.id[partnerIn(inspection, name)];
  const others = bodyOptions(inspection, partner).filter(([id]) => id !== selected.value);
  const orNone = (options: [number, string][]): [number | undefined, string][] => [
    [undefined, tIn('body', 'None')],
    ...options,
  ];
  return (
    <div class="control-row">
      <Picker<number | undefined>
        label={t('Body')}
        value={selected.value}
        options={orNone(bodyOptions(inspection, selected.value))}
        onChange={(id) => {
          selected.value = id;
        }}
      />
      {(of === 'pair' || !lines) && (
        <Picker<number | undefined>
          label={of === 'pair' ? t('Other body') : t('Compare with')}
          value={partner}
          options={of === 'pair' ? others : orNone(others)}
          onChange={(id) => {
            plotPartner.value = id;
          }}
        />
      )}
    </div>
  );
}

/** The worker trails a running scene by a little, which is not worth a word. */
const NEARLY_DONE = 0.9;

export function PlotsTab(props: PlotsTabProps): JSX.Element {
  const { inspection } = props;
  if (availablePlots(inspection).length > 0) return <Plots {...props} />;
  return (
    <>
      <BodyPicker inspection={inspection} />
      <p class="muted">{t('Choose a body to plot its motion.')}</p>
    </>
  );
}

function Plots({ inspection, csvSource, goTo }: PlotsTabProps): JSX.Element {
  const { plotted, playfield, history } = inspection;
  const exporting = useSignal(false);
  const onlyRecent = useSignal(false);
  const names = availablePlots(inspection);
  const name = names.includes(plotted.value) ? plotted.value : names[0];
  const kind = PLOT_KINDS[name];
  const probe = probeFor(inspection, name);
  const keeper = useMemo(
    () => new PlotKeeper(inspection, probe, csvSource, startWorker),
    [inspection, playfield.run.level, JSON.stringify(probe)],
  );
  useLayoutEffect(() => () => keeper.dispose(), [keeper]);
  void keeper.update();
  const isLong = playfield.run.length > WINDOW_SAMPLES * history.sampling.stride;
  const { envelope, start } =
    isLong && onlyRecent.value
      ? lastMinute(inspection, probe)
      : { envelope: keeper.chronicle.envelope, start: 0 };
  const spec = plotSpec(inspection, probe, envelope, start);
  const body = inspection.shownNameOf(inspection.selected.value);
  const titleOf = ({ label, of }: typeof kind): string => {
    const quantity = label();
    if (of === 'pair') return quantity;
    return of === 'system'
      ? t('{quantity} of all', { quantity })
      : t('{quantity} of {body}', { quantity, body });
  };
  return (
    <>
      <Picker
        label={t('Plot against time')}
        value={name}
        options={names.map((each) => [each, titleOf(PLOT_KINDS[each])])}
        onChange={(chosen) => {
          plotted.value = chosen;
        }}
      />
      <Plot spec={spec} figureOf={(_, line) => spec.figures[line]} />
      <Subjects inspection={inspection} name={name} />
      {name === 'separation' && (
        <ApproachList inspection={inspection} approaches={keeper.chronicle.approaches} goTo={goTo} />
      )}
      {isLong && (
        <Check
          label={t('Only the last minute of play')}
          checked={onlyRecent.value}
          onChange={(on) => {
            onlyRecent.value = on;
          }}
        />
      )}
      {kind.of === 'system' && inspection.frame.value.kind !== 'rest' && (
        <p class="muted">{t('Totals are taken in the rest frame.')}</p>
      )}
      {kind.of === 'system' && hasMassless(inspection) && (
        <p class="muted">{t('Bodies without mass add nothing here. Select one to plot its own motion.')}</p>
      )}
      <div class="row">
        <SavePlotButton spec={spec} />
        {!inspection.hidden.masses && (
          <Button
            icon="download"
            label={t('Export as CSV')}
            onClick={() => {
              exporting.value = true;
            }}
          >
            {t('CSV')}
          </Button>
        )}
      </div>
      {keeper.progress < NEARLY_DONE && (
        <p class="muted plot-progress">
          {t('Going through every step for peaks: {percent}%', {
            percent: Math.floor(100 * keeper.progress),
          })}
        </p>
      )}
      {exporting.value && (
        <CsvDialog
          inspection={inspection}
          source={csvSource}
          onClose={() => {
            exporting.value = false;
          }}
        />
      )}
    </>
  );
}
