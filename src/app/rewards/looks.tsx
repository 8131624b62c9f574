import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import type { HeroLook } from '../../games/rewards-contract.ts';
import { saves } from '../../platform/storage/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { SpriteIcon } from '../../ui/sprite-icon.tsx';
import { starsOf } from '../records.ts';
import { heroOf, wearLook } from './wardrobe.ts';

export function Looks({ gameId, looks }: { gameId: string; looks: readonly HeroLook[] }): JSX.Element {
  const stars = starsOf(gameId);
  const worn = heroOf(saves, gameId, looks);
  const next = looks.find((look) => look.stars > stars);
  return (
    <section aria-labelledby="looks">
      <header>
        <h2 id="looks">{t('Looks')}</h2>
        <p class="muted">{t('Stars earn them. They show in your replays, and change nothing else.')}</p>
      </header>
      <ul class="looks">
        {looks.map((look) => (
          <li key={look.id}>
            <button
              type="button"
              aria-pressed={look === worn}
              disabled={look.stars > stars}
              onClick={() => wearLook(saves, gameId, look === looks[0] ? undefined : look.id)}
            >
              <SpriteIcon sprite={look.portrait} size={104} />
              <strong>{look.name}</strong>
              {look.stars > stars ? (
                <span class="price">
                  <Icon name="star" filled /> {look === next ? `${stars} / ${look.stars}` : look.stars}
                  <span class="visually-hidden"> {t('stars')}</span>
                </span>
              ) : (
                <span class="state">{look === worn ? t('In use') : t('Use')}</span>
              )}
              {look === next && <span class="look-progress" style={{ scale: `${stars / look.stars} 1` }} />}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
