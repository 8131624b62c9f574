import type { JSX } from 'preact';
import { formatCount } from '../../core/locale.ts';
import type { Recording } from '../../core/recording.ts';
import { shownText, t } from '../../core/words.ts';
import { levelOf, type OpenedDocument } from '../../documents/document.ts';
import { HandInError } from '../../documents/error.ts';
import { readDocument, readDocumentFile, writeDocument } from '../../documents/files.ts';
import { decodeText } from '../../documents/json.ts';
import { LIMITS } from '../../documents/limits.ts';
import { models } from '../../games/models.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import { Button } from '../../ui/button.tsx';
import type { TableSource } from '../lab/table-address.ts';
import { beginWith } from '../play/address.ts';
import { type HowOpened, visitScreen } from '../play/index.tsx';
import { outcomeWord } from '../play/labels.ts';
import { hostAt, rememberedAt } from '../play/page-host.ts';
import { openDocument, type Route } from '../route.ts';
import { NotFound, type Screen, type ScreenLoader } from '../screen.ts';
import { unabridged } from '../share/abridge.ts';
import { saveDocument } from '../share/save-file.ts';
import { Page } from './page.tsx';

async function documentAt({ path, state }: Route): Promise<OpenedDocument> {
  const { file, text } = (state ?? {}) as { file?: File; text?: string };
  if (path.length > 1 || !(file ?? text)) return readDocument(location.hash, models);
  if (!file) return readDocument(text as string, models);
  return readDocumentFile(file, models).catch((error: Error) => {
    throw error instanceof HandInError ? error : new NotFound(`${file.name}: ${error.message}`);
  });
}

/** The table of bodies in an opened file. Whatever else is wrong with the file, `documentAt` reports. */
async function tableAt({ path, state }: Route): Promise<TableSource | undefined> {
  const { file } = (state ?? {}) as { file?: File };
  if (!file || path.length > 1 || file.size > LIMITS.bytes || /\.json$/i.test(file.name)) return undefined;
  const text = await file
    .arrayBuffer()
    .then((bytes) => decodeText(new Uint8Array(bytes)))
    .catch(() => '');
  const { isTable } = await import('../../documents/table/index.ts');
  return text && isTable(text, file.name) ? { text, name: file.name.replace(/\.\w+$/, '') } : undefined;
}

function OtherRules({ recording, reason }: { recording: Recording; reason: string }): JSX.Element {
  const { level, seed, result } = recording;
  return (
    <Page title={shownText(level.name)} narrow>
      <div class="card stack">
        <p>
          {t(
            'This run is from another version of Orbicade, and will not play here. You can still try its level.',
          )}
        </p>
        <p class="muted">
          {t('Its file says: {outcome}, score {score}.', {
            outcome: outcomeWord(result.outcome),
            score: formatCount(result.score),
          })}
        </p>
        <p role="alert" class="muted">
          {reason}
        </p>
        <div class="row">
          <Button
            primary
            icon="play"
            onClick={() => openDocument(writeDocument({ kind: 'level', level: { ...level, seed } }))}
          >
            {t('Play this level')}
          </Button>
          <Button icon="download" onClick={() => saveDocument({ kind: 'replay', recording })}>
            {t('Save the replay')}
          </Button>
        </div>
      </div>
    </Page>
  );
}

export async function documentScreen(
  route: Route,
  document: OpenedDocument,
  how?: HowOpened,
): Promise<Screen> {
  const { model } = document;
  const level = levelOf(document);
  const viewEntry = findView(model.game.id) as ViewEntry;
  if (viewEntry.sandbox) return (await import('../lab/index.tsx')).sceneScreen(level);
  const reason = document.kind === 'replay' && rulesMismatch(model.game, document.recording);
  if (!reason)
    return visitScreen(route, model, await beginWith(hostAt(route), document, rememberedAt(route)), how);
  return {
    title: shownText(level.name),
    accent: viewEntry.card.accent,
    content: <OtherRules recording={unabridged(model, document.recording)} reason={reason} />,
  };
}

export const loadScreen: ScreenLoader = async (route) => {
  const table = await tableAt(route);
  if (table) return (await import('../lab/index.tsx')).tableScreen(table);
  return documentAt(route).then(
    (document) => documentScreen(route, document),
    async (error) => {
      if (!(error instanceof HandInError)) throw error;
      return (await import('../marking/index.tsx')).loadScreen(route);
    },
  );
};
