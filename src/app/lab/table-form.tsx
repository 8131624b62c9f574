import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameModel } from '../../core/model.ts';
import { UNITS, type UnitSystem } from '../../core/units.ts';
import { t } from '../../core/words.ts';
import { DocumentError } from '../../documents/error.ts';
import { writeDocument } from '../../documents/files.ts';
import { type BodyTable, gravityOf, readBodyTable, sceneFromTable } from '../../documents/table/index.ts';
import type { SceneKit, SceneLevel } from '../../games/scene-contract.ts';
import { Button } from '../../ui/button.tsx';
import { Labelled } from '../../ui/labelled.tsx';
import { MeasureField } from '../../ui/measure-field.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { Switch } from '../../ui/switch.tsx';
import { Picker } from '../inspector/picker.tsx';
import { openDocument } from '../route.ts';
import { rememberTable, type TableSource } from './table-address.ts';
import './table-form.css';

const EXAMPLE = t(
  'name, mass (kg), x (km), y (km), vx (km/s), vy (km/s)\nEarth, 5.97e24, 0, 0, 0, 0\nMoon, 7.35e22, 384400, 0, 0, 1.02',
);
/** A text box with more than this would make the page crawl. */
const MOST_SHOWN_CHARACTERS = 200_000;
const SYSTEMS: [UnitSystem | undefined, string][] = [
  [undefined, t('Choose…')],
  ['si', t('Metres, seconds and kilograms')],
  ['astronomical', t('AU, years and solar masses')],
  ['game', t('Game units (pixels)')],
  ['scaled', t('No units')],
];

function attempt<Result>(work: () => Result): Result | DocumentError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DocumentError) return error;
    throw error;
  }
}

interface Choices {
  units?: UnitSystem;
  /** Text stands for an entry that is no number. */
  gravity?: number | string;
  step?: number | string;
  yUp?: boolean;
}

interface SettingsProps {
  model: GameModel;
  kit: SceneKit;
  table: BodyTable;
  name?: string;
  choices: Choices;
  choose(changes: Choices): void;
}

/** What a table leaves open, and the button that opens it. */
function Settings({ model, kit, table, name, choices, choose }: SettingsProps): JSX.Element {
  const units = table.units ?? choices.units;
  const gravity = gravityOf(table) ?? choices.gravity ?? UNITS[units ?? 'scaled'].gravity;
  const yUp = choices.yUp ?? !table.isOwn;
  // Any step will do to find the one that suits.
  const scene = useMemo(
    () =>
      attempt(
        () =>
          sceneFromTable(
            model,
            { ...table, units },
            { gravity: Number(gravity) || 0, step: 1, name, yUp },
          ) as SceneLevel,
      ),
    [table, units, gravity, name, yUp],
  );
  const usualStep = useMemo(() => (scene instanceof DocumentError ? 1 : kit.usualStep(scene)), [scene]);
  const step = choices.step ?? usualStep;
  const isGoodStep = typeof step === 'number' && step >= 1e-30 && step <= 1e18;
  const isReady = units && isGoodStep && typeof gravity === 'number' && !(scene instanceof DocumentError);
  const open = (event: Event): void => {
    event.preventDefault();
    if (isReady)
      openDocument(
        writeDocument({ kind: 'level', level: { ...scene, step } as SceneLevel }, { compact: true }),
      );
  };
  const count = table.bodies.length;
  return (
    <form class="stack" onSubmit={open}>
      <div class="table-settings">
        {!table.units && (
          <Picker
            label={t('The numbers are in')}
            value={units}
            options={SYSTEMS}
            onChange={(chosen) => choose({ units: chosen, gravity: undefined, step: undefined })}
          />
        )}
        {units && gravityOf(table) === undefined && (
          <NumberField
            label={t('Gravitational constant G')}
            value={gravity}
            onChange={(value) => choose({ gravity: value })}
            onUnreadable={(text) => choose({ gravity: text || undefined })}
          />
        )}
        {units && (
          <MeasureField
            label={t('Time step')}
            units={UNITS[units]}
            measure="time"
            typical={usualStep}
            value={step}
            error={isGoodStep ? undefined : t('must be above 0, and not absurdly long')}
            onChange={(value) => choose({ step: value })}
            onUnreadable={(text) => choose({ step: text || undefined })}
          />
        )}
      </div>
      <Switch
        label={t('In this table, y points up')}
        description={table.isOwn ? t("In Orbicade's own CSV, y points down.") : undefined}
        checked={yUp}
        onChange={(on) => choose({ yUp: on })}
      />
      {scene instanceof DocumentError && (
        <p class="field-error" role="alert">
          {scene.message}
        </p>
      )}
      <button type="submit" class="button primary" disabled={!isReady}>
        {t('Open {count, plural, one {# body} other {# bodies}}', { count })}
      </button>
    </form>
  );
}

/** Turns a pasted or opened table into a scene. */
export function TableForm({
  model,
  kit,
  source,
}: {
  model: GameModel;
  kit: SceneKit;
  source: TableSource;
}): JSX.Element {
  const [text, setText] = useState(source.text);
  const [choices, setChoices] = useState<Choices>({});
  const table = useMemo(() => (text.trim() ? attempt(() => readBodyTable(text)) : undefined), [text]);
  const isShown = text.length <= MOST_SHOWN_CHARACTERS;
  const take = (entered: string): void => {
    setText(entered);
    rememberTable({ ...source, text: entered });
  };
  return (
    <div class="card stack table-form">
      <Labelled label={t('Paste rows from a spreadsheet, with their headings')}>
        {(links) => (
          <textarea
            {...links}
            rows={6}
            wrap="off"
            spellcheck={false}
            readOnly={!isShown}
            placeholder={EXAMPLE}
            value={isShown ? text : `${text.slice(0, MOST_SHOWN_CHARACTERS / 100)}…`}
            onInput={(event) => setText(event.currentTarget.value)}
            onChange={(event) => take(event.currentTarget.value)}
          />
        )}
      </Labelled>
      {table === undefined && (
        <>
          <p class="muted">
            {t(
              'Give each body a mass, x and y, and vx and vy if it moves. Or give its orbit in the columns around, a and e. Put units in the headings.',
            )}
          </p>
          <Button onClick={() => take(EXAMPLE)}>{t('Use the example')}</Button>
        </>
      )}
      {table instanceof DocumentError ? (
        <p class="field-error" role="alert">
          {table.message}
        </p>
      ) : (
        table && (
          <Settings
            model={model}
            kit={kit}
            table={table}
            name={source.name}
            choices={choices}
            choose={(changes) => setChoices({ ...choices, ...changes })}
          />
        )
      )}
    </div>
  );
}
