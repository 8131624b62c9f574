import type { JSX } from 'preact';
import { ENGLISH, language, t } from '../../core/words.ts';
import { changeLanguage, LANGUAGES } from '../../platform/language.ts';
import { sentenceCase } from '../../ui/labelled.tsx';
import { showToast } from '../../ui/toasts.tsx';

function ownName(tag: string): string {
  return sentenceCase(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);
}

async function choose(select: HTMLSelectElement): Promise<void> {
  if (await changeLanguage(select.value)) return;
  select.value = language().tag;
  showToast({ text: t('That language needs the internet the first time. Try again when you are online.') });
}

export function LanguageSetting(): JSX.Element {
  const { tag } = language();
  return (
    <section class="labelled">
      <h2 id="language">{t('Language')}</h2>
      <select aria-labelledby="language" value={tag} onChange={(event) => choose(event.currentTarget)}>
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each} translate={false}>
            {ownName(each)}
          </option>
        ))}
      </select>
      {tag !== ENGLISH.tag && (
        <p class="muted">
          {t('This translation was made by an AI model. No native speaker has checked it yet.')}
        </p>
      )}
    </section>
  );
}
