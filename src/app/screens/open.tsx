import { dequal } from 'dequal';
import type { JSX } from 'preact';
import type { Recording } from '../../core/recording.ts';
import { levelOf, type OpenedDocument, recordingOf } from '../../documents/document.ts';
import { readDocument, readDocumentFile, writeDocument } from '../../documents/files.ts';
import { models } from '../../games/models.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import { Button } from '../../ui/button.tsx';
import type { Assignment } from '../play/assignment.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { customLevelKey, findSavedRun } from '../play/saved-run.ts';
import { navigate, openDocument, type Route } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { unabridged } from '../share/abridge.ts';
import { saveDocument } from '../share/save-file.ts';
import { checkRun, type SharedRun } from '../solver/load-run.ts';
import { Page } from './page.tsx';

async function documentAt({ path, parcel }: Route): Promise<OpenedDocument> {
  const { file, text } = (parcel ?? {}) as { file?: File; text?: string };
  if (path.length > 1 || !(file ?? text)) return readDocument(location.hash, models);
  if (!file) return readDocument(text as string, models);
  return readDocumentFile(file, models).catch((error: Error) => {
    throw new NotFound(`${file.name}: ${error.message}`);
  });
}

function OtherRules({ recording, reason }: { recording: Recording; reason: string }): JSX.Element {
  const { level, seed, inputs, result } = recording;
  return (
    <Page title={level.name} narrow>
      <div class="card stack">
        <p role="alert">{reason}</p>
        <p class="muted">
          As recorded: {result.outcome}, score {result.score}, seed {seed}, {inputs.length} changes of input
          in {result.ticks} ticks.
        </p>
        <div class="row">
          <Button
            primary
            icon="play"
            onClick={() => openDocument(writeDocument({ kind: 'level', level: { ...level, seed } }))}
          >
            Play this level
          </Button>
          <Button icon="download" onClick={() => saveDocument({ kind: 'replay', recording })}>
            Save the replay
          </Button>
        </div>
      </div>
    </Page>
  );
}

async function sharedRun({ model, kind }: OpenedDocument, recording: Recording): Promise<SharedRun> {
  const shared = await checkRun(model.game, recording);
  if (!shared) throw new NotFound('Opening the replay was cancelled.');
  return { ...shared, isProof: kind === 'level' };
}

export const loadScreen: ScreenLoader = async (route) => {
  const document = await documentAt(route);
  const { model } = document;
  const viewEntry = findView(model.game.id) as ViewEntry;
  const received = recordingOf(document);
  const recording = received && unabridged(model, received);
  const level = recording?.level ?? levelOf(document);
  if (viewEntry.sandbox) return (await import('../lab/index.tsx')).sceneScreen(level);
  const screen = { title: level.name, accent: viewEntry.card.accent };
  const reason = recording && rulesMismatch(model.game, recording);
  if (reason && document.kind === 'replay')
    return { ...screen, content: <OtherRules recording={recording} reason={reason} /> };
  const seed = recording?.seed ?? level.seed;
  const saveKey = customLevelKey(level);
  const assignment: Assignment = {
    model,
    gameView: (await viewEntry.load()).view,
    level,
    seed,
    saveKey,
    saved: await findSavedRun(model, saveKey, (saved) => saved.seed === seed && dequal(saved.level, level)),
    resumeAtOnce: route.visit === 0,
    shared: recording && !reason ? await sharedRun(document, recording) : undefined,
    leave: { label: 'Home', run: () => navigate('#/') },
  };
  return { ...screen, content: <PlayScreen assignment={assignment} /> };
};
