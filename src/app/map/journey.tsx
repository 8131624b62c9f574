import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CatalogEntry, writtenLevel } from '../../core/catalog.ts';
import { t } from '../../core/words.ts';
import type { GameRewards } from '../../games/rewards-contract.ts';
import type { Sprite } from '../../render/sprite.ts';
import { Icon } from '../../ui/icon.tsx';
import { SpriteIcon } from '../../ui/sprite-icon.tsx';
import { standings } from '../records.ts';
import { finaleAfter } from '../rewards/finale-link.ts';
import { SkyCanvas } from '../rewards/scene-canvas.tsx';
import { StarTally } from '../rewards/star-tally.tsx';
import './journey.css';
import { LevelStop } from './level-stop.tsx';
import { layOutTrail, legBetween, type Spot } from './trail.ts';

const COLUMN_REM = 7.6;

const placeAt = ({ x, y }: Spot): CSSProperties => ({ left: `${x}%`, top: `${y}rem` });

function Landmark({ sprite, spot, address }: { sprite: Sprite; spot: Spot; address?: string }): JSX.Element {
  const picture = <SpriteIcon sprite={sprite} size={150} />;
  return (
    <li class="landmark" style={placeAt(spot)} aria-hidden={!address}>
      {address ? (
        <a href={address}>
          {picture}
          <span class="landmark-flag">
            <Icon name="flag" filled /> {t('Finale')}
          </span>
        </a>
      ) : (
        picture
      )}
    </li>
  );
}

interface JourneyProps {
  campaign: readonly CatalogEntry[];
  next?: CatalogEntry;
  rewards?: GameRewards;
  /** Waits at the next level. */
  hero?: Sprite;
}

/** A campaign as one trail that winds through each world's own sky to its landmark. */
export function Journey({ campaign, next, rewards, hero }: JourneyProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(3);
  useLayoutEffect(() => {
    const measure = (): void => {
      const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setColumns(Math.max(3, Math.floor((root.current as HTMLElement).clientWidth / remPx / COLUMN_REM)));
    };
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  const worlds = useMemo(
    () =>
      [...new Set(campaign.map(({ world }) => world))].map((world, index) => {
        const levels = campaign.filter((entry) => entry.world === world);
        const last = levels[levels.length - 1];
        return { world, levels, last, art: rewards?.world(writtenLevel(last), index) };
      }),
    [],
  );
  const records = standings();
  const isWon = ({ id }: CatalogEntry): boolean => records.get(id)?.won ?? false;
  const stretches = layOutTrail(
    worlds.map(({ levels, art }) => levels.length + (art ? 1 : 0)),
    columns,
  );
  return (
    <div ref={root} class="journey" style={{ '--columns': columns }}>
      {worlds.map(({ world, levels, last, art }, index) => {
        const { spots, heightRem } = stretches[index];
        const onward = stretches[index + 1]?.spots[0];
        const ends = [...spots.slice(1), ...(onward ? [{ ...onward, y: onward.y + heightRem }] : [])];
        return (
          <section key={world.name} class="stretch" style={{ height: `${heightRem}rem` }}>
            {art && <SkyCanvas sky={art.scenery} />}
            <svg class="trail" viewBox={`0 0 100 ${heightRem}`} preserveAspectRatio="none" aria-hidden="true">
              {ends.map((end, i) => (
                <path
                  key={i}
                  class={isWon(levels[i] ?? last) ? 'travelled' : undefined}
                  d={legBetween(spots[i], end, columns)}
                />
              ))}
            </svg>
            <header>
              <h2>
                <small>
                  {t('World {number}', { number: index + 1 })} <StarTally entries={levels} />
                </small>{' '}
                {world.name}
              </h2>
              <p>{world.idea}</p>
            </header>
            <ol class="waypoints">
              {levels.map((entry, i) => (
                <LevelStop
                  key={entry.id}
                  entry={entry}
                  standing={records.get(entry.id)}
                  number={campaign.indexOf(entry) + 1}
                  isNext={entry === next}
                  style={placeAt(spots[i])}
                >
                  {entry === next && hero && (
                    <span class="traveller">
                      <SpriteIcon sprite={hero} size={60} />
                    </span>
                  )}
                </LevelStop>
              ))}
              {art && (
                <Landmark
                  sprite={art.landmark}
                  spot={spots[levels.length]}
                  address={isWon(last) ? finaleAfter(last)?.address : undefined}
                />
              )}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
