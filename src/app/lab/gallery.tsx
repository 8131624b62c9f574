import type { JSX } from 'preact';
import { type CatalogEntry, catalogOf, loadLevel } from '../../core/catalog.ts';
import { shownText, t } from '../../core/words.ts';
import { withWorkLimit } from '../../core/work.ts';
import type { SceneKit, SceneLevel } from '../../games/scene-contract.ts';
import { pickFile } from '../../platform/files.ts';
import { inSlices } from '../../platform/slices.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Playfield } from '../field/playfield.ts';
import { keepHistory } from '../inspector/history-keeper.ts';
import { Painter } from '../inspector/painter.ts';
import { LevelPicture } from '../map/thumbnails.tsx';
import { OPENED_TYPES, openFile } from '../open-file.ts';
import { Page } from '../screens/page.tsx';
import { inspectScene, type Lab } from './experiment.ts';
import './gallery.css';
import type { MissionScene } from '../../games/missions.ts';
import { knownStudents, workOf } from './mission/worksheet.ts';
import { TABLE_ADDRESS, usePastedTables } from './table-address.ts';

/** A picture is taken after this much play, or when a longer trail is complete. */
const PICTURE_SECONDS = { onEarth: 3.7, inSpace: 8.5 };
/** Bodies times ticks: what a picture may cost. */
const MOST_BODY_TICKS = 250_000;
/** The picture is taken early, at a tick that would hold the page up for more than about 50 ms. */
const MOST_TICK_WORK = 1e7;

/** Runs the scene for a while, and paints it with its trails and overlays. */
async function paintMidRun(playfield: Playfield, kit: SceneKit): Promise<void> {
  const inspection = inspectScene(playfield, kit);
  const painter = Object.assign(new Painter(inspection), { miniature: true });
  keepHistory(playfield, inspection);
  const seconds =
    PICTURE_SECONDS[inspection.laws.gravity > 0 || inspection.laws.coulomb > 0 ? 'inSpace' : 'onEarth'];
  const wanted = Math.max(
    seconds * inspection.ticksPerSecond,
    (playfield.run.level as SceneLevel).view.trail / playfield.secondsPerTick,
  );
  const ticks = Math.min(wanted, MOST_BODY_TICKS / inspection.bodies.count);
  function* steps(): Generator<void> {
    const step = (): boolean => {
      playfield.step({});
      return playfield.run.tick < ticks && playfield.run.status.phase === 'playing';
    };
    while (withWorkLimit(MOST_TICK_WORK, step, () => false)) yield;
  }
  await inSlices(steps());
  inspection.show('grid', false);
  playfield.paint('watch', 0);
  painter.dispose();
}

/** By whoever last did a mission here. */
function isPassed(entry: CatalogEntry): boolean {
  const [student] = entry.world.kind === 'mission' ? knownStudents() : [];
  return Boolean(student && workOf(loadLevel(entry) as MissionScene, student)?.pass);
}

function Preset({ entry, kit }: { entry: CatalogEntry; kit: SceneKit }): JSX.Element {
  const { slug, source } = entry.shipped;
  return (
    <li>
      <a class="preset" href={`#/lab/${slug}`}>
        <LevelPicture
          model={entry.model}
          level={() => kit.miniature(loadLevel(entry) as SceneLevel)}
          version={slug}
          paint={(playfield) => paintMidRun(playfield, kit)}
        />
        {isPassed(entry) && (
          <span class="passed">
            <Icon name="check" /> {t('Passed')}
          </span>
        )}
        <strong>{shownText(source.name)}</strong>
        <span class="muted">{shownText(source.hint ?? '')}</span>
      </a>
    </li>
  );
}

export function Gallery({ lab: { model, kit } }: { lab: Lab }): JSX.Element {
  const entries = catalogOf(model);
  usePastedTables();
  const worlds = model.worlds.toSorted((a, b) => Number(b.kind === 'mission') - Number(a.kind === 'mission'));
  const opener = (
    <Button icon="open" label={t('Open a file')} onClick={() => pickFile(openFile, OPENED_TYPES)} />
  );
  return (
    <Page title={t('Lab')} aside={opener}>
      <section class="shelf">
        <div class="row shelf-title">
          <h2>{t('Build your own')}</h2>
          <Button href="#/edit">{t('My levels')}</Button>
        </div>
        <ul class="starters">
          {kit.starters.map(({ slug, label, units }) => (
            <li key={slug}>
              <a href={`#/lab/new/${slug}`}>
                <Icon name="plus" />
                <span>
                  <strong>{label}</strong>
                  <span class="muted">{units}</span>
                </span>
              </a>
            </li>
          ))}
          <li>
            <a href="#/lab/new/satellite?mission">
              <Icon name="flag" />
              <span>
                <strong>{t('A mission for my class')}</strong>
                <span class="muted">{t('With goals, locks and a verdict')}</span>
              </span>
            </a>
          </li>
          <li>
            <a href={TABLE_ADDRESS}>
              <Icon name="table" />
              <span>
                <strong>{t('From a table')}</strong>
                <span class="muted">{t('Paste from a spreadsheet')}</span>
              </span>
            </a>
          </li>
        </ul>
      </section>
      {worlds.map((world) => (
        <section key={world.name} class="shelf">
          <div class="row shelf-title">
            <h2>{world.name}</h2>
            {world === worlds[0] && <Button href="#/mark">{t('Mark hand-ins')}</Button>}
          </div>
          <p class="muted">{world.idea}</p>
          <ul class="presets">
            {entries
              .filter((entry) => entry.world === world)
              .map((entry) => (
                <Preset key={entry.id} entry={entry} kit={kit} />
              ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}
