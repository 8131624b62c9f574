import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { API_LIMITS, type Pack } from '../../../api/index.ts';
import { shownText, t } from '../../../core/words.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { navigate } from '../../route.ts';
import { packAddress } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { NameField, Question } from '../dialogs.tsx';
import { loadMyItems } from './my-items.ts';
import { Words } from './parts.tsx';

/** Makes a pack of the player's own levels, or changes one. */
export function PackDialog({ pack, onClose }: { pack?: Pack; onClose(): void }): JSX.Element {
  const answer = useAnswer(loadMyItems, []);
  const [title, setTitle] = useState(pack?.title ?? '');
  const [description, setDescription] = useState(pack?.description ?? '');
  const [chosen, setChosen] = useState(pack?.items ?? []);
  const others = (answer.value ?? []).filter(({ id }) => !chosen.some((item) => item.id === id));
  const save = async (): Promise<void> => {
    const body = { title, description, items: chosen.map(({ id }) => id) };
    const { id } = await (pack
      ? client.call('updatePack', { pack: pack.id, body })
      : client.call('createPack', { body }));
    navigate(packAddress(id), { replace: pack !== undefined });
  };
  return (
    <Question
      title={pack ? t('Change the pack') : t('Make a pack')}
      yes={t('Publish the pack')}
      onYes={save}
      onClose={onClose}
    >
      <NameField
        label={t('Name of the pack')}
        value={title}
        maxLength={API_LIMITS.titleLength}
        onInput={setTitle}
        isFirst
      />
      <Words label={t('What it is about, if you like')} value={description} onInput={setDescription} />
      <ol class="pack-order">
        {chosen.map((item, index) => (
          <li key={item.id}>
            <strong>{`${index + 1}. ${shownText(item.title)}`}</strong>
            <Button
              icon="up"
              label={t('Move {level} up', { level: shownText(item.title) })}
              disabled={index === 0}
              onClick={() => setChosen(chosen.with(index, chosen[index - 1]).with(index - 1, item))}
            />
            <Button
              icon="close"
              label={t('Take out {level}', { level: shownText(item.title) })}
              onClick={() => setChosen(chosen.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <AnswerStatus answer={answer} />
      {others.length > 0 && chosen.length < API_LIMITS.packLevels && (
        <select
          aria-label={t('Add a level')}
          value=""
          required={chosen.length === 0}
          onChange={({ currentTarget }) => {
            setChosen([...chosen, ...others.filter(({ id }) => id === currentTarget.value)]);
            currentTarget.value = '';
          }}
        >
          <option value="">{t('Add a level…')}</option>
          {others.map(({ id, title: name }) => (
            <option key={id} value={id}>
              {shownText(name)}
            </option>
          ))}
        </select>
      )}
    </Question>
  );
}
