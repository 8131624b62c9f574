import type { JSX } from 'preact';
import { shownText, t } from '../../core/words.ts';
import { type HandIn, type ReceivedHandIn, readHandIns } from '../../games/missions.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { navigate, type Route, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import type { Watched } from './class-table.tsx';
import { readHandInFile } from './inbox.tsx';
import { MarkingPage } from './marking-page.tsx';
import { likeliestMission, markingAddress, ownMissions } from './missions.ts';
import { addToPile } from './pile.ts';

/** Hand-ins that came as this address, or as a file that was opened on another screen. */
async function arrivals({ path, state }: Route): Promise<ReceivedHandIn[]> {
  const { file } = (state ?? {}) as { file?: File };
  if (file) return readHandInFile(file);
  return path.length > 1 ? readHandIns(location.hash) : [];
}

/** Returns the key of the mission whose pile they have joined. */
async function pileUp(handIns: HandIn[]): Promise<string> {
  const key = likeliestMission(ownMissions(saves.myLevels.list.peek()), handIns)?.key ?? '';
  await addToPile(key, handIns);
  return key;
}

/** A student is sure to try their own link, and must not think that this has handed it in. */
function WhoAreYou({ handIns }: { handIns: HandIn[] }): JSX.Element {
  const [{ student, mission }] = handIns;
  const mark = async (): Promise<void> => navigate(markingAddress(await pileUp(handIns)), { replace: true });
  return (
    <Page title={t('A hand-in')} back="#/lab" narrow>
      <div class="card stack">
        <p class="problem">
          <strong>
            {t('This is the work of {student} in “{mission}”.', {
              student,
              mission: shownText(mission.name),
            })}
          </strong>
        </p>
        <p>
          {t(
            'If it is yours, it works. Now send the link or file to your teacher: opening it here has not done that.',
          )}
        </p>
        <div class="row">
          <Button primary onClick={mark}>
            {t('I am the teacher: mark it')}
          </Button>
        </div>
      </div>
    </Page>
  );
}

export const loadScreen: ScreenLoader = async (route) => {
  const { watched } = (route.state ?? {}) as Partial<Watched>;
  if (watched) {
    const { scene, ...run } = watched;
    const back = { label: t('Back to the table'), onClick: () => history.back() };
    return (await import('../lab/mission/index.tsx')).missionScreen(scene, { kind: 'watch', ...run, back });
  }
  const [received] = await Promise.all([arrivals(route), saves.myLevels.table.load(), saves.handIns.load()]);
  const handIns = received.map((each) => {
    if ('problem' in each) throw new NotFound(each.label ? `${each.label}: ${each.problem}` : each.problem);
    return each.handIn;
  });
  const screen = { title: t('Mark hand-ins'), accent: findView('lab')?.card.accent };
  if (handIns.length > 0 && saves.handIns.values.peek().size === 0)
    return { ...screen, content: <WhoAreYou handIns={handIns} /> };
  const missionKey = handIns.length > 0 ? await pileUp(handIns) : (route.query.get('mission') ?? '');
  if (handIns.length > 0) restate(markingAddress(missionKey), null);
  return { ...screen, content: <MarkingPage missionKey={missionKey} /> };
};
