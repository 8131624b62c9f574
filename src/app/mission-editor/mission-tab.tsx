import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../core/paths.ts';
import { nearestAllowed, type Shape, type ShapeOf, shapeAt, tagsOf } from '../../core/shape.ts';
import { t } from '../../core/words.ts';
import type { MissionScene } from '../../games/missions.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Editing } from '../editor/editing.ts';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import { Form } from '../editor/form.tsx';
import { MissionSharing } from './sharing.tsx';
import './mission-tab.css';
import type { Proving } from './proving.ts';

const PATH = ['mission'];
const SWITCHES = ['inOrder', 'showsReadings', 'showsPath', 'teacherNote'];

interface MissionTabProps {
  editing: Editing;
  proving: Proving;
  play(): void;
  /** Opens the page where this mission's hand-ins are marked. */
  mark(): void;
}

function FirstGoal({ editing }: { editing: Editing }): JSX.Element {
  const { shape, json, kit, level, selection } = editing;
  const goals = shapeAt(shape, json.value, [...PATH, 'goals', 0]) as ShapeOf<'variant'>;
  const begin = (kind: unknown): void => {
    const body = selection.value[0] && valueAt(level, [...selection.value[0], 'name']);
    const mission = kit.newItem?.(level, PATH, { kind, body });
    editing.apply([
      { path: PATH, value: nearestAllowed(shapeAt(shape, json.value, PATH) as Shape, mission) },
    ]);
  };
  return (
    <>
      <p>{t('A mission gives this scene a task and a verdict. What must students do first?')}</p>
      <div class="first-goals" {...SINGLE_CLICKS}>
        {goals.options.map((option) => (
          <Button key={option.title} onClick={() => begin(tagsOf(option, goals.key)[0])}>
            {option.title}
          </Button>
        ))}
      </div>
    </>
  );
}

function proofWords(scene: MissionScene | undefined, passes: number): string {
  if (!scene) return t('Mend what is marked in red, then try the mission.');
  if (passes === 0) return t('Not proved yet. Pass it yourself, so that you know it can be done.');
  if (scene.mission.variations.length === 0) return t('Proved: you have passed it.');
  return passes === 1
    ? t('Proved for one set of numbers. Each student gets their own.')
    : t('Proved for {count} sets of numbers.', { count: passes });
}

function Proof({ editing, proving, play, mark }: MissionTabProps): JSX.Element {
  const scene = editing.valid.value as MissionScene | undefined;
  const passes = scene ? proving.passes(scene) : 0;
  const [isSharing, setSharing] = useState(false);
  const tryOthers = (): void => {
    proving.drawOtherNumbers();
    play();
  };
  return (
    <section class="mission-proof" data-proved={passes > 0}>
      <p role="status">
        <Icon name={passes > 0 ? 'check' : 'flag'} />
        {proofWords(scene, passes)}
      </p>
      <div class="row">
        {passes === 0 && (
          <Button icon="play" onClick={play}>
            {t('Try it')}
          </Button>
        )}
        {passes > 0 && scene?.mission.variations.length !== 0 && (
          <Button icon="retry" onClick={tryOthers}>
            {t('Try other numbers')}
          </Button>
        )}
        <Button icon="link" disabled={!scene} onClick={() => setSharing(true)}>
          {t('Share')}
        </Button>
        <Button icon="table" disabled={!scene} onClick={mark}>
          {t('Mark hand-ins')}
        </Button>
      </div>
      {isSharing && scene && (
        <MissionSharing scene={scene} isUnproved={passes === 0} onClose={() => setSharing(false)} />
      )}
    </section>
  );
}

/** Where a teacher turns a scene into a mission, proves it and gives it out. */
export function MissionTab(props: MissionTabProps): JSX.Element {
  const { editing } = props;
  if (!valueAt(editing.json.value, PATH)) return <FirstGoal editing={editing} />;
  return (
    <>
      <Proof {...props} />
      <Form editing={editing} paths={[[]]} shows={(name) => name === 'name'} />
      <Form
        editing={editing}
        paths={[PATH]}
        shows={(name) => !SWITCHES.includes(name)}
        opens={(name) => name === 'goals' || name === 'limits'}
      />
      <Form editing={editing} paths={[PATH]} shows={(name) => SWITCHES.includes(name)} />
      <div class="row" {...SINGLE_CLICKS}>
        <Button icon="trash" onClick={() => editing.apply([{ path: PATH, value: undefined }])}>
          {t('Remove the mission')}
        </Button>
      </div>
    </>
  );
}
