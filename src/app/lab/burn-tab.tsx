import type { JSX } from 'preact';
import { type Burn, hasThrust } from '../../core/flight-plan.ts';
import { length } from '../../core/geometry.ts';
import { formatIn, formatMeasure } from '../../core/measures.ts';
import { formatNumber } from '../../core/numbers.ts';
import { type Measure, type Units, unitFor } from '../../core/units.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { rich } from '../../ui/rich.tsx';
import { Figures } from '../inspector/body-tab.tsx';
import { BURN_ACTIONS, type Burns, STEP_SHARE } from './burns.ts';
import { ChangeList } from './change-list.tsx';
import { Typed } from './change-tab.tsx';
import type { Experiment } from './experiment.ts';
import type { Forecast } from './forecast.ts';
import type { Passing } from './passings.ts';

function Step({ action, icon }: { action: string; icon: 'plus' | 'minus' }): JSX.Element {
  const { label, keys } = BURN_ACTIONS.find(({ id }) => id === action) as (typeof BURN_ACTIONS)[number];
  return (
    <HoldButton action={action} label={`${label} (${keys[0].slice('Key'.length)})`} class="button round">
      <Icon name={icon} />
    </HoldButton>
  );
}

function BurnFields({ experiment, burn }: { experiment: Experiment; burn: Burn }): JSX.Element {
  const { burns, hands, inspection } = experiment;
  const { planner, stepSpeed } = burns;
  const { step } = hands.level;
  const row = (
    field: keyof Burn,
    label: string,
    measure: Measure,
    size: number,
    typical: number,
  ): JSX.Element => (
    <div class="burn-row">
      <Typed
        experiment={experiment}
        label={label}
        measure={measure}
        value={burn[field] * size}
        typical={typical}
        onChange={(value) => burns.type(field, value / size)}
      />
      <Step action={planner.keys[field][0]} icon="minus" />
      <Step action={planner.keys[field][1]} icon="plus" />
    </div>
  );
  const usualSpeed = Math.min(hands.freedom.deltaV, stepSpeed / STEP_SHARE);
  return (
    <>
      {row('along', tIn('burn', 'Faster'), 'speed', stepSpeed, usualSpeed)}
      {row('across', t('Outward'), 'speed', stepSpeed, usualSpeed)}
      {row('tick', t('At time'), 'time', step, 5 * inspection.ticksPerSecond * step)}
    </>
  );
}

const ENDS = [
  ['nearest', t('At the low point')],
  ['farthest', t('At the high point')],
] as const;

function EndsOfOrbit({ burns }: { burns: Burns }): JSX.Element {
  return (
    <div class="burn-ends">
      {ENDS.map(([kind, label]) => {
        const tick = burns.endOfOrbit(kind);
        return (
          tick !== undefined && (
            <Button key={kind} onClick={() => burns.type('tick', tick)}>
              {label}
            </Button>
          )
        );
      })}
    </div>
  );
}

function passingWords(units: Units, forecast: Forecast, pass: Passing, time: string): string {
  const [distance, speed] = [
    formatMeasure(units, 'length', pass.distance),
    formatMeasure(units, 'speed', pass.speed),
  ];
  const name = shownText(pass.name);
  if (pass.isMet)
    return t('This plan meets {name} at {time}: {distance} away, at {speed}.', {
      name,
      time,
      distance,
      speed,
    });
  const axes = pass.fault && forecast.axesAt?.(pass.tick);
  if (axes) {
    const [along, across] = [axes.along, axes.across].map(({ x, y }) =>
      formatIn(unitFor(units, 'speed', pass.speed), x * pass.lacks.x + y * pass.lacks.y, 2),
    );
    return t('Passes {name} too fast at {time}. To keep up there, add Faster {along} and Outward {across}.', {
      name,
      time,
      along,
      across,
    });
  }
  return t('Nearest to {name}: {distance} at {time}, passing at {speed}.', { name, distance, time, speed });
}

/** What the plan leads to: a crash, or its nearest pass. */
function Outlook({ experiment: { burns, inspection } }: { experiment: Experiment }): JSX.Element {
  const forecast = burns.shown.value;
  const pass = forecast?.approaches.find((each) => each === burns.planner.approach);
  const [touch] = forecast?.waypoints ?? [];
  const { units, playfield } = inspection;
  const when = (tick: number): string => formatMeasure(units, 'time', tick * playfield.secondsPerTick);
  return (
    <div class="burn-outlook" aria-live="polite">
      {forecast && pass && touch?.kind !== 'goal' && (
        <p data-tone={pass.isMet ? 'goal' : undefined}>
          {passingWords(units, forecast, pass, when(pass.tick))}
        </p>
      )}
      {touch && (
        <p data-tone={touch.kind}>{t('{hit} at {time}.', { hit: touch.label, time: when(touch.tick) })}</p>
      )}
    </div>
  );
}

function OrbitAfter({ experiment, burn }: { experiment: Experiment; burn: Burn }): JSX.Element | null {
  const { burns, inspection } = experiment;
  const forecast = burns.shown.value;
  // While a burn is slid along, the forecast is a frame or two behind it.
  const orbit = forecast?.orbits.get(forecast.plan[burns.planner.draft.index]?.tick ?? burn.tick);

  if (!forecast || !orbit || !experiment.hands.freedom.showsPath || inspection.hidden.masses) return null;
  const { units } = inspection;
  const centre = inspection.shownNameOf(orbit.around);
  const isBound = orbit.period < Infinity;
  const rows: [string, string][] = [
    [t('Low point'), formatMeasure(units, 'length', orbit.periapsis, 4)],
    [t('Eccentricity'), formatNumber(Number(orbit.eccentricity.toFixed(4)))],
  ];
  if (isBound) {
    rows.splice(1, 0, [t('High point'), formatMeasure(units, 'length', orbit.apoapsis, 4)]);
    rows.push([t('Period'), formatMeasure(units, 'time', orbit.period, 4)]);
  }
  return (
    <Figures
      title={
        isBound ? t('The new orbit around {centre}', { centre }) : t('The way out from {centre}', { centre })
      }
      rows={rows}
    />
  );
}

/** The planner's figures, each of which can be typed or stepped. */
export function BurnTab({ experiment }: { experiment: Experiment }): JSX.Element {
  const { burns, inspection } = experiment;
  const { planner } = burns;
  void [planner.readout.value, inspection.revision.value];
  const { selected, upcoming } = planner.draft;
  const cost = selected ? length(selected.along, selected.across) * burns.stepSpeed : 0;
  const others = (burns.shown.value?.approaches.length ?? 0) > 1;
  return (
    <>
      <div class="burn-choice">
        {upcoming.map((burn, i) => (
          <Button
            key={i}
            label={t('Burn {number}', { number: i + 1 })}
            pressed={burn === selected}
            onClick={() => planner.draft.select(burn)}
          >
            {i + 1}
          </Button>
        ))}
        <Button
          icon="plus"
          label={t('Add a burn')}
          disabled={!upcoming.every(hasThrust)}
          onClick={() => planner.addBurn()}
        />
        <p>
          {cost > 0
            ? rich('Costs {speed}', { speed: <b>{formatMeasure(inspection.units, 'speed', cost)}</b> })
            : t('Pull an arrow, or type.')}
        </p>
        <Button
          icon="trash"
          label={t('Remove this burn (X)')}
          disabled={cost === 0}
          onClick={() => planner.draft.remove(selected)}
        />
      </div>
      <Outlook experiment={experiment} />
      {selected && <BurnFields experiment={experiment} burn={selected} />}
      <EndsOfOrbit burns={burns} />
      {selected && <OrbitAfter experiment={experiment} burn={selected} />}
      {others && (
        <Button icon="target" onClick={() => planner.nextTarget()}>
          {t('Measure to another body')}
        </Button>
      )}
      <ChangeList experiment={experiment} />
    </>
  );
}
