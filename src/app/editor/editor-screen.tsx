import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LevelBase } from '../../core/level.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import { models } from '../../games/models.ts';
import { saves } from '../../platform/storage/index.ts';
import type { Run } from '../../timeline/run.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/switch.tsx';
import { clockTime } from '../field/transport.tsx';
import { TrialScreen } from '../play/trial.tsx';
import { ShareDialog } from '../share/index.tsx';
import { findSolution } from '../solver/index.ts';
import { Autosave } from './autosave.ts';
import type { Editing } from './editing.ts';
import { shownNameOf } from './names.ts';
import { stageAlone } from './operations.ts';
import { Proofs } from './proofs.ts';
import { SwitchPrompt, Workspace, type WorkspaceProps } from './workspace.tsx';

export const proofs = new Proofs(saves, models);

export function editAddress(id: string): string {
  return `#/edit/${id}`;
}

function SaveState({ autosave }: { autosave: Autosave }): JSX.Element {
  if (saves.problem.value) return <small class="field-error">{t('Not saved')}</small>;
  return <small class="roomy">{autosave.busy.value ? t('Saving…') : t('Saved')}</small>;
}

interface SharingProps {
  level: LevelBase;
  proof?: Recording;
  /** Why there can be no proof. */
  missingGoal?: string;
  onClose(): void;
}

function Sharing({ level, proof, missingGoal, onClose }: SharingProps): JSX.Element {
  const [wanted, setWanted] = useState(true);

  const document = useMemo(
    () => ({ kind: 'level' as const, level, proof: wanted ? proof : undefined }),
    [level, proof, wanted],
  );
  return (
    <ShareDialog document={document} onClose={onClose}>
      {proof ? (
        <Switch
          label={
            proof.maker.kind === 'bot' ? t('Include the bot’s winning run') : t('Include the winning run')
          }
          description={t('It proves that the level can be won.')}
          checked={wanted}
          onChange={setWanted}
        />
      ) : (
        <p class="muted">
          {missingGoal ??
            t('Win your level first, or let the bot win it. Then your friend can see that it can be done.')}
        </p>
      )}
    </ShareDialog>
  );
}

function botReport(run: Run): string {
  const { outcome, ticks } = run.result();
  const time = clockTime(ticks * run.game.secondsPerTick(run.level));
  if (outcome === 'won') return t('It can be won: the bot took {time}.', { time });
  return outcome === 'lost'
    ? t('The bot lost after {time}.', { time })
    : t('The bot had not won after {time}.', { time });
}

interface TrialProps extends Pick<WorkspaceProps, 'model' | 'gameView'> {
  level: LevelBase;
  editing: Editing;
  /** Holds a run to watch in place of playing. It is shown once. */
  offered: { current: Run | undefined };
  onFinish(recording: Recording): void;
  stop(): void;
}

/** Plays the level from its start or, from a later stage, that stage alone. */
function Trial({ model, gameView, level, editing, offered, onFinish, stop }: TrialProps): JSX.Element {
  const botRun = useMemo(() => offered.current, []);
  offered.current = undefined;
  // Without a goal a level may end at once, or never, and its maker would not know why.
  const report = useMemo(() => (botRun ? botReport(botRun) : editing.kit.missingGoal?.(level)), []);
  const stage = botRun ? 0 : editing.stage.value;
  const tried = useMemo(() => (stage > 0 ? stageAlone(editing, level) : level), []);
  return (
    <div class="editor-trial">
      <header class="editor-bar">
        <p>
          {report ??
            (stage > 0
              ? t('Trying stage {number} alone', { number: stage + 1 })
              : t('Trying “{name}”', { name: shownNameOf(level) }))}
        </p>
        <Button icon="edit" onClick={stop}>
          {t('Edit')} <SwitchPrompt />
        </Button>
      </header>
      <div>
        <TrialScreen
          model={model}
          gameView={gameView}
          level={tried}
          solution={botRun}
          onLeave={stop}
          onFinish={stage > 0 ? undefined : onFinish}
        />
      </div>
    </div>
  );
}

type EditorScreenProps = Pick<WorkspaceProps, 'model' | 'gameView' | 'kit' | 'level'> & { id: string };

/** One of My levels in the workspace, with saving, trying, the bot and sharing. */
export function EditorScreen({ id, ...props }: EditorScreenProps): JSX.Element {
  const { model, gameView, kit } = props;
  const autosave = useMemo(() => new Autosave(id, editAddress), []);
  useLayoutEffect(() => () => autosave.dispose(), []);

  const botRun = useRef<Run | undefined>(undefined);
  const dialog = useSignal<JSX.Element | undefined>(undefined);
  const close = (): void => {
    dialog.value = undefined;
  };

  const askBot = async (level: LevelBase, play: () => void): Promise<void> => {
    const missingGoal = kit.missingGoal?.(level);
    if (missingGoal) {
      dialog.value = (
        <Dialog title={t('This level has no goal')} onClose={close}>
          <p>{missingGoal}</p>
        </Dialog>
      );
      return;
    }
    const run = await findSolution(model, level);
    if (!run) return;
    await proofs.keep(model, run.recording());
    const watch = (): void => {
      close();
      botRun.current = run;
      play();
    };
    if (run.status.phase === 'won') watch();
    else
      dialog.value = (
        <Dialog title={t('The bot found no win')} onClose={close}>
          <p>
            {botReport(run)} {t('Your level may still be possible. Can you beat the bot?')}
          </p>
          <div class="row">
            <Button icon="watch" onClick={watch}>
              {t('Watch its try')}
            </Button>
          </div>
        </Dialog>
      );
  };
  const share = async (level: LevelBase): Promise<void> => {
    const missingGoal = kit.missingGoal?.(level);
    const proof = missingGoal ? undefined : await proofs.find(model, level);
    dialog.value = <Sharing level={level} proof={proof} missingGoal={missingGoal} onClose={close} />;
  };

  const tools: WorkspaceProps['tools'] = (editing, play) => {
    const level = editing.valid.value;
    return (
      <>
        <SaveState autosave={autosave} />
        {model.bot && (
          <Button
            icon="bulb"
            label={t('Can it be won?')}
            disabled={!level}
            onClick={() => level && askBot(level, play)}
          >
            <span class="roomy">{t('Can it be won?')}</span>
          </Button>
        )}
        <Button icon="link" label={t('Share')} disabled={!level} onClick={() => level && share(level)}>
          <span class="roomy">{t('Share')}</span>
        </Button>
      </>
    );
  };
  const trial: WorkspaceProps['play'] = (level, stop, editing) => (
    <Trial
      {...{ model, gameView, level, editing, stop }}
      offered={botRun}
      onFinish={(recording) => void proofs.keep(model, recording)}
    />
  );
  return (
    <>
      <Workspace
        {...props}
        back={{ label: t('My levels'), href: '#/edit' }}
        onChange={(json) => autosave.save(json)}
        tools={tools}
        play={trial}
      />
      {dialog.value}
    </>
  );
}
