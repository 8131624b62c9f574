import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { unitLabel } from '../../core/unit-names.ts';
import type { Numbers } from '../../core/units.ts';
import { t, tIn } from '../../core/words.ts';
import type { FrameKind, OverlayName } from '../../games/scene-contract.ts';
import { rich } from '../../ui/rich.tsx';
import { bodyOptions } from './body-picker.tsx';
import { Check } from './check.tsx';
import { DurationField } from './duration-field.tsx';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';
import { rulerLength } from './readings.ts';
import { REST_FRAME, type ReferenceFrame } from './reference-frame.ts';
import { layRuler } from './ruler.tsx';

const FRAMES: [FrameKind, string][] = [
  ['rest', t('At rest')],
  ['centre-of-mass', t('With the centre of mass')],
  ['body', t('With a body')],
  ['rotating', t('Rotating with a pair')],
];

const OVERLAYS: [OverlayName, string][] = [
  ['trails', t('Trails')],
  ['labels', t('Names')],
  ['velocity', t('Velocity')],
  ['acceleration', t('Acceleration')],
  ['force', t('Force')],
  ['orbit', tIn('overlay', 'Orbit')],
  ['strobe', t('Strobe dots')],
  ['areas', t('Swept areas')],
  ['centre-of-mass', t('Centre of mass')],
  ['lagrange', t('Lagrange points')],
  ['field', tIn('overlay', 'Field')],
  ['potential', tIn('overlay', 'Potential')],
  ['grid', t('Grid')],
];
const OF_SELECTION: OverlayName[] = ['orbit', 'areas'];

/** A frame of this kind on the selected body and, for a pair, what it orbits. */
function suggestedFrame(inspection: Inspection, kind: FrameKind): ReferenceFrame {
  const { id, count } = inspection.bodies;
  if (kind === 'rest' || kind === 'centre-of-mass' || count === 0) return { ...REST_FRAME, kind };
  const chosen = inspection.selectedIndex;
  if (kind === 'body') return { kind, body: id[Math.max(0, chosen)], partner: -1 };
  const start = chosen < 0 ? Math.min(1, count - 1) : chosen;
  const [body = (start + 1) % count, partner = start] = inspection.pairAround(start);
  return { kind, body: id[body], partner: id[partner] };
}

function FrameControls({ inspection }: { inspection: Inspection }): JSX.Element {
  const frame = inspection.frame.value;
  const member = (label: string, role: 'body' | 'partner', other: 'body' | 'partner'): JSX.Element => (
    <Picker
      label={label}
      value={frame[role]}
      options={bodyOptions(inspection, frame[role])}
      // Choosing the other member of the pair swaps the two.
      onChange={(id) =>
        inspection.chooseFrame({ ...frame, [role]: id, ...(id === frame[other] && { [other]: frame[role] }) })
      }
    />
  );
  return (
    <>
      <Picker
        label={t('Frame of reference')}
        value={frame.kind}
        options={FRAMES}
        onChange={(kind) => inspection.chooseFrame(suggestedFrame(inspection, kind))}
      />
      {frame.kind === 'body' && member(t('Moves with'), 'body', 'partner')}
      {frame.kind === 'rotating' && (
        <div class="control-row">
          {member(t('On the left'), 'body', 'partner')}
          {member(t('On the right'), 'partner', 'body')}
        </div>
      )}
    </>
  );
}

function NumbersPicker({ inspection: { units, numbers } }: { inspection: Inspection }): JSX.Element {
  const own = [units.length, units.time, units.mass].map((unit) => unitLabel(unit)).join(', ');
  const options: [Numbers, string][] = [
    ['school', units.inSi ? t('km, days, kg; y up') : t('{units}; y up', { units: own })],
    ['scene', t('{units}; y up', { units: own })],
    ['file', t('{units}; y down, as in the file', { units: own })],
  ];
  // Units that have no size cannot be turned into km.
  const value = !units.inSi && numbers.value === 'scene' ? 'school' : numbers.value;
  return (
    <Picker
      label={t('Units')}
      value={value}
      options={options.filter(([name]) => units.inSi || name !== 'scene')}
      onChange={(chosen) => {
        numbers.value = chosen;
      }}
    />
  );
}

function RulerReading({ inspection }: { inspection: Inspection }): JSX.Element | null {
  const length = rulerLength(inspection);
  if (length === undefined) return null;
  return (
    <p class="muted">
      {rich(
        'The ruler reads {length}. Drag an end, or move it with the arrow keys. Let go of it on a body, or press Enter for the selected one, and it stays with that body.',
        { length: <b>{formatMeasure(inspection.units, 'length', length, 5)}</b> },
      )}
    </p>
  );
}

export function ViewTab({ inspection }: { inspection: Inspection }): JSX.Element {
  const { overlays, ruler, units, playfield, selected } = inspection;
  const shown = overlays.value;
  const timing = { units, least: playfield.secondsPerTick };
  return (
    <>
      <FrameControls inspection={inspection} />
      {inspection.offersUnits && <NumbersPicker inspection={inspection} />}
      <fieldset class="checks">
        <legend>{t('Show')}</legend>
        {OVERLAYS.filter(([name]) => !inspection.hidden.overlay(name)).map(([name, label]) => (
          <Check
            key={name}
            label={label}
            checked={shown.has(name)}
            onChange={(on) => inspection.show(name, on)}
          />
        ))}
        <Check
          label={t('Ruler')}
          checked={ruler.value !== undefined}
          onChange={(on) => {
            ruler.value = on ? layRuler(inspection) : undefined;
          }}
        />
      </fieldset>
      {selected.value === undefined && OF_SELECTION.some((name) => shown.has(name)) && (
        <p class="muted">{t('Select a body to see its orbit and the areas that it sweeps.')}</p>
      )}
      <RulerReading inspection={inspection} />
      <div class="control-row">
        {shown.has('trails') && (
          <DurationField label={t('Trails last')} duration={inspection.trailTime} {...timing} />
        )}
        {(shown.has('strobe') || shown.has('areas')) && (
          <DurationField label={t('Strobe every')} duration={inspection.strobeTime} {...timing} />
        )}
      </div>
    </>
  );
}
