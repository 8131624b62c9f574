import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CatalogEntry } from '../../../core/catalog.ts';
import { valueAt } from '../../../core/paths.ts';
import { shownText, storedText, t, tIn } from '../../../core/words.ts';
import { levelOf, openJson } from '../../../documents/document.ts';
import { catalog, models } from '../../../games/models.ts';
import { findView, views } from '../../../games/views.ts';
import { client } from '../../../platform/online/index.ts';
import type { Draft } from '../../../platform/storage/drafts.ts';
import { saves } from '../../../platform/storage/index.ts';
import { Thumbnail } from '../../map/thumbnails.tsx';
import { Question } from '../dialogs.tsx';
import { Pills } from '../frame.tsx';
import { LevelSelect } from '../level-select.tsx';

const MINE = 'mine';

/** An experiment has nothing to hand in, and a match is not one student's. */
const settable = catalog.filter(({ world }) => world.kind !== 'preset' && world.kind !== 'versus');
const shelfOf = (gameId: string): CatalogEntry[] => settable.filter(({ model }) => model.game.id === gameId);

const SHELVES = views
  .filter(({ card }) => shelfOf(card.id).length > 0)
  .toSorted((a, b) => Number(b.sandbox) - Number(a.sandbox))
  .map(({ card, sandbox }) => ({ id: card.id, label: sandbox ? t('Missions') : card.title }));

function isSettable({ json }: Draft): boolean {
  return !findView(String(valueAt(json, ['game'])))?.sandbox || valueAt(json, ['mission']) !== undefined;
}

/** A mission's note for teachers holds the answers. */
function forStudents({ json }: Draft): object {
  const level = levelOf(openJson(json, models));
  const mission = valueAt(level, ['mission']);
  return mission ? { ...level, mission: { ...mission, teacherNote: '' } } : level;
}

/** Chooses a mission or level for a class: a shipped one, or one of the teacher's own. */
export function SetWork({
  group,
  onSet,
  onClose,
}: {
  group: string;
  onSet(): void;
  onClose(): void;
}): JSX.Element {
  const [shelf, setShelf] = useState(SHELVES[0].id);
  const [picked, setPicked] = useState<string>();
  const drafts = saves.myLevels.list.value.filter(isSettable);
  const entries = shelfOf(shelf);
  const entry: CatalogEntry | undefined = entries.find(({ id }) => id === picked) ?? entries[0];
  const draft = drafts.find(({ id }) => id === picked) ?? drafts[0];
  const set = async (): Promise<void> => {
    const body = entry ? { level: entry.id } : { document: forStudents(draft) };
    await client.call('assign', { group, body });
    onSet();
  };
  return (
    <Question title={t('Set work')} yes={t('Set it')} onYes={set} onClose={onClose}>
      <Pills
        label={tIn('source', 'From')}
        choices={drafts.length > 0 ? [...SHELVES, { id: MINE, label: t('My own') }] : SHELVES}
        chosen={shelf}
        onChoose={setShelf}
      />
      {entry ? (
        <>
          <LevelSelect entries={entries} chosen={entry} onChoose={({ id }) => setPicked(id)} />
          <div class="work-preview">
            <span class="board-picture">
              <Thumbnail entry={entry} />
            </span>
            <p class="muted">
              {entry.world.kind === 'mission' ? shownText(entry.shipped.source.hint ?? '') : entry.world.idea}
            </p>
          </div>
        </>
      ) : (
        <>
          <select
            class="level-select"
            aria-label={t('Level')}
            value={draft?.id}
            onChange={({ currentTarget }) => setPicked(currentTarget.value)}
          >
            {drafts.map(({ id, json }) => (
              <option key={id} value={id}>
                {shownText(String(valueAt(json, ['name']) || storedText('Untitled')))}
              </option>
            ))}
          </select>
          <p class="muted">{t('The class gets a copy of it as it is now.')}</p>
        </>
      )}
    </Question>
  );
}
