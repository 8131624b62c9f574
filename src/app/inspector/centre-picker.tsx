import type { JSX } from 'preact';
import { formatList } from '../../core/locale.ts';
import { shownText, t } from '../../core/words.ts';
import { centreOf } from '../../physics/orbit.ts';
import { bodyOptions } from './body-picker.tsx';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';

/** Chooses what the selected body's orbit is measured from: a body, or the centre of mass of two. */
export function CentrePicker({ inspection }: { inspection: Inspection }): JSX.Element {
  const { bodies, selected, selectedIndex, chosenCentre } = inspection;
  const [first, second] = inspection.chosenCentreOf(selectedIndex).map((index) => bodies.id[index]);
  const others = (chosen: number | undefined, taken?: number): [number, string][] =>
    bodyOptions(inspection, chosen).filter(([id]) => id !== selected.value && id !== taken);
  const choose = (...ids: (number | undefined)[]): void => {
    chosenCentre.value = [...new Set(ids)].filter((id) => id !== undefined);
  };
  const automatic = centreOf(bodies, inspection.laws, selectedIndex).map((index) =>
    shownText(inspection.nameAt(index)),
  );
  const automaticText =
    automatic.length > 0
      ? t('Automatic: {bodies}', { bodies: formatList(automatic) })
      : t('Automatic: nothing');
  return (
    <div class="control-row">
      <Picker<number | undefined>
        label={t('Measure the orbit from')}
        value={first}
        options={[[undefined, automaticText], ...others(first)]}
        onChange={(id) => (id === undefined ? choose() : choose(id, second))}
      />
      {first !== undefined && (
        <Picker<number | undefined>
          label={t('Together with')}
          value={second}
          options={[[undefined, t('Nothing')], ...others(second, first)]}
          onChange={(id) => choose(first, id)}
        />
      )}
    </div>
  );
}
