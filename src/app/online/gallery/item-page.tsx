import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GalleryItem } from '../../../api/index.ts';
import { shownText, t } from '../../../core/words.ts';
import { levelOf } from '../../../documents/document.ts';
import { findView } from '../../../games/views.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { rich } from '../../../ui/rich.tsx';
import { playAddress, remix } from '../../route.ts';
import { Page } from '../../screens/page.tsx';
import { GALLERY_ADDRESS, itemAddress } from '../addresses.ts';
import { ActionProblem, AnswerStatus, useAction, useAnswer } from '../asking.tsx';
import { BoardPanel } from '../board-table.tsx';
import { Name } from '../name.tsx';
import { bookmark } from './bookmark.ts';
import { Counts, ItemPicture, kindWords, useItemDocument } from './cards.tsx';
import { HiddenNote, Maker, PageLink, Report, Withdraw } from './parts.tsx';
import { galleryLevelId, noteSeen } from './seen.ts';

function RemixOf({ level, title, author }: NonNullable<GalleryItem['remixOf']>): JSX.Element {
  return (
    <p>
      <a href={author ? `#/${level}` : playAddress(level)}>
        {author
          ? rich('A remix of {title}, by {maker}', {
              title: shownText(title),
              maker: <Name of={author.name} />,
            })
          : t('A remix of {title}', { title: shownText(title) })}
      </a>
    </p>
  );
}

function Item({ item, onChange }: { item: GalleryItem; onChange(): void }): JSX.Element {
  const { id, author } = item;
  const document = useItemDocument(item).value;
  const action = useAction();
  const [audience, setAudience] = useState<string>();
  const isMine = author.id === client.player.value?.id;
  useEffect(() => void (document && noteSeen(item, document.model, levelOf(document))), [document]);
  const like = (): Promise<void> =>
    client.callAsPlayer('like', { item: id, body: { liked: !item.liked } }).then(onChange);
  return (
    <div class="stack" style={{ '--accent': findView(item.game)?.card.accent }}>
      <section class="card gallery-item" aria-label={t('About it')}>
        <ItemPicture item={item} document={document} isLarge />
        <div class="stack">
          <div>
            <p class="eyebrow">{kindWords(item)}</p>
            <Maker author={author} />
          </div>
          {item.description && <p translate={false}>{item.description}</p>}
          {item.remixOf && <RemixOf {...item.remixOf} />}
          {item.hidden && <HiddenNote />}
          <Counts item={item} />
          <Button primary icon="play" href={`${itemAddress(id)}/play`}>
            {item.kind === 'level' ? t('Play') : t('Open')}
          </Button>
          <div class="row">
            {!isMine && (
              <Button icon="heart" pressed={item.liked} onClick={() => action.run(like)}>
                {t('Like')}
              </Button>
            )}
            <Button icon="edit" disabled={!document} onClick={() => document && remix(levelOf(document))}>
              {isMine ? t('Edit a copy') : t('Remix')}
            </Button>
            {isMine ? (
              <Withdraw
                words={t('Its board and its likes go with it. Your own copy in the editor stays.')}
                withdraw={() => client.call('withdrawItem', { item: id })}
              />
            ) : (
              <Report kind="item" id={id} />
            )}
          </div>
          <ActionProblem action={action} />
          {isMine && (
            <p class="muted">{t('To update it, open it in the editor, then press Share and Publish.')}</p>
          )}
          <PageLink address={itemAddress(id)} />
        </div>
      </section>
      {item.kind === 'level' && (
        <BoardPanel
          board={{ level: galleryLevelId(id), options: [], league: 'people' }}
          audience={audience}
          onAudience={setAudience}
        />
      )}
    </div>
  );
}

export function ItemPage({ id }: { id: string }): JSX.Element {
  const answer = useAnswer(() => client.call('item', { item: id }), [id]);
  const item = answer.value;
  return (
    <Page
      title={item ? shownText(item.title) : t('Gallery')}
      back={bookmark.value?.address ?? GALLERY_ADDRESS}
    >
      <AnswerStatus answer={answer} />
      {item && <Item item={item} onChange={answer.refresh} />}
    </Page>
  );
}
