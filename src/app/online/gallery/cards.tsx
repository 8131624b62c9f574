import type { JSX } from 'preact';
import type { GalleryItem, Pack } from '../../../api/index.ts';
import { shownText, t } from '../../../core/words.ts';
import { levelOf, type OpenedDocument, openJson } from '../../../documents/document.ts';
import { models } from '../../../games/models.ts';
import { findView } from '../../../games/views.ts';
import { client } from '../../../platform/online/index.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { LevelPicture } from '../../map/thumbnails.tsx';
import { itemAddress, packAddress } from '../addresses.ts';
import { type Answer, useAnswer } from '../asking.tsx';
import '../../play/play.css';
import '../cards.css';
import { byline } from './parts.tsx';
import './gallery.css';

export function useItemDocument({ id, updated }: GalleryItem): Answer<OpenedDocument> {
  return useAnswer<OpenedDocument>(
    async (last) => last ?? openJson(await client.call('itemDocument', { item: id }), models),
    [id, updated],
  );
}

interface PictureProps {
  item: GalleryItem;
  document?: OpenedDocument;
  isLarge?: boolean;
}

export function ItemPicture({ item, document, isLarge }: PictureProps): JSX.Element {
  return (
    <span class="board-picture">
      {document && (
        <LevelPicture
          model={document.model}
          level={() => levelOf(document)}
          version={`${item.id} ${item.updated}`}
          isLarge={isLarge}
        />
      )}
    </span>
  );
}

function FetchedPicture({ item }: { item: GalleryItem }): JSX.Element {
  return <ItemPicture item={item} document={useItemDocument(item).value} />;
}

export function kindWords({ kind, game }: GalleryItem): string | undefined {
  return kind === 'mission' ? t('Mission') : findView(game)?.card.title;
}

export function Counts({ item }: { item: GalleryItem }): JSX.Element {
  const count = (icon: IconName, words: string): JSX.Element => (
    <span>
      <Icon name={icon} /> {words}
    </span>
  );
  return (
    <span class="row item-counts muted">
      {count('heart', t('{likes, plural, one {# like} other {# likes}}', { likes: item.likes }))}
      {count('play', t('{players, plural, one {# played} other {# played}}', { players: item.plays }))}
      {item.kind === 'level' &&
        count('trophy', t('{players, plural, one {# won} other {# won}}', { players: item.wins }))}
    </span>
  );
}

export function ItemCard({ item, number }: { item: GalleryItem; number?: number }): JSX.Element {
  return (
    <li style={{ '--accent': findView(item.game)?.card.accent }}>
      <a class="level-card" href={itemAddress(item.id)}>
        <FetchedPicture item={item} />
        <small class="eyebrow">{item.hidden ? t('Hidden from others') : kindWords(item)}</small>
        <strong>
          {number && `${number}. `}
          {shownText(item.title)}
        </strong>
        <span>
          <span class="muted">{byline(item.author)}</span>
          <Counts item={item} />
        </span>
      </a>
    </li>
  );
}

export function PackCard({ pack }: { pack: Pack & { size: number } }): JSX.Element {
  const [first] = pack.items;
  return (
    <li>
      <a class="level-card pack-card" href={packAddress(pack.id)}>
        {first ? <FetchedPicture item={first} /> : <span class="board-picture" />}
        <small class="eyebrow">
          {t('{size, plural, one {Pack of # level} other {Pack of # levels}}', { size: pack.size })}
        </small>
        <strong translate={false}>{pack.title}</strong>
        <span class="muted">{byline(pack.author)}</span>
      </a>
    </li>
  );
}
