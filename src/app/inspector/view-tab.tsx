import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import type { Numbers } from '../../core/units.ts';
import type { FrameKind, OverlayName } from '../../games/scene-contract.ts';
import { bodyOptions } from './body-picker.tsx';
import { Check } from './check.tsx';
import { DurationField } from './duration-field.tsx';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';
import { rulerLength } from './readings.ts';
import { REST_FRAME, type ReferenceFrame } from './reference-frame.ts';
import { layRuler } from './ruler.tsx';

const FRAMES: [FrameKind, string][] = [
  ['rest', 'At rest'],
  ['centre-of-mass', 'With the centre of mass'],
  ['body', 'With a body'],
  ['rotating', 'Rotating with a pair'],
];

const OVERLAYS: [OverlayName, string][] = [
  ['trails', 'Trails'],
  ['labels', 'Names'],
  ['velocity', 'Velocity'],
  ['acceleration', 'Acceleration'],
  ['force', 'Force'],
  ['orbit', 'Orbit'],
  ['strobe', 'Strobe dots'],
  ['areas', 'Swept areas'],
  ['centre-of-mass', 'Centre of mass'],
  ['lagrange', 'Lagrange points'],
  ['field', 'Field'],
  ['potential', 'Potential'],
  ['grid', 'Grid'],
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
        label="Frame of reference"
        value={frame.kind}
        options={FRAMES}
        onChange={(kind) => inspection.chooseFrame(suggestedFrame(inspection, kind))}
      />
      {frame.kind === 'body' && member('Moves with', 'body', 'partner')}
      {frame.kind === 'rotating' && (
        <div class="control-row">
          {member('On the left', 'body', 'partner')}
          {member('On the right', 'partner', 'body')}
        </div>
      )}
    </>
  );
}

function NumbersPicker({ inspection: { units, numbers } }: { inspection: Inspection }): JSX.Element {
  const own = `${units.length}, ${units.time}, ${units.mass}`;
  const options: [Numbers, string][] = [
    ['school', units.inSi ? 'km, days, kg; y up' : `${own}; y up`],
    ['scene', `${own}; y up`],
    ['file', `${own}; y down, as in the file`],
  ];
  // Units that have no size cannot be turned into km.
  const value = !units.inSi && numbers.value === 'scene' ? 'school' : numbers.value;
  return (
    <Picker
      label="Units"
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
      The ruler reads <b>{formatMeasure(inspection.units, 'length', length, 5)}</b>. Drag an end, or move it
      with the arrow keys. Let go of it on a body, or press Enter for the selected one, and it stays with that
      body.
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
        <legend>Show</legend>
        {OVERLAYS.filter(([name]) => !inspection.hidden.overlay(name)).map(([name, label]) => (
          <Check
            key={name}
            label={label}
            checked={shown.has(name)}
            onChange={(on) => inspection.show(name, on)}
          />
        ))}
        <Check
          label="Ruler"
          checked={ruler.value !== undefined}
          onChange={(on) => {
            ruler.value = on ? layRuler(inspection) : undefined;
          }}
        />
      </fieldset>
      {selected.value === undefined && OF_SELECTION.some((name) => shown.has(name)) && (
        <p class="muted">Select a body to see its orbit and the areas that it sweeps.</p>
      )}
      <RulerReading inspection={inspection} />
      <div class="control-row">
        {shown.has('trails') && (
          <DurationField label="Trails last" duration={inspection.trailTime} {...timing} />
        )}
        {(shown.has('strobe') || shown.has('areas')) && (
          <DurationField label="Strobe every" duration={inspection.strobeTime} {...timing} />
        )}
      </div>
    </>
  );
}
