import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CatalogEntry, loadLevel } from '../../core/catalog.ts';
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
import './my-levels.css';
import type { LevelBase } from '../../core/level.ts';
import { valueAt } from '../../core/paths.ts';
import { SINGLE_CLICKS } from './focus.ts';

const NAME_LENGTH = 80;
const EDITED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function nameOf({ json }: Draft): string {
  return String(valueAt(json, ['name']) || 'Untitled');
}

/** The first of "Stem", "Stem 2", … that no level has. */
function freeName(stem: string): string {
  const taken = new Set(saves.myLevels.list.value.map(nameOf));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : '';
    // The pattern drops half an emoji left by the cut.
    const name = stem.slice(0, NAME_LENGTH - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix;
    if (!taken.has(name)) return name;
  }
}

async function startNew({ card, sandbox }: ViewEntry): Promise<void> {
  const kit = await kitOf(card.id);
  remix({ ...kit.blank(), name: freeName(`My ${card.title} ${sandbox ? 'scene' : 'level'}`) });
}

function startFrom(entry: CatalogEntry): void {
  remix({ ...loadLevel(entry), name: freeName(`My ${entry.shipped.source.name}`) });
}

function Examples(): JSX.Element {
  return (
    <section class="stack">
      <h2>Remix an example</h2>
      <ul class="examples" {...SINGLE_CLICKS}>
        {examples.map(({ entry, idea }) => {
          const card = findView(entry.model.game.id)?.card;
          return (
            <li key={entry.id} style={{ '--accent': card?.accent }}>
              <button type="button" onClick={() => startFrom(entry)}>
                <span class="my-level-picture">
                  <Thumbnail entry={entry} />
                </span>
                <small>{card?.title}</small>
                <strong>{entry.shipped.source.name}</strong>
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
  const [name, setName] = useState(nameOf(draft));
  const error =
    name.trim().length > NAME_LENGTH ? `must be at most ${NAME_LENGTH} characters long` : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (error) return;
    void change(draft, { name: name.trim() || 'Untitled' });
    (event.currentTarget as Element).closest('dialog')?.close();
  };
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Labelled label="Name" error={error}>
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
          Rename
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
  const name = nameOf(draft);
  const gameId = String(valueAt(json, ['game']));
  const [model, card] = [findModel(gameId), findView(gameId)?.card];
  const opened = useMemo(() => checked(json), [updated]);
  const level = opened instanceof DocumentError ? undefined : levelOf(opened);
  const duplicate = (): unknown =>
    saves.myLevels.create({ ...(json as object), name: freeName(name.replace(/ \d+$/, '')) });
  const save = async (): Promise<void> => {
    if (opened instanceof DocumentError) showToast({ text: `Fix “${name}” first: ${opened.message}` });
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
            'Needs fixing'
          )}
        </span>
        <strong>{name}</strong>
        <span class="muted">{[card?.title, EDITED.format(updated)].filter(Boolean).join(' · ')}</span>
      </a>
      <div class="my-level-buttons" inert={isDeleted}>
        <Button icon="edit" label={`Rename ${name}`} onClick={onRename} />
        <Button icon="copy" label={`Duplicate ${name}`} onClick={duplicate} />
        <Button icon="download" label={`Save ${name} as a file`} onClick={save} />
        <Button icon="trash" label={`Delete ${name}`} onClick={onDelete} />
      </div>
      {isDeleted && (
        <p class="my-level-undo">
          Deleted
          <Button icon="undo" label={`Undo deleting ${name}`} onClick={onRestore}>
            Undo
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
      <summary>Deleted in the last 30 days ({drafts.length})</summary>
      <ul class="deleted-levels" {...SINGLE_CLICKS}>
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Button icon="undo" label={`Restore ${nameOf(draft)}`} onClick={() => onRestore(draft)} />
            <span>{nameOf(draft)}</span>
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
      showToast({ text: `Added “${level.name}”.` });
    } catch (error) {
      setRefusal(`${file.name}: ${(error as Error).message}`);
    }
  };
  const importButton = (
    <Button icon="open" onClick={() => pickFile(importFile)}>
      Add a file
    </Button>
  );
  return (
    <Page title="My levels" aside={importButton}>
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
              New {entry.card.title} {entry.sandbox ? 'scene' : 'level'}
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
        You can also pause any level and choose Remix. Your work saves itself, in this browser.
      </p>
      <Deleted onRestore={restore} />
      {renaming && <Rename draft={renaming} onClose={() => setRenaming(undefined)} />}
    </Page>
  );
}
