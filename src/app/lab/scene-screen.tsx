import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { valueAt } from '../../core/paths.ts';
import { shownText, t } from '../../core/words.ts';
import type { Edit, EditorKit } from '../../games/editor-contract.ts';
import type { MissionScene } from '../../games/missions.ts';
import type { SceneLevel, SceneView } from '../../games/scene-contract.ts';
import { saves } from '../../platform/storage/index.ts';
import { showToast } from '../../ui/toasts.tsx';
import { Autosave } from '../editor/autosave.ts';
import { Workspace, type WorkspaceProps } from '../editor/workspace.tsx';
import { MINE, markingAddress } from '../marking/missions.ts';
import { MissionTab } from '../mission-editor/mission-tab.tsx';
import { Proving } from '../mission-editor/proving.ts';
import { navigate, route } from '../route.ts';
import { Bench, type BenchProps } from './bench.tsx';
import type { Lab } from './experiment.ts';
import { hasKeptChanges, keepChanges } from './kept-changes.ts';
import { MissionPlay } from './mission/index.tsx';
import { useProjectorTheme } from './projector.ts';

export interface SceneScreenProps {
  lab: Lab;
  editorKit: EditorKit;
  json: object;
  /** Its id among My levels. Without one, the first change stores a copy there. */
  id?: string;
  editing?: boolean;
}

/** One scene, which is either being run on the bench or changed in the editor's workspace. */
export function SceneScreen({ lab, editorKit, json, id, editing }: SceneScreenProps): JSX.Element {
  const autosave = useMemo(() => new Autosave(id, (stored) => `#/lab/my/${stored}`), []);
  useLayoutEffect(() => () => autosave.dispose(), []);
  useProjectorTheme();
  const proving = useMemo(() => new Proving(), []);
  const visit = useMemo(() => route.peek(), []);
  const last = useRef<{ level: SceneLevel; left: NonNullable<BenchProps['left']> } | undefined>(undefined);
  const leftFor = (level: SceneLevel): BenchProps['left'] => {
    if (!last.current) return undefined;
    const { level: before, left } = last.current;
    const carried = (view: SceneView): SceneView => lab.kit.carriedView({ ...before, view }, level);
    // A view typed into the editor outranks the one that the bench was left with.
    return dequal(carried(before.view), level.view) ? { ...left, view: carried(left.view) } : undefined;
  };
  const play: WorkspaceProps['play'] = (played, stop, draft) => {
    if (valueAt(played, ['mission'])) {
      const scene = played as MissionScene;
      return <MissionPlay lab={lab} scene={scene} role={proving.trial(scene, stop)} />;
    }
    const level = played as SceneLevel;
    const motionOf = ({ bodies, impulses }: SceneLevel): Edit[] => [
      { path: ['bodies'], value: bodies },
      { path: ['impulses'], value: impulses },
    ];
    const save = (shown: SceneLevel): void => {
      draft.apply([...motionOf(shown), { path: ['view'], value: shown.view }]);
      autosave.save(draft.json.value);
      if (!saves.problem.value)
        showToast({ text: t('“{name}” is in My levels, with this view.', { name: shownText(level.name) }) });
    };
    return (
      <Bench
        lab={lab}
        level={level}
        left={leftFor(level)}
        onLeave={(left, changed) => {
          // The editor goes on from what hands have done. Just leaving the Lab stores nothing.
          if (changed && route.peek() === visit) {
            draft.apply(motionOf(changed));
            keepChanges(lab, level, undefined);
          }
          const { numbers } = left.view;
          if (numbers !== level.view.numbers && route.peek() === visit)
            draft.apply([{ path: ['view', 'numbers'], value: numbers }]);
          last.current = { level: draft.level as SceneLevel, left };
        }}
        onEdit={stop}
        onSave={save}
      />
    );
  };
  const missionTab: WorkspaceProps['ownTab'] = (tryIt) => ({
    label: t('Mission'),
    field: 'mission',
    isWanted: visit.query.has('mission'),
    content(draft) {
      const mark = async (): Promise<void> =>
        navigate(markingAddress(MINE + (await autosave.saveNow(draft.json.value))));
      return <MissionTab editing={draft} proving={proving} play={tryIt} mark={mark} />;
    },
  });
  return (
    <Workspace
      model={lab.model}
      gameView={lab.gameView}
      kit={editorKit}
      level={json}
      back={{ label: t('All experiments'), href: '#/lab' }}
      onChange={(changed) => autosave.save(changed)}
      // The editor would show the scene without the changes that a reload has interrupted.
      startPlaying={!editing || hasKeptChanges()}
      play={play}
      ownTab={missionTab}
    />
  );
}
