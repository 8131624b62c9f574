import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shownText, t, tIn } from '../../core/words.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { takeSteps } from '../route.ts';
import { BotsTab } from './bots-tab.tsx';
import { CodeEditor } from './code-editor.tsx';
import { CourseTab } from './course-tab.tsx';
import { adviceOn } from './doubts.ts';
import { GamePane } from './game-pane.tsx';
import { HelpTab } from './help-tab.tsx';
import { LeagueTab } from './league-tab.tsx';
import { LevelPicker } from './level-picker.tsx';
import { type Duet, PlayAlong, PlayAlongDialog } from './play-along.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { Scroller, Tabs } from './tabs.tsx';
import { hasJustPassed } from './verdict.tsx';
import { type Opened, Workshop } from './workshop.ts';
import './workshop.css';
import './panels.css';

const GUIDES = [
  ['course', t('Course')],
  ['help', t('Help')],
  ['league', t('League')],
  ['bots', t('My bots')],
] as const;

const PANES = [
  ['guide', t('Guide')],
  ['code', tIn('program', 'Code')],
  ['game', t('Game')],
] as const;

function GuidePane({ workshop }: { workshop: Workshop }): JSX.Element {
  const open = useSignal<(typeof GUIDES)[number][0]>('course');
  const parts = {
    course: <CourseTab workshop={workshop} />,
    help: <HelpTab game={workshop.bot.value.game} />,
    league: <LeagueTab workshop={workshop} />,
    bots: <BotsTab workshop={workshop} />,
  };
  return (
    <div class="bot-guide">
      <Tabs
        label={t('Guide')}
        names={GUIDES.filter(([id]) => id !== 'league' || !workshop.step)}
        open={open}
      />
      <Scroller label={Object.fromEntries(GUIDES)[open.value]}>{parts[open.value]}</Scroller>
    </div>
  );
}

function CodePane({ workshop, isShared }: { workshop: Workshop; isShared?: boolean }): JSX.Element {
  const [failure, doubt] = [workshop.failure.value, workshop.doubt.value];
  return (
    <section class="bot-code" aria-label={tIn('program', 'Code')}>
      {isShared && !workshop.isSaved.value && (
        <div class="bot-notice">
          <p>
            {t(
              'Someone sent you this bot. Here it can only play the game: it cannot reach your saves or the internet.',
            )}
          </p>
          <Button onClick={() => workshop.change({})}>{tIn('bot', 'Keep it')}</Button>
        </div>
      )}
      <CodeEditor workshop={workshop} />
      <div role="status">
        {doubt?.line && (
          <p class="bot-doubt">
            <strong>{t('Line {line}', { line: doubt.line })}</strong> {doubt.message}
          </p>
        )}
      </div>
      <div role="alert">
        {failure && (
          <p class="bot-failure">
            {failure.line && <strong>{t('Line {line}', { line: failure.line })}</strong>} {failure.message}
            <small>{adviceOn(failure.message)}</small>
          </p>
        )}
      </div>
    </section>
  );
}

function Title({ workshop }: { workshop: Workshop }): JSX.Element {
  const { bot, step, isSaved, autosave } = workshop;
  const saved = saves.problem.value ? t('Not saved') : autosave.busy.value ? t('Saving…') : t('Saved');
  return (
    <div class="bot-title">
      <h1>{step || !bot.value.name.trim() ? t('Bot workshop') : shownText(bot.value.name)}</h1>
      {isSaved.value && <small class="muted">{saved}</small>}
    </div>
  );
}

/** Playing along is a step in the browser's history, so that Back returns to the code. */
function useDuet(): [Duet | undefined, (duet: Duet | undefined) => void] {
  const [duet, setDuet] = useState<Duet>();
  useLayoutEffect(() => {
    if (!duet) return undefined;
    history.pushState(null, '');
    return takeSteps(() => {
      setDuet(undefined);
      return true;
    });
  }, [duet]);
  return [duet, (wanted) => (duet ? history.back() : setDuet(wanted))];
}

export function WorkshopScreen({ opened }: { opened: Opened }): JSX.Element {
  const [workshop] = useState(() => new Workshop(opened));
  const [dialog, setDialog] = useState<'share' | 'play along'>();
  const [duet, setDuet] = useDuet();
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
      key === 'Enter' && (ctrlKey || metaKey) && workshop.run();
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      workshop.dispose();
    };
  }, [workshop]);
  const { step, pane, entry } = workshop;
  const { model } = entry.value;
  return (
    <>
      {duet && <PlayAlong workshop={workshop} duet={duet} onLeave={() => setDuet(undefined)} />}
      <main
        class="workshop"
        hidden={Boolean(duet)}
        data-pane={pane.value}
        style={{ '--accent': findView(model.game.id)?.card.accent }}
      >
        <header class="bot-header">
          <span data-back={!duet || undefined}>
            <Button icon="left" label={t('Back')} href="#/" />
          </span>
          <Title workshop={workshop} />
        </header>
        {!step && <LevelPicker workshop={workshop} />}
        <Button primary={!hasJustPassed(workshop)} icon="play" onClick={() => workshop.run()}>
          {t('Run')}
        </Button>
        <div class="bot-tools">
          {!step && model.seating && <Button onClick={() => setDialog('play along')}>{t('Join in')}</Button>}
          <Button icon="link" onClick={() => setDialog('share')}>
            {t('Share')}
          </Button>
          <MuteButton />
        </div>
        <GuidePane workshop={workshop} />
        <CodePane workshop={workshop} isShared={opened.isShared} />
        {!duet && <GamePane workshop={workshop} />}
        <Tabs label={t('Parts of the workshop')} names={PANES} open={pane} />
        {dialog === 'share' && <ShareDialog bot={workshop.bot.value} onClose={() => setDialog(undefined)} />}
        {dialog === 'play along' && (
          <PlayAlongDialog
            workshop={workshop}
            onChoose={(chosen) => {
              setDialog(undefined);
              setDuet(chosen);
            }}
          />
        )}
      </main>
    </>
  );
}
