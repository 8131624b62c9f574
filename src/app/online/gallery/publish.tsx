import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelBase } from '../../../core/level.ts';
import { valueAt } from '../../../core/paths.ts';
import { type GameDocument, levelOf, recordingOf } from '../../../documents/document.ts';
import { type MissionScene, missionFingerprint } from '../../../games/missions.ts';
import { catalog } from '../../../games/models.ts';
import { findView } from '../../../games/views.ts';
import { client } from '../../../platform/online/index.ts';
import { saves } from '../../../platform/storage/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Labelled } from '../../../ui/labelled.tsx';
import { navigate } from '../../route.ts';
import { itemAddress } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { Question } from '../dialogs.tsx';
import { jsonOf } from '../sending.ts';
import { loadMyItems } from './my-items.ts';
import { Words } from './parts.tsx';
import { galleryLevelId, seenLevels } from './seen.ts';

interface PublishProps {
  document: GameDocument;
  /** Of a mission: an attempt that passes it. */
  attempt?: object;
  onClose(): void;
}

type Choice = { id: string; title: string };

function Select({
  label,
  choices,
  value,
  onChoose,
}: {
  label: string;
  choices: Choice[];
  value: string;
  onChoose(id: string): void;
}): JSX.Element {
  return (
    <Labelled label={label}>
      {(links) => (
        <select {...links} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
          {choices.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A copy keeps no trace of its source, so the maker chooses among what they have opened and its namesakes. */
function sourcesOf({ game, name }: LevelBase): Choice[] {
  const namesakes = catalog.filter(
    ({ model, shipped }) => model.game.id === game && name.includes(shipped.source.name),
  );
  return [
    ...seenLevels().flatMap((seen) => (seen.game === game ? { id: seen.level, title: seen.title } : [])),
    ...namesakes.map(({ id, shipped }) => ({ id, title: shipped.source.name })),
  ];
}

function PublishDialog({ document, attempt, onClose }: PublishProps): JSX.Element {
  const level = levelOf(document);
  const answer = useAnswer(loadMyItems, []);
  const mine = (answer.value ?? []).filter(({ game }) => game === level.game);
  const sources = sourcesOf(level).filter(
    (source) => !mine.some(({ id }) => galleryLevelId(id) === source.id),
  );
  const [chosen, setChosen] = useState<{ replaces?: string; source?: string; description?: string }>({});
  const replaces = chosen.replaces ?? mine.find(({ title }) => title === level.name.trim())?.id ?? '';
  const source = chosen.source ?? sources.find(({ title }) => level.name.includes(title))?.id ?? '';
  const description = chosen.description ?? mine.find(({ id }) => id === replaces)?.description ?? '';
  const publish = async (): Promise<void> => {
    const body = { document: jsonOf(document), attempt, description };
    const { id } = await (replaces
      ? client.call('updateItem', { item: replaces, body })
      : client.callAsPlayer('publish', { body: { ...body, remixOf: source || undefined } }));
    navigate(itemAddress(id));
  };
  return (
    <Question
      title={`Publish “${level.name}”`}
      yes={replaces ? 'Update it' : 'Publish'}
      onYes={publish}
      onClose={onClose}
    >
      <p class="muted">
        Anyone on this server can then play and remix it. They see your made-up name. Keep real names and
        addresses out of it.
      </p>
      <Words
        label="What it is about, if you like"
        value={description}
        onInput={(typed) => setChosen({ ...chosen, description: typed })}
      />
      {answer.problem && <AnswerStatus answer={answer} />}
      {mine.length > 0 && (
        <Select
          label="In place of"
          choices={[{ id: '', title: 'Nothing: it is a new one' }, ...mine]}
          value={replaces}
          onChoose={(id) => setChosen({ ...chosen, replaces: id })}
        />
      )}
      {replaces && <p class="muted">If it now plays differently, its board starts again.</p>}
      {!replaces && sources.length > 0 && (
        <Select
          label="A remix of"
          choices={[{ id: '', title: 'Nothing: it is all mine' }, ...sources]}
          value={source}
          onChoose={(id) => setChosen({ ...chosen, source: id })}
        />
      )}
    </Question>
  );
}

/** Any pass of this mission that is stored in this browser. */
function passOf(scene: MissionScene): object | undefined {
  const prefix = `${missionFingerprint(scene)}/`;
  const [key, work] =
    [...saves.missionWork.values.value].find(([name, { pass }]) => pass && name.startsWith(prefix)) ?? [];
  const { changes, measurements } = Object(work?.pass);
  return key ? { seed: Number(key.slice(prefix.length)), changes, measurements } : undefined;
}

/** In Share. A level needs its winning run, and a mission a pass; a Lab scene needs neither. */
export function Publish({ document }: { document: GameDocument; onClose?(): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const level = levelOf(document);
  const isMission = valueAt(level, ['mission']) !== undefined;
  const attempt = isMission ? passOf(level as MissionScene) : undefined;
  const isProved = isMission ? attempt : findView(level.game)?.sandbox || recordingOf(document);
  return (
    <div class="shorten">
      <Button disabled={!isProved} onClick={() => setOpen(true)}>
        Publish…
      </Button>
      <small class="muted">
        {isProved
          ? 'That puts it in the gallery, for everyone on this server.'
          : 'The gallery takes it only with the proof that it can be done.'}
      </small>
      {isOpen && <PublishDialog document={document} attempt={attempt} onClose={() => setOpen(false)} />}
    </div>
  );
}
