import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { MissionScene } from '../../games/missions.ts';
import { Switch } from '../../ui/switch.tsx';
import { ShareDialog } from '../share/index.tsx';

interface MissionSharingProps {
  scene: MissionScene;
  /** Its teacher has yet to pass it. */
  isUnproved?: boolean;
  onClose(): void;
}

/** Gives a mission out. The note for teachers stays behind unless it is asked for, since it holds the answers. */
export function MissionSharing({ scene, isUnproved, onClose }: MissionSharingProps): JSX.Element {
  const [withNote, setWithNote] = useState(false);
  const document = useMemo(() => {
    const level = withNote ? scene : { ...scene, mission: { ...scene.mission, teacherNote: '' } };
    return { kind: 'level' as const, level };
  }, [scene, withNote]);
  return (
    <ShareDialog document={document} onClose={onClose}>
      <p class="muted">
        {isUnproved
          ? t('You have not passed this mission yet, so it may be impossible.')
          : t('Students get the task, and no solution.')}
      </p>
      {scene.mission.teacherNote && (
        <Switch label={t('Include the note for teachers')} checked={withNote} onChange={setWithNote} />
      )}
    </ShareDialog>
  );
}
