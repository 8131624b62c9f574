import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelBase } from '../../../core/level.ts';
import { valueAt } from '../../../core/paths.ts';
import { shownText, t } from '../../../core/words.ts';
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

/** A maker may have kept the title as it is stored, or as it was shown to them. */
const isNamedAfter = (name: string, title: string): boolean =>
  name.includes(title) || name.includes(shownText(title));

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
              {shownText(title)}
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
    ({ model, shipped }) => model.game.id === game && isNamedAfter(name, shipped.source.name),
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
  const source = chosen.source ?? sources.find(({ title }) => isNamedAfter(level.name, title))?.id ?? '';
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
      title={t('Publish “{level}”', { level: shownText(level.name) })}
      yes={replaces ? t('Update it') : t('Publish')}
      onYes={publish}
      onClose={onClose}
    >
      <p class="muted">
        {t(
          'Anyone on this server can then play and remix it. They see your made-up name. Keep real names and addresses out of it.',
        )}
      </p>
      <Words
        label={t('What it is about, if you like')}
        value={description}
        onInput={(typed) => setChosen({ ...chosen, description: typed })}
      />
      {answer.problem && <AnswerStatus answer={answer} />}
      {mine.length > 0 && (
        <Select
          label={t('In place of')}
          choices={[{ id: '', title: t('Nothing: it is a new one') }, ...mine]}
          value={replaces}
          onChoose={(id) => setChosen({ ...chosen, replaces: id })}
        />
      )}
      {replaces && <p class="muted">{t('If it now plays differently, its board starts again.')}</p>}
      {!replaces && sources.length > 0 && (
        <Select
          label={t('A remix of')}
          choices={[{ id: '', title: t('Nothing: it is all mine') }, ...sources]}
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
        {t('Publish…')}
      </Button>
      <small class="muted">
        {isProved
          ? t('That puts it in the gallery, for everyone on this server.')
          : t('The gallery takes it only with the proof that it can be done.')}
      </small>
      {isOpen && <PublishDialog document={document} attempt={attempt} onClose={() => setOpen(false)} />}
    </div>
  );
}
