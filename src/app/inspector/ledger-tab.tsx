import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { ruleBroken } from '../../core/fields.ts';
import { formatMeasure } from '../../core/measures.ts';
import type { LedgerRow } from '../../core/model.ts';
import { formatNumber } from '../../core/numbers.ts';
import { unitLabel } from '../../core/unit-names.ts';
import { storedUnit } from '../../core/units.ts';
import { shownText, storedText, t } from '../../core/words.ts';
import { Run } from '../../timeline/run.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { Figures } from './body-tab.tsx';
import type { Inspection } from './inspection.ts';
import { holdings, largestDeparture, unexplained, wholeRecording } from './ledger.ts';
import { CROWD_BODIES } from './sample.ts';

interface LedgerTabProps {
  inspection: Inspection;
  run: Run;
  watch(run: Run): void;
}

/** For each run with a velocity added: the run without it. */
const boosts = new WeakMap<Run, { original: Run; vx: number; vy: number }>();

function Books({ inspection, run }: LedgerTabProps): JSX.Element {
  const { model } = inspection.playfield;
  const { units } = inspection;
  const start = useMemo(
    () => holdings(storedText('At the start'), run.game.bodies(run.game.start(run.level, run.seed))),
    [run],
  );
  const entries = (model.ledger?.(run.state) ?? []).filter(
    (row) => row.mass || row.momentumX || row.momentumY,
  );
  const now = holdings(storedText('Now'), inspection.bodies);
  const line = ({ cause, mass, momentumX, momentumY }: LedgerRow): JSX.Element => (
    <tr key={cause}>
      <th scope="row">{shownText(cause)}</th>
      {[mass, momentumX, momentumY].map((value, i) => (
        <td key={i}>{formatNumber(value, Math.abs(value) < 1e-3 ? 2 : 5)}</td>
      ))}
    </tr>
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a part that scrolls must be reachable by keyboard */}
      <div class="ledger" tabIndex={0}>
        <table class="sheet">
          <thead>
            <tr>
              <th scope="col">{t('Cause')}</th>
              <th scope="col">
                {t('Mass')} <small>{unitLabel(units.mass)}</small>
              </th>
              <th scope="col">
                {t('Momentum x')} <small>{unitLabel(storedUnit(units, 'momentum').name)}</small>
              </th>
              <th scope="col">
                {t('Momentum y')} <small>{unitLabel(storedUnit(units, 'momentum').name)}</small>
              </th>
            </tr>
          </thead>
          <tbody>{[start, ...entries].map(line)}</tbody>
          <tfoot>{[now, unexplained(now, [start, ...entries])].map(line)}</tfoot>
        </table>
      </div>
      <p class="muted">
        {t(
          'Forces only pass momentum from one body to another. The game bends that law when it adds or removes something, and each line here shows by how much. The rest is rounding.',
        )}
      </p>
    </>
  );
}

function Comparison({ inspection, run }: LedgerTabProps): JSX.Element | null {
  const { units, bodies } = inspection;
  const boost = boosts.get(run);
  if (!boost) return null;
  const { original, vx, vy } = boost;
  const rows: [string, string][] = [
    [t('Velocity added'), t('{x}, {y}', { x: formatNumber(vx), y: formatMeasure(units, 'speed', vy, 5) })],
  ];
  if (bodies.count <= CROWD_BODIES && run.tick <= original.length) {
    original.seek(run.tick);
    const departure = largestDeparture(bodies, original.game.bodies(original.state));
    const figure =
      departure === undefined ? t('the runs have parted') : formatMeasure(units, 'length', departure, 2);
    rows.push([t('Largest change in relative position'), figure]);
  }
  return <Figures title={t('Against the original run')} rows={rows} />;
}

function Boost({ inspection, run, watch }: LedgerTabProps): JSX.Element {
  const { model } = inspection.playfield;
  const known = boosts.get(run);
  const velocity = useSignal<Record<'vx' | 'vy', number | string>>({
    vx: known?.vx ?? 500,
    vy: known?.vy ?? 0,
  });
  const isReadable = Object.values(velocity.value).every((part) => typeof part === 'number');
  const [vx, vy] = [velocity.value.vx, velocity.value.vy].map((part) =>
    typeof part === 'number' ? part : 0,
  );
  const level = useMemo(
    () => v.safeParse(run.game.levelSchema, model.boost?.((known?.original ?? run).level, vx, vy)),
    [run, vx, vy],
  );
  const replay = (): void => {
    if (!level.success) return;
    const recording = wholeRecording(known?.original ?? run);
    const boosted = Run.from(run.game, { ...recording, level: level.output });
    boosts.set(boosted, { original: known?.original ?? Run.from(run.game, recording), vx, vy });
    watch(boosted);
  };
  const take =
    (axis: 'vx' | 'vy') =>
    (value: number | string): void => {
      velocity.value = { ...velocity.value, [axis]: value };
    };
  const entry = (axis: 'vx' | 'vy'): JSX.Element => (
    <NumberField
      label={t('Add {axis}', { axis })}
      unit={unitLabel(storedUnit(inspection.units, 'speed').name)}
      value={velocity.value[axis]}
      onChange={take(axis)}
      onUnreadable={take(axis)}
    />
  );
  return (
    <>
      <h2>{t('No frame is special')}</h2>
      <p class="muted">
        {t(
          'Give everything the same extra velocity and play the same moves again. Nothing changes, except for tiny rounding errors that near misses can make grow.',
        )}
      </p>
      <div class="control-row">
        {entry('vx')}
        {entry('vy')}
      </div>
      {!level.success && (
        <p class="field-error" role="alert">
          {t("Each body's velocity {rule}.", { rule: ruleBroken(level.issues[0]) })}
        </p>
      )}
      <Button icon="retry" disabled={!isReadable || !level.success} onClick={replay}>
        {t('Replay with it added')}
      </Button>
    </>
  );
}

export function LedgerTab(props: LedgerTabProps): JSX.Element {
  const { inspection } = props;
  const { ledger, boost } = inspection.playfield.model;
  return (
    <>
      <Comparison {...props} />
      {ledger && <Books {...props} />}
      {boost && <Boost {...props} />}
    </>
  );
}
