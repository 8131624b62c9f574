import type { ComponentChildren, JSX } from 'preact';
import { shownText, t, tIn } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import type { Inspection } from './inspection.ts';
import { Picker } from './picker.tsx';

/** Any other body is chosen in the field, or by stepping. */
const MOST_LISTED = 60;

/** The first bodies by id and name, with the one that is chosen already even if it is not among them. */
export function bodyOptions(inspection: Inspection, chosen: number | undefined): [number, string][] {
  const { count, id } = inspection.bodies;
  const options = Array.from({ length: Math.min(count, MOST_LISTED) }, (_, i): [number, string] => [
    id[i],
    shownText(inspection.nameAt(i)),
  ]);
  const isListed = chosen === undefined || options.some(([each]) => each === chosen);
  return isListed ? options : [...options, [chosen, inspection.shownNameOf(chosen) || t('Not here now')]];
}

/** `children` follow on the same line, or on the next if there is no room. */
export function BodyPicker({
  inspection,
  children,
}: {
  inspection: Inspection;
  children?: ComponentChildren;
}): JSX.Element {
  const { selected } = inspection;
  return (
    <div class="control-row body-picker">
      <Picker<number | undefined>
        label={t('Selected body')}
        value={selected.value}
        options={[[undefined, tIn('body', 'None')], ...bodyOptions(inspection, selected.value)]}
        onChange={(id) => {
          selected.value = id;
        }}
      />
      <Button icon="left" label={t('Previous body ([)')} onClick={() => inspection.selectNext(-1)} />
      <Button icon="right" label={t('Next body (])')} onClick={() => inspection.selectNext(1)} />
      {children}
    </div>
  );
}
