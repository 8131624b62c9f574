import type { JSX } from 'preact';
import { MAX_BOT_NAME_LENGTH } from '../../bots/files.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { botKits } from '../../games/bot-kits.ts';
import { pickFile } from '../../platform/files.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import { useStoredText } from '../editor/use-stored-text.ts';
import { openFile } from '../open-file.ts';
import { navigate } from '../route.ts';
import { botAddress, savedBots, starterAddress, stepKeptAt, titleOf } from './shelf.ts';
import type { Workshop } from './workshop.ts';

export function GameOptions(): JSX.Element {
  return (
    <>
      {[...botKits.keys()].map((game) => (
        <option key={game} value={game}>
          {titleOf(game)}
        </option>
      ))}
    </>
  );
}

function ThisBot({ workshop }: { workshop: Workshop }): JSX.Element {
  const { name, game, code } = workshop.bot.value;
  const [shown, take] = useStoredText(name);
  const copy = async (): Promise<void> =>
    navigate(botAddress(await saves.myBots.create({ name, game, code })));
  return (
    <>
      <h2>{t('This bot')}</h2>
      {!workshop.step && (
        <div class="bot-form">
          <label for="bot-name">{t('Name')}</label>
          <input
            id="bot-name"
            value={shown}
            maxLength={MAX_BOT_NAME_LENGTH}
            onInput={({ currentTarget }) => workshop.change({ name: take(currentTarget.value) })}
          />
          <label for="bot-game">{tIn('which game a bot is for', 'Plays')}</label>
          <select
            id="bot-game"
            value={game}
            onChange={({ currentTarget }) =>
              workshop.choose({ game: currentTarget.value, level: undefined, seed: undefined })
            }
          >
            <GameOptions />
          </select>
        </div>
      )}
      <Button icon="copy" onClick={copy}>
        {workshop.step ? t('Take it to real levels') : t('Make a copy')}
      </Button>
    </>
  );
}

export function BotsTab({ workshop }: { workshop: Workshop }): JSX.Element {
  const bots = savedBots.value.filter(({ id }) => !stepKeptAt(id));
  const remove = async (id: string, name: string, game: string): Promise<void> => {
    const isOpen = location.hash === botAddress(id);
    await saves.myBots.remove(id);
    if (isOpen) navigate(starterAddress(game), { replace: true });
    showToast({
      text: t('“{name}” is deleted.', { name: shownText(name) }),
      action: { label: t('Undo'), run: () => saves.myBots.restore(id) },
    });
  };
  return (
    <div class="stack" {...SINGLE_CLICKS}>
      <ThisBot workshop={workshop} />
      <h2>{t('My bots')}</h2>
      {bots.length === 0 && <p class="muted">{t('A bot is saved here as soon as you change its code.')}</p>}
      <ul class="bot-list">
        {bots.map(({ id, bot: { name, game } }) => (
          <li key={id}>
            <a href={botAddress(id)} aria-current={location.hash === botAddress(id) ? 'page' : undefined}>
              <span>
                {shownText(name)}
                <small>{titleOf(game)}</small>
              </span>
            </a>
            <Button
              icon="trash"
              label={t('Delete {name}', { name: shownText(name) })}
              onClick={() => remove(id, name, game)}
            />
          </li>
        ))}
      </ul>
      {[...botKits.keys()].map((game) => (
        <Button key={game} icon="plus" href={starterAddress(game)}>
          {t('New {game} bot', { game: titleOf(game) })}
        </Button>
      ))}
      <Button icon="open" onClick={() => pickFile(openFile)}>
        {t('Open a .js file')}
      </Button>
    </div>
  );
}
