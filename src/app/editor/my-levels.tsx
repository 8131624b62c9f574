import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
import { formatDate } from '../../core/locale.ts';
import { t, tIn } from '../../core/words.ts';
import { levelOf, openJson, recordingOf } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import { readDocumentFile } from '../../documents/files.ts';
import type { EditorKit } from '../../games/editor-contract.ts';
import { findModel, models } from '../../games/models.ts';
import { findView, type ViewEntry, views } from '../../games/views.ts';
import { pickFile } from '../../platform/files.ts';
import type { Draft } from '../../platform/storage/drafts.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Labelled } from '../../ui/labelled.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { LevelPicture, Thumbnail } from '../map/thumbnails.tsx';
import { remix } from '../route.ts';
import { Page } from '../screens/page.tsx';
import { saveDocument } from '../share/save-file.ts';
import { openMine } from './autosave.ts';
import { editAddress, proofs } from './editor-screen.tsx';
import { examples } from './examples.ts';
import { nameOf, newNameFor, shownNameOf } from './names.ts';
import './my-levels.css';
import type { LevelBase } from '../../core/level.ts';
import { valueAt } from '../../core/paths.ts';
import { SINGLE_CLICKS } from './focus.ts';

const NAME_LENGTH = 80;

/** The first of "Stem", "Stem 2", … that no level has. */
function freeName(stem: string): string {
  const taken = new Set(saves.myLevels.list.value.map(({ json }) => nameOf(json)));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : '';
    // The pattern drops half an emoji left by the cut.
    const name = stem.slice(0, NAME_LENGTH - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix;
    if (!taken.has(name)) return name;
  }
}

async function startNew({ card }: ViewEntry): Promise<void> {
  const kit = await kitOf(card.id);
  remix({ ...kit.blank(), name: freeName(newNameFor(card.id)) });
}

function startFrom(entry: CatalogEntry, name: string): void {
  remix({ ...loadLevel(entry), name: freeName(name) });
}

function Examples(): JSX.Element {
  return (
    <section class="stack">
      <h2>{t('Remix an example')}</h2>
      <ul class="examples" {...SINGLE_CLICKS}>
        {examples.map(({ entry, name, idea }) => {
          const card = findView(entry.model.game.id)?.card;
          return (
            <li key={entry.id} style={{ '--accent': card?.accent }}>
              <button type="button" onClick={() => startFrom(entry, name)}>
                <span class="my-level-picture">
                  <Thumbnail entry={entry} />
                </span>
                <small>{card?.title}</small>
                <strong>{shownNameOf(entry.shipped.source)}</strong>
                <span class="muted">{idea}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

async function change({ id }: Draft, fields: object): Promise<void> {
  await saves.myLevels.save(id, { ...((await openMine(id)) as object), ...fields });
}

function Rename({ draft, onClose }: { draft: Draft; onClose(): void }): JSX.Element {
  const [name, setName] = useState(shownNameOf(draft.json));
  const error =
    name.trim().length > NAME_LENGTH
      ? t('must be at most {max} characters long', { max: NAME_LENGTH })
      : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (error) return;
    if (name !== shownNameOf(draft.json)) void change(draft, { name: nameOf({ name: name.trim() }) });
    (event.currentTarget as Element).closest('dialog')?.close();
  };
  return (
    <Dialog title={t('Rename')} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Labelled label={t('Name')} error={error}>
          {(links) => (
            <input
              {...links}
              autofocus
              autocomplete="off"
              value={name}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Labelled>
        <button type="submit" class="button primary">
          {t('Rename')}
        </button>
      </form>
    </Dialog>
  );
}

function checked(json: unknown): ReturnType<typeof openJson> | DocumentError {
  try {
    return openJson(json, models);
  } catch (error) {
    if (error instanceof DocumentError) return error;
    throw error;
  }
}

async function kitOf(gameId: string): Promise<EditorKit> {
  return (await (findView(gameId) as ViewEntry).load()).view.loadEditor();
}

interface CardProps {
  draft: Draft;
  /** It stays in its place, so that no other level slides under the pointer. */
  isDeleted: boolean;
  /** It was the last to be deleted or restored, by a button that is now gone. */
  takesFocus: boolean;
  onRename(): void;
  onDelete(): void;
  onRestore(): void;
}

function LevelCard({ draft, isDeleted, takesFocus, onRename, onDelete, onRestore }: CardProps): JSX.Element {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (takesFocus)
      item.current?.querySelector<HTMLElement>(isDeleted ? '.my-level-undo button' : 'a')?.focus();
  }, [takesFocus, isDeleted]);
  const { id, json, updated } = draft;
  const name = shownNameOf(json);
  const gameId = String(valueAt(json, ['game']));
  const [model, card] = [findModel(gameId), findView(gameId)?.card];
  const opened = useMemo(() => checked(json), [updated]);
  const level = opened instanceof DocumentError ? undefined : levelOf(opened);
  const duplicate = (): unknown =>
    saves.myLevels.create({ ...(json as object), name: freeName(nameOf(json).replace(/ \d+$/, '')) });
  const save = async (): Promise<void> => {
    if (opened instanceof DocumentError)
      showToast({ text: t('Fix “{name}” first: {problem}', { name, problem: opened.message }) });
    else if (level) {
      const hasGoal = !(await kitOf(gameId)).missingGoal?.(level);
      saveDocument({
        kind: 'level',
        level,
        proof: hasGoal ? await proofs.find(opened.model, level) : undefined,
      });
    }
  };
  const still = async (whole: LevelBase): Promise<LevelBase> => (await kitOf(gameId)).still?.(whole) ?? whole;
  return (
    <li ref={item} class="my-level" style={{ '--accent': card?.accent }}>
      <a href={editAddress(id)} inert={isDeleted}>
        <span class="my-level-picture">
          {model && level ? (
            <LevelPicture model={model} level={() => still(level)} version={`${updated}`} />
          ) : (
            t('Needs fixing')
          )}
        </span>
        <strong>{name}</strong>
        <span class="muted">
          {[card?.title, formatDate(updated, { dateStyle: 'medium', timeStyle: 'short' })]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </a>
      <div class="my-level-buttons" inert={isDeleted}>
        <Button icon="edit" label={t('Rename {name}', { name })} onClick={onRename} />
        <Button icon="copy" label={t('Duplicate {name}', { name })} onClick={duplicate} />
        <Button icon="download" label={t('Save {name} as a file', { name })} onClick={save} />
        <Button icon="trash" label={t('Delete {name}', { name })} onClick={onDelete} />
      </div>
      {isDeleted && (
        <p class="my-level-undo">
          {tIn('level', 'Deleted')}
          <Button icon="undo" label={t('Undo deleting {name}', { name })} onClick={onRestore}>
            {t('Undo')}
          </Button>
        </p>
      )}
    </li>
  );
}

function Deleted({ onRestore }: { onRestore(draft: Draft): void }): JSX.Element | null {
  const drafts = saves.myLevels.deleted.value;
  if (drafts.length === 0) return null;
  return (
    <details class="form-section">
      <summary>{t('Deleted in the last 30 days ({count})', { count: drafts.length })}</summary>
      <ul class="deleted-levels" {...SINGLE_CLICKS}>
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Button
              icon="undo"
              label={t('Restore {name}', { name: shownNameOf(draft.json) })}
              onClick={() => onRestore(draft)}
            />
            <span>{shownNameOf(draft.json)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function MyLevels(): JSX.Element {
  const [renaming, setRenaming] = useState<Draft>();
  const [refusal, setRefusal] = useState('');
  const [focusedId, setFocusedId] = useState<string>();
  /** Deleting changes a level's date, so those deleted here keep their place by the date before. */
  const datesBefore = useMemo(() => new Map<string, number>(), []);
  const deletedHere = saves.myLevels.deleted.value.filter(({ id }) => datesBefore.has(id));
  const drafts = [...saves.myLevels.list.value, ...deletedHere]
    .map((draft) => ({ draft, date: datesBefore.get(draft.id) ?? draft.updated }))
    .sort((a, b) => b.date - a.date);
  const discard = ({ id }: Draft, date: number): void => {
    datesBefore.set(id, date);
    setFocusedId(id);
    void saves.myLevels.remove(id);
  };
  const restore = ({ id }: Draft): void => {
    setFocusedId(id);
    void saves.myLevels.restore(id);
  };
  const importFile = async (file: File): Promise<void> => {
    try {
      const opened = await readDocumentFile(file, models);
      const level = levelOf(opened);
      await saves.myLevels.create(level);
      await proofs.keep(opened.model, recordingOf(opened));
      setRefusal('');
      showToast({ text: t('Added “{name}”.', { name: shownNameOf(level) }) });
    } catch (error) {
      setRefusal(`${file.name}: ${(error as Error).message}`);
    }
  };
  const importButton = (
    <Button icon="open" label={t('Add a file')} onClick={() => pickFile(importFile)}>
      <span class="add-file-words">{t('Add a file')}</span>
    </Button>
  );
  return (
    <Page title={t('My levels')} aside={importButton}>
      {refusal && (
        <p role="alert" class="card problem">
          {refusal}
        </p>
      )}
      <ul class="new-levels" {...SINGLE_CLICKS}>
        {views.map((entry) => (
          <li key={entry.card.id} style={{ '--accent': entry.card.accent }}>
            <button type="button" onClick={() => startNew(entry)}>
              <Icon name="plus" />
              {entry.sandbox ? t('New Lab scene') : t('New {game} level', { game: entry.card.title })}
            </button>
          </li>
        ))}
      </ul>
      <ul class="my-levels" {...SINGLE_CLICKS}>
        {drafts.map(({ draft, date }) => (
          <LevelCard
            key={draft.id}
            draft={draft}
            isDeleted={deletedHere.includes(draft)}
            takesFocus={draft.id === focusedId}
            onRename={() => setRenaming(draft)}
            onDelete={() => discard(draft, date)}
            onRestore={() => restore(draft)}
          />
        ))}
      </ul>
      <Examples />
      <p class="muted">
        {t('You can also pause any level and choose Remix. Your work saves itself, in this browser.')}
      </p>
      <Deleted onRestore={restore} />
      {renaming && <Rename draft={renaming} onClose={() => setRenaming(undefined)} />}
    </Page>
  );
}
