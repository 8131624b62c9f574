import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { EditorKit } from '../../games/editor-contract.ts';
import type { SceneLevel, SceneView } from '../../games/scene-contract.ts';
import { saves } from '../../platform/storage/index.ts';
import { showToast } from '../../ui/toasts.tsx';
import { Autosave } from '../editor/autosave.ts';
import { Workspace, type WorkspaceProps } from '../editor/workspace.tsx';
import { Bench, type BenchProps } from './bench.tsx';
import type { Lab } from './experiment.ts';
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
  const last = useRef<{ sceneView: SceneView; left: BenchProps['left'] } | undefined>(undefined);
  const play: WorkspaceProps['play'] = (played, stop, draft) => {
    const level = played as SceneLevel;
    const save = (view: SceneView): void => {
      draft.apply([{ path: ['view'], value: view }]);
      autosave.save(draft.json.value);
      if (!saves.problem.value) showToast({ text: `“${level.name}” is in My levels, with this view.` });
    };
    return (
      <Bench
        lab={lab}
        level={level}
        // A view typed into the editor outranks the one that the bench was left with.
        left={dequal(last.current?.sceneView, level.view) ? last.current?.left : undefined}
        onLeave={(left) => {
          last.current = { sceneView: (draft.level as SceneLevel).view, left };
        }}
        onEdit={stop}
        onSave={save}
      />
    );
  };
  return (
    <Workspace
      model={lab.model}
      gameView={lab.gameView}
      kit={editorKit}
      level={json}
      back={{ label: 'All experiments', href: '#/lab' }}
      onChange={(changed) => autosave.save(changed)}
      startPlaying={!editing}
      play={play}
    />
  );
}
