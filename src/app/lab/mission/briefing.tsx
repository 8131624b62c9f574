import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../core/provenance.ts';
import { shownText, t, tIn } from '../../../core/words.ts';
import { goalWords, type MissionScene } from '../../../games/missions.ts';
import { findEntry } from '../../../games/models.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Labelled } from '../../../ui/labelled.tsx';
import { route } from '../../route.ts';
import { Page } from '../../screens/page.tsx';
import { knownStudents, workOf } from './worksheet.ts';

interface BriefingProps {
  scene: MissionScene;
  onStart(student: string): void;
}

/** Says what the task is, and asks who is doing it. */
export function Briefing({ scene, onStart }: BriefingProps): JSX.Element {
  const known = knownStudents();
  const [name, setName] = useState(known[0] ?? '');
  const [isMissing, setMissing] = useState(false);
  const names = useId();
  const shipped = findEntry(route.peek().path.join('/').toLowerCase());
  const start = (event: Event): void => {
    event.preventDefault();
    if (name.trim()) onStart(name.trim());
    else setMissing(true);
  };
  return (
    <Page title={shownText(scene.name)} back="#/lab" narrow>
      <form class="card stack mission-briefing" onSubmit={start}>
        {scene.hint && <p class="muted">{shownText(scene.hint)}</p>}
        <ul class="task-goals">
          {scene.mission.goals.map((goal, i) => (
            <li key={i}>
              <Icon name="flag" />
              <span>{goalWords(scene, goal)}</span>
            </li>
          ))}
        </ul>
        <Labelled
          label={t('Your name')}
          error={isMissing && !name.trim() ? t('type a name first') : undefined}
        >
          {(links) => (
            <input
              {...links}
              ref={focusOnce}
              list={names}
              value={name}
              maxLength={MAX_NAME_LENGTH}
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Labelled>
        <datalist id={names}>
          {known.map((student) => (
            <option key={student} value={student} />
          ))}
        </datalist>
        <p class="muted">
          {scene.mission.variations.length > 0 &&
            `${t('Each name gets its own numbers, so use the one that your teacher knows you by.')} `}
          {t('Your name and your work stay on this device until you hand in.')}
        </p>
        <div class="row">
          <button type="submit" class="button primary">
            <Icon name="play" />
            {name.trim() && workOf(scene, name) ? t('Carry on') : tIn('mission', 'Start')}
          </button>
          <Button href={shipped ? `#/mark?mission=${shipped.id}` : '#/mark'}>{t('For teachers')}</Button>
        </div>
      </form>
    </Page>
  );
}

/** A phone's keyboard would cover the task before it is read. */
function focusOnce(input: HTMLInputElement | null): void {
  if (input && matchMedia('(pointer: fine)').matches) setTimeout(() => input.select());
}
