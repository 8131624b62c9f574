import type { JSX } from 'preact';
import * as v from 'valibot';
import { MAX_SEED, seedSchema } from '../../core/level.ts';
import { shownText, t } from '../../core/words.ts';
import { navigate } from '../route.ts';
import { GameOptions } from './bots-tab.tsx';
import { botAddress, savedBots, starterAddress } from './shelf.ts';
import type { Workshop } from './workshop.ts';

/** Another game needs another bot: the latest for it, or its starter. */
function openBotFor(game: string): void {
  const latest = savedBots.peek().find(({ bot }) => bot.game === game && !bot.step);
  navigate(latest ? botAddress(latest.id) : starterAddress(game));
}

export function LevelPicker({ workshop }: { workshop: Workshop }): JSX.Element {
  const { model, shipped } = workshop.entry.value;
  const { seed } = workshop.match.value;
  return (
    <div class="bot-picker">
      <select
        aria-label={t('Game')}
        value={model.game.id}
        onChange={({ currentTarget }) => openBotFor(currentTarget.value)}
      >
        <GameOptions />
      </select>
      <select
        aria-label={t('Level')}
        value={shipped.slug}
        onChange={({ currentTarget }) => workshop.choose({ level: currentTarget.value, seed: undefined })}
      >
        {model.worlds.map(({ name, levels }) => (
          <optgroup key={name} label={name}>
            {levels.map(({ slug, source }) => (
              <option key={slug} value={slug}>
                {shownText(source.name ?? slug)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <label title={t('Each seed gives other luck, and on some levels another layout.')}>
        {t('Seed')}
        <input
          type="number"
          min={0}
          max={MAX_SEED}
          value={seed}
          onChange={({ currentTarget }) => {
            if (v.is(seedSchema, currentTarget.valueAsNumber))
              workshop.choose({ seed: currentTarget.valueAsNumber });
            else currentTarget.value = String(seed);
          }}
        />
      </label>
    </div>
  );
}
