import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GalleryItem } from '../../../api/index.ts';
import { API_LIMITS } from '../../../api/index.ts';
import { t, tIn } from '../../../core/words.ts';
import { views } from '../../../games/views.ts';
import type { ReplyTo } from '../../../platform/online/client.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { restate } from '../../route.ts';
import { GALLERY_ADDRESS } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { Empty, OnlinePage, Pills } from '../frame.tsx';
import { bookmark } from './bookmark.ts';
import { ItemCard, PackCard } from './cards.tsx';
import { PackDialog } from './pack-dialog.tsx';

const PAGE_SIZE = 12;
const TYPING_MS = 300;
const SHELVES = [
  { id: 'new', label: tIn('gallery', 'New') },
  { id: 'liked', label: t('Most liked') },
  { id: 'played', label: t('Most played') },
  { id: 'packs', label: t('Packs') },
  { id: 'mine', label: tIn('gallery', 'Mine') },
] as const;

interface Wanted {
  shelf: (typeof SHELVES)[number]['id'];
  search: string;
  game: string;
  author: string;
}

interface Found {
  items: GalleryItem[];
  packs: ReplyTo<'browsePacks'>['packs'];
  more: boolean;
}

async function loadPage({ shelf, search, game, author }: Wanted, offset: number): Promise<Found> {
  const by = shelf === 'mine' ? client.player.peek()?.id : author || undefined;
  const found: Found = { items: [], packs: [], more: false };
  if (shelf === 'mine' && !by) return found;
  const query = { search, author: by, offset, limit: PAGE_SIZE };
  const sort = shelf === 'liked' || shelf === 'played' ? shelf : 'new';
  const [items, packs] = await Promise.all([
    shelf === 'packs' ? found : client.call('browse', { query: { ...query, sort, game } }),
    shelf === 'packs' || shelf === 'mine' ? client.call('browsePacks', { query }) : found,
  ]);
  return { items: items.items, packs: packs.packs, more: items.more || packs.more };
}

/** Something new may have pushed one of them on to the next page meanwhile. */
const once = <Thing extends { id: string }>(things: Thing[]): Thing[] => [
  ...new Map(things.map((thing) => [thing.id, thing])).values(),
];

function Shelf({ wanted, address }: { wanted: Wanted; address: string }): JSX.Element {
  const [marked] = useState(() => (bookmark.peek()?.address === address ? bookmark.peek() : undefined));
  const pageCount = useRef(marked?.pages ?? 1);
  const answer = useAnswer(
    () =>
      Promise.all(Array.from({ length: pageCount.current }, (_, page) => loadPage(wanted, page * PAGE_SIZE))),
    [],
  );
  const [isPacking, setPacking] = useState(false);
  useLayoutEffect(() => {
    if (answer.value && marked) scrollTo(0, marked.scrollY);
    bookmark.value = undefined;
  }, [answer.value === undefined]);
  if (!answer.value) return <AnswerStatus answer={answer} />;
  const items = once(answer.value.flatMap((page) => page.items));
  const packs = once(answer.value.flatMap((page) => page.packs));
  const pages = answer.value.length;
  const showMore = (): void => {
    pageCount.current = pages + 1;
    answer.refresh();
  };
  const mark = (): void => {
    bookmark.value = { address, pages, scrollY };
  };
  if (items.length + packs.length === 0)
    return (
      <div class="card">
        <Empty icon="edit">
          <p>
            {wanted.search
              ? t('Nothing has those words.')
              : t('Nothing is here yet. Make a level, win it, and press Share to publish it.')}
          </p>
          <Button primary href="#/edit">
            {t('Make a level')}
          </Button>
        </Empty>
      </div>
    );
  return (
    <>
      <ul class="level-cards" onClickCapture={mark}>
        {packs.map((pack) => (
          <PackCard key={pack.id} pack={pack} />
        ))}
        {items.map((item) => (
          <ItemCard key={item.id} item={item} />
        ))}
      </ul>
      <AnswerStatus answer={answer} />
      <div class="row">
        {answer.value.at(-1)?.more && <Button onClick={showMore}>{t('Show more')}</Button>}
        {wanted.shelf === 'mine' && items.length > 0 && (
          <Button icon="plus" onClick={() => setPacking(true)}>
            {t('Make a pack')}
          </Button>
        )}
        <Button icon="edit" href="#/edit">
          {t('Make a level')}
        </Button>
      </div>
      {isPacking && <PackDialog onClose={() => setPacking(false)} />}
    </>
  );
}

function wantedIn(query: URLSearchParams): Wanted {
  return {
    shelf: SHELVES.find(({ id }) => id === query.get('shelf'))?.id ?? 'new',
    search: query.get('search')?.slice(0, API_LIMITS.titleLength) ?? '',
    game: views.find(({ card }) => card.id === query.get('game'))?.card.id ?? '',
    author: query.get('author') ?? '',
  };
}

export function BrowsePage({ query }: { query: URLSearchParams }): JSX.Element {
  const [wanted, setWanted] = useState(() => wantedIn(query));
  const [typed, setTyped] = useState(wanted.search);
  const want = (change: Partial<Wanted>): void => setWanted((held) => ({ ...held, ...change }));
  const address = `${GALLERY_ADDRESS}?${new URLSearchParams(Object.entries(wanted).filter(([, value]) => value))}`;
  useEffect(() => {
    // The next screen may be on its way while this one is still up.
    if (location.hash.split('?')[0] === GALLERY_ADDRESS) restate(address);
  }, [address]);
  useEffect(() => {
    const timer = setTimeout(() => want({ search: typed.trim() }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <OnlinePage title={t('Gallery')} section={GALLERY_ADDRESS}>
      <div class="row spread">
        <Pills
          label={t('Show')}
          choices={SHELVES}
          chosen={wanted.shelf}
          onChoose={(shelf) => want({ shelf })}
        />
        <div class="gallery-search">
          <input
            type="search"
            aria-label={t('Search')}
            placeholder={t('Search')}
            maxLength={API_LIMITS.titleLength}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <select
            aria-label={t('Game')}
            value={wanted.game}
            disabled={wanted.shelf === 'packs'}
            onChange={(event) => want({ game: event.currentTarget.value })}
          >
            <option value="">{t('Every game')}</option>
            {views.map(({ card }) => (
              <option key={card.id} value={card.id}>
                {card.title}
              </option>
            ))}
          </select>
        </div>
      </div>
      {wanted.author && (
        <div class="row">
          <Button icon="close" onClick={() => want({ author: '' })}>
            {t('Only one maker’s')}
          </Button>
        </div>
      )}
      <Shelf key={address} wanted={wanted} address={address} />
    </OnlinePage>
  );
}
