import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { LevelBase } from '../../core/level.ts';
import { formatQuantity } from '../../core/numbers.ts';
import type { Recording } from '../../core/recording.ts';
import { Button } from '../../ui/button.tsx';
import { CsvDialog } from './csv-dialog.tsx';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';
import { Plot, SavePlotButton } from './plot.tsx';
import { availablePlots, plotSpec } from './plot-kinds.ts';

interface PlotsTabProps {
  inspection: Inspection;
  csvSource(): Recording | LevelBase;
}

function hasMassless({ bodies: { count, mass, held } }: Inspection): boolean {
  for (let i = 0; i < count; i++) if (mass[i] === 0 && !held[i]) return true;
  return false;
}

export function PlotsTab({ inspection, csvSource }: PlotsTabProps): JSX.Element {
  const { plotted } = inspection;
  const exporting = useSignal(false);
  const kinds = availablePlots(inspection);
  const kind = kinds.find(({ label }) => label === plotted.value) ?? kinds[0];
  const spec = plotSpec(inspection, kind);
  const subject = inspection.nameOf(inspection.selected.value);
  return (
    <>
      <Picker
        label="Plot against time"
        value={kind.label}
        options={kinds.map(({ label, of }) => [label, `${label} of ${of === 'system' ? 'all' : subject}`])}
        onChange={(label) => {
          plotted.value = label;
        }}
      />
      <Plot spec={spec} figureOf={({ values }) => formatQuantity(values.at(-1) ?? Number.NaN, spec.y.unit)} />
      {kind.of === 'system' && inspection.frame.value.kind !== 'rest' && (
        <p class="muted">Totals are taken in the rest frame.</p>
      )}
      {kind.of === 'system' && hasMassless(inspection) && (
        <p class="muted">Bodies without mass add nothing here. Select one to plot its own motion.</p>
      )}
      <div class="row">
        <SavePlotButton spec={spec} />
        <Button
          icon="download"
          label="Export as CSV"
          onClick={() => {
            exporting.value = true;
          }}
        >
          CSV
        </Button>
      </div>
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
