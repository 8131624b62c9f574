import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import { type HandIn, rowsOf } from '../../games/missions.ts';
import { hasServer } from '../../platform/online/server.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { rich } from '../../ui/rich.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { restate } from '../route.ts';
import { Page } from '../screens/page.tsx';
import { ClassTable } from './class-table.tsx';
import { Inbox } from './inbox.tsx';
import './marking.css';
import { MissionBar } from './mission-bar.tsx';
import { likeliestMission, markingAddress, type OwnMission, ownMissions } from './missions.ts';
import { addToPile, type PiledHandIn, pileOf, removeFromPile } from './pile.ts';
import { useMarks } from './use-marks.ts';

const handInsOf = (pile: readonly PiledHandIn[]): HandIn[] => pile.map(({ handIn }) => handIn);

function Results({ own: { key, scene }, pile }: { own: OwnMission; pile: PiledHandIn[] }): JSX.Element {
  const marks = useMarks(scene, pile);
  const marked = pile.filter((piled) => marks.has(piled.key));
  const rows = rowsOf(
    scene,
    marked.flatMap((piled) => marks.get(piled.key) ?? []),
  );
  const remove = (piled: PiledHandIn[]): void => {
    void removeFromPile(piled);
    showToast({
      text:
        piled.length === 1
          ? t('Removed the hand-in of {student}.', { student: piled[0].handIn.student })
          : t('Removed {count} hand-ins.', { count: piled.length }),
      action: { label: t('Undo'), run: () => void addToPile(key, handInsOf(piled)) },
    });
  };
  return (
    <ClassTable
      scene={scene}
      rows={rows}
      isIncomplete={marked.length < pile.length}
      actions={({ student }, index) => (
        <Button
          icon="trash"
          label={t('Remove {student}', { student })}
          onClick={() => remove([marked[index]])}
        />
      )}
    >
      {marked.length < pile.length && (
        <progress aria-label={t('Marking')} max={pile.length} value={marked.length} />
      )}
      <Button icon="trash" onClick={() => remove(pile)}>
        {t('Clear the table')}
      </Button>
    </ClassTable>
  );
}

function Welcome({ waiting }: { waiting: PiledHandIn[] }): JSX.Element {
  if (waiting.length > 0)
    return (
      <div class="card stack">
        <p role="alert" class="problem">
          {t(
            'These hand-ins were made in “{mission}”, which is not on this device. Open your own file of that mission, or choose it above.',
            { mission: shownText(waiting[0].handIn.mission.name) },
          )}
        </p>
        <p class="muted problem" translate={false}>
          {waiting.map(({ handIn }) => handIn.student).join(', ')}
        </p>
        <div class="row">
          <Button icon="trash" onClick={() => removeFromPile(waiting)}>
            {t('Remove them')}
          </Button>
        </div>
      </div>
    );
  return (
    <div class="card stack">
      <ol class="stack marking-steps">
        <li>{t('Choose a mission, and give its link to your class.')}</li>
        <li>{t('Each student types their name, does the mission, and sends you a link or a file.')}</li>
        <li>
          {t(
            'Paste or drop them all here. Each is run again in your own copy of the mission. Nothing is uploaded.',
          )}
        </li>
      </ol>
      {hasServer.value && (
        <p class="muted">
          {rich('For a table that fills by itself during the lesson, <a>start a class</a>.', {
            a: (text) => <a href="#/friends">{text}</a>,
          })}
        </p>
      )}
    </div>
  );
}

export function MarkingPage({ missionKey }: { missionKey: string }): JSX.Element {
  const [key, setKey] = useState(missionKey);
  const drafts = saves.myLevels.list.value;
  const missions = useMemo(() => ownMissions(drafts), [drafts]);
  const own = missions.find((mission) => mission.key === key);
  const pile = pileOf(own?.key ?? '');
  const show = (chosen: string): void => {
    setKey(chosen);
    restate(markingAddress(chosen));
  };
  const choose = (chosen: string): void => {
    // It may have joined My levels only a moment ago.
    const mission = ownMissions(saves.myLevels.list.peek()).filter((each) => each.key === chosen);
    void addToPile(
      chosen,
      handInsOf(pileOf('')).filter((handIn) => likeliestMission(mission, [handIn])),
    );
    show(chosen);
  };
  const receive = (handIns: HandIn[]): Promise<number> => {
    const target = (own ?? likeliestMission(missions, handIns))?.key ?? '';
    if (target) show(target);
    return addToPile(target, handIns);
  };
  return (
    <Page title={t('Mark hand-ins')} back="#/lab">
      <div class="marking stack">
        <MissionBar missions={missions} chosen={own} onChoose={choose} />
        <Inbox onHandIns={receive} />
        {own && pile.length > 0 ? <Results own={own} pile={pile} /> : <Welcome waiting={pile} />}
      </div>
    </Page>
  );
}
