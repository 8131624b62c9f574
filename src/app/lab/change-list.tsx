import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { t } from '../../core/words.ts';
import type { SceneChange } from '../../games/scene-contract.ts';
import { Button } from '../../ui/button.tsx';
import { describeChange } from './change-text.ts';
import type { Experiment } from './experiment.ts';
import { isPlanned } from './hands.ts';

/** A long list shows its end, where the work is. */
const MOST_LISTED = 40;

/** Every change in order of time. Pressing one goes to it. */
export function ChangeList({ experiment }: { experiment: Experiment }): JSX.Element | null {
  const { hands, burns, playback, inspection } = experiment;
  const { units } = inspection;
  const list = hands.changes.list.value.toSorted((a, b) => a.time - b.time).slice(-MOST_LISTED);
  if (list.length === 0) return null;
  const visit = (change: SceneChange): void => {
    if (isPlanned(change) && burns.candidate !== undefined) burns.edit(change);
    else {
      inspection.selected.value = hands.kit.idOfName(hands.level, change.body);
      playback.goTo(hands.kit.tickOf(hands.level, change.time));
    }
  };
  return (
    <section class="change-list">
      <h2>{t('Changes so far')}</h2>
      <ol>
        {list.map((change, i) => {
          const [time, text] = [formatMeasure(units, 'time', change.time), describeChange(units, change)];
          return (
            <li key={i}>
              <button type="button" onClick={() => visit(change)}>
                <b>{time}</b> {text}
              </button>
              {hands.freedom.allows(change.body) && (
                <Button
                  icon="trash"
                  label={t('Remove: {change}', { change: text })}
                  onClick={() => hands.remove(change)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
