import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/words.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../screens/page.tsx';
import { GALLERY_ADDRESS, packAddress } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { bookmark } from './bookmark.ts';
import { ItemCard } from './cards.tsx';
import { PackDialog } from './pack-dialog.tsx';
import { HiddenNote, Maker, PageLink, Report, Withdraw } from './parts.tsx';

export function PackPage({ id }: { id: string }): JSX.Element {
  const answer = useAnswer(() => client.call('pack', { pack: id }), [id]);
  const [isEditing, setEditing] = useState(false);
  const pack = answer.value;
  return (
    <Page
      title={pack?.title ?? t('Gallery')}
      back={bookmark.value?.address ?? `${GALLERY_ADDRESS}?shelf=packs`}
    >
      <AnswerStatus answer={answer} />
      {pack && (
        <>
          <div class="row spread">
            <Maker author={pack.author} />
            <PageLink address={packAddress(id)} />
          </div>
          {pack.description && (
            <p class="problem" translate={false}>
              {pack.description}
            </p>
          )}
          {pack.hidden && <HiddenNote />}
          <ol class="level-cards">
            {pack.items.map((item, index) => (
              <ItemCard key={item.id} item={item} number={index + 1} />
            ))}
          </ol>
          <div class="row">
            {pack.author.id === client.player.value?.id ? (
              <>
                <Button icon="edit" onClick={() => setEditing(true)}>
                  {t('Change the pack')}
                </Button>
                <Withdraw
                  words={t('Its levels stay in the gallery.')}
                  withdraw={() => client.call('withdrawPack', { pack: id })}
                />
              </>
            ) : (
              <Report kind="pack" id={id} />
            )}
          </div>
          {isEditing && <PackDialog pack={pack} onClose={() => setEditing(false)} />}
        </>
      )}
    </Page>
  );
}
