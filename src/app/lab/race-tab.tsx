import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { formatNumber } from '../../core/numbers.ts';
import { t } from '../../core/words.ts';
import { Switch } from '../../ui/switch.tsx';
import type { Series } from '../inspector/chart.ts';
import { Picker } from '../inspector/picker.tsx';
import { Plot, SavePlotButton } from '../inspector/plot.tsx';
import type { Experiment } from './experiment.ts';
import { LEAST_ERROR_POWER } from './race.ts';

const STEP_FACTORS = [1, 2, 5, 10, 20, 50];

function latestError({ values }: Series): string {
  const power = values.at(-1) ?? Number.NaN;
  const error = formatNumber(10 ** power, 2);
  return power <= LEAST_ERROR_POWER ? t('under {error}', { error }) : error;
}

function Standings({ experiment: { race, inspection, playfield } }: { experiment: Experiment }): JSX.Element {
  const spec = race.errorSpec();
  return (
    <>
      <Plot spec={spec} figureOf={latestError} />
      <div class="control-row">
        <Picker
          label={t('Their time step')}
          value={inspection.raceStepFactor.value}
          options={[...new Set([...STEP_FACTORS, inspection.raceStepFactor.value])].map((factor) => [
            factor,
            formatMeasure(inspection.units, 'time', factor * playfield.secondsPerTick, 5),
          ])}
          onChange={(factor) => {
            inspection.raceStepFactor.value = factor;
          }}
        />
        <SavePlotButton spec={spec} />
      </div>
      <p class="muted">
        {t(
          'Lower is better. Each line shows the most that the total energy has changed, as a share of the kinetic and potential energy at the start. Burns, merges and soft bounces change the energy too.',
        )}
      </p>
    </>
  );
}

export function RaceTab({ experiment }: { experiment: Experiment }): JSX.Element {
  const { inspection, race } = experiment;
  const isOn = inspection.overlays.value.has('race');
  if (!race.possible)
    return <p class="muted">{t('This scene has too many bodies to run under every integrator at once.')}</p>;
  return (
    <>
      <Switch
        label={t('Race the integrators')}
        checked={isOn}
        onChange={(on) => inspection.show('race', on)}
      />
      {isOn ? (
        <Standings experiment={experiment} />
      ) : (
        <p class="muted">
          {t(
            'A computer moves bodies in small steps, and there is more than one way to take a step. The race runs this scene under each method, draws them as ghosts, and plots how well each keeps the energy.',
          )}
        </p>
      )}
    </>
  );
}
