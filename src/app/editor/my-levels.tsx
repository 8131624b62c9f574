import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { levelOf, openJson, recordingOf } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import { readDocumentFile } from '../../documents/files.ts';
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
import { LevelPicture } from '../map/thumbnails.tsx';
import { remix } from '../route.ts';
import { Page } from '../screens/page.tsx';
import { saveDocument } from '../share/save-file.ts';
import { openMine } from './autosave.ts';
import { editAddress } from './editor-screen.tsx';
import './my-levels.css';
import { valueAt } from '../../core/paths.ts';
import { findProof, keepWin } from './proofs.ts';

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

async function startNew({ card, load, sandbox }: ViewEntry): Promise<void> {
  const kit = await (await load()).view.loadEditor();
  remix({ ...kit.blank(), name: freeName(`My ${card.title} ${sandbox ? 'scene' : 'level'}`) });
}

async function change({ id }: Draft, fields: object): Promise<void> {
  await saves.myLevels.save(id, { ...((await openMine(id)) as object), ...fields });
}

async function discard(draft: Draft): Promise<void> {
  await saves.myLevels.remove(draft.id);
  showToast({
    text: `Deleted “${nameOf(draft)}”.`,
    action: { label: 'Undo', run: () => void saves.myLevels.restore(draft.id) },
  });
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

function LevelCard({ draft, onRename }: { draft: Draft; onRename(): void }): JSX.Element {
  const { id, json, updated } = draft;
  const name = nameOf(draft);
  const gameId = String(valueAt(json, ['game']));
  const [model, card] = [findModel(gameId), findView(gameId)?.card];
  const opened = useMemo(() => checked(json), [updated]);
  const level = opened instanceof DocumentError ? undefined : levelOf(opened);
  const duplicate = (): unknown =>
    saves.myLevels.create({ ...(json as object), name: freeName(name.replace(/ \d+$/, '')) });
  const save = async (): Promise<void> => {
    if (opened instanceof DocumentError) showToast({ text: `Mend “${name}” first: ${opened.message}` });
    else if (level) saveDocument({ kind: 'level', level, proof: await findProof(opened.model, id, level) });
  };
  return (
    <li class="my-level" style={{ '--accent': card?.accent }}>
      <a href={editAddress(id)}>
        <span class="my-level-picture">
          {model && level ? (
            <LevelPicture model={model} level={() => level} version={`${updated}`} />
          ) : (
            'Needs mending'
          )}
        </span>
        <strong>{name}</strong>
        <span class="muted">{[card?.title, EDITED.format(updated)].filter(Boolean).join(' · ')}</span>
      </a>
      <div class="my-level-buttons">
        <Button icon="edit" label={`Rename ${name}`} onClick={onRename} />
        <Button icon="copy" label={`Duplicate ${name}`} onClick={duplicate} />
        <Button icon="download" label={`Export ${name}`} onClick={save} />
        <Button icon="trash" label={`Delete ${name}`} onClick={() => discard(draft)} />
      </div>
    </li>
  );
}

function Deleted(): JSX.Element | null {
  const drafts = saves.myLevels.deleted.value;
  if (drafts.length === 0) return null;
  return (
    <details class="form-section">
      <summary>Deleted in the last 30 days ({drafts.length})</summary>
      <ul class="deleted-levels">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Button
              icon="undo"
              label={`Restore ${nameOf(draft)}`}
              onClick={() => saves.myLevels.restore(draft.id)}
            />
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
  const drafts = saves.myLevels.list.value;
  const importFile = async (file: File): Promise<void> => {
    try {
      const opened = await readDocumentFile(file, models);
      const level = levelOf(opened);
      keepWin(await saves.myLevels.create(level), recordingOf(opened));
      setRefusal('');
      showToast({ text: `Imported “${level.name}”.` });
    } catch (error) {
      setRefusal(`${file.name}: ${(error as Error).message}`);
    }
  };
  const importButton = (
    <Button icon="open" onClick={() => pickFile(importFile)}>
      Import
    </Button>
  );
  return (
    <Page title="My levels" aside={importButton}>
      {refusal && (
        <p role="alert" class="card problem">
          {refusal}
        </p>
      )}
      <ul class="new-levels">
        {views.map((entry) => (
          <li key={entry.card.id} style={{ '--accent': entry.card.accent }}>
            <button type="button" onClick={() => startNew(entry)}>
              <Icon name="plus" />
              New {entry.card.title} {entry.sandbox ? 'scene' : 'level'}
            </button>
          </li>
        ))}
      </ul>
      {drafts.length === 0 && (
        <p class="muted no-levels">
          Nothing here yet. Start a new level, or pause any level and choose Remix. Your work is saved in this
          browser as you go.
        </p>
      )}
      <ul class="my-levels">
        {drafts.map((draft) => (
          <LevelCard key={draft.id} draft={draft} onRename={() => setRenaming(draft)} />
        ))}
      </ul>
      <Deleted />
      {renaming && <Rename draft={renaming} onClose={() => setRenaming(undefined)} />}
    </Page>
  );
}
