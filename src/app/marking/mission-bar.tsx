import { dequal } from 'dequal/lite';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import { levelOf } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import { readDocumentFile } from '../../documents/files.ts';
import { goalWords } from '../../games/missions.ts';
import { models } from '../../games/models.ts';
import { pickFile } from '../../platform/files.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { MissionSharing } from '../mission-editor/sharing.tsx';
import { navigate, remix } from '../route.ts';
import { MINE, type OwnMission } from './missions.ts';

interface MissionBarProps {
  missions: readonly OwnMission[];
  chosen?: OwnMission;
  onChoose(key: string): void;
}

/** Keeps the mission in a file in My levels, once, and returns its key. */
async function keepMissionIn(file: File, missions: readonly OwnMission[]): Promise<string> {
  const level = levelOf(await readDocumentFile(file, models));
  if (!('mission' in level)) throw new DocumentError(t('This is no mission: it has no goals.'));
  return (
    missions.find(({ scene }) => dequal(scene, level))?.key ?? MINE + (await saves.myLevels.create(level))
  );
}

function MissionButtons({
  own: { key, scene },
  show,
}: {
  own: OwnMission;
  show(dialog: 'share' | 'note'): void;
}): JSX.Element {
  const isMine = key.startsWith(MINE);
  return (
    <>
      <Button icon="link" onClick={() => show('share')}>
        {t('Give to a class')}
      </Button>
      <Button icon="bulb" onClick={() => show('note')}>
        {t('Teacher’s note')}
      </Button>
      <Button icon="edit" onClick={() => (isMine ? navigate(`#/lab/${key}`) : remix(scene))}>
        {isMine ? t('Edit') : t('Edit a copy')}
      </Button>
    </>
  );
}

/** Chooses the mission that hand-ins are marked against, and offers what a teacher does with it. */
export function MissionBar({ missions, chosen, onChoose }: MissionBarProps): JSX.Element {
  const [dialog, setDialog] = useState<'share' | 'note'>();
  const scene = chosen?.scene;
  const open = (file: File): void =>
    void keepMissionIn(file, missions).then(onChoose, (error) => {
      if (!(error instanceof DocumentError)) throw error;
      showToast({ text: `${file.name}: ${error.message}`, lasting: true });
    });
  const group = (label: string, isMine: boolean): JSX.Element | false => {
    const listed = missions.filter(({ key }) => key.startsWith(MINE) === isMine);
    return (
      listed.length > 0 && (
        <optgroup label={label}>
          {listed.map(({ key, scene: { name } }) => (
            <option key={key} value={key}>
              {shownText(name)}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const close = (): void => setDialog(undefined);
  return (
    <div class="mission-bar row">
      <label class="row">
        {t('Mission')}
        <select value={chosen?.key ?? ''} onChange={(event) => onChoose(event.currentTarget.value)}>
          <option value="" disabled>
            {t('Choose…')}
          </option>
          {group(t('My missions'), true)}
          {group(t('Orbicade’s missions'), false)}
        </select>
      </label>
      <Button icon="open" label={t('Open a mission’s file')} onClick={() => pickFile(open)} />
      {chosen && <MissionButtons own={chosen} show={setDialog} />}
      {dialog === 'share' && scene && <MissionSharing scene={scene} onClose={close} />}
      {dialog === 'note' && scene && (
        <Dialog title={shownText(scene.name)} onClose={close}>
          {scene.mission.goals.map((goal, index) => (
            <p key={index}>
              <strong>{goalWords(scene, goal)}</strong>
            </p>
          ))}
          <p class="problem">
            {shownText(scene.mission.teacherNote) || t('This mission has no note for teachers.')}
          </p>
        </Dialog>
      )}
    </div>
  );
}
