import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ENGLISH, language, t } from '../../core/words.ts';
import { changeLanguage, LANGUAGES } from '../../platform/language.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { sentenceCase } from '../../ui/labelled.tsx';

function ownName(tag: string): string {
  return sentenceCase(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);
}

export function LanguageSetting(): JSX.Element {
  const { tag } = language();
  const [chosen, setChosen] = useState(tag);
  const [isOffline, setOffline] = useState(false);
  // A change reloads the page, which would lose whatever is only in memory.
  const isRisky = saves.problem.value !== undefined;
  const change = async (wanted: string): Promise<void> => {
    if (await changeLanguage(wanted)) return;
    setChosen(tag);
    setOffline(true);
  };
  const choose = (wanted: string): void => {
    setChosen(wanted);
    setOffline(false);
    if (!isRisky) void change(wanted);
  };
  return (
    <section class="labelled">
      <h2 id="language">
        <Icon name="globe" /> {t('Language')}
      </h2>
      <select
        aria-labelledby="language"
        value={chosen}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each} translate={false}>
            {ownName(each)}
          </option>
        ))}
      </select>
      {isOffline && (
        <p role="alert" class="field-error">
          {t('That language needs the internet the first time. Try again when you are online.')}
        </p>
      )}
      {isRisky && chosen !== tag && (
        <div class="row">
          <p role="alert" class="field-error">
            {t(
              'This browser cannot store your progress, and a change of language would lose it. Save a backup first.',
            )}
          </p>
          <Button onClick={() => change(chosen)}>{t('Change the language anyway')}</Button>
        </div>
      )}
      {tag !== ENGLISH.tag && (
        <p class="muted">
          {t('This translation was made by an AI model. No native speaker has checked it yet.')}
        </p>
      )}
    </section>
  );
}
