import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import { Switch } from '../../ui/switch.tsx';
import { clockTime } from '../field/transport.tsx';
import { GoOnPrompt, LeaveButton, Menu } from './menu.tsx';
import type { Session } from './session.ts';
import type { Visit } from './visit.ts';

function Banner({
  title,
  seconds,
  session,
}: {
  title: string;
  seconds: number;
  session: Session;
}): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(
      () => (document.hasFocus() ? session.proceed() : session.hold()),
      seconds * 1000,
    );
    return () => clearTimeout(timer);
  }, []);
  return <p class="banner">{title}</p>;
}

function Options({ visit }: { visit: Visit }): JSX.Element {
  const { model, level } = visit.assignment;
  const chosen = visit.options.value;
  const offered = useMemo(
    () => model.options?.filter((option) => !dequal(option.apply(level), level)),
    [level],
  );
  return (
    <div class="options">
      {offered?.map(({ id, label, description }) => (
        <Switch
          key={id}
          label={label}
          description={description}
          checked={chosen.includes(id)}
          onChange={(on) =>
            visit.chooseOptions(on ? [...chosen, id] : chosen.filter((other) => other !== id))
          }
        />
      ))}
    </div>
  );
}

function Offers({ visit }: { visit: Visit }): JSX.Element {
  const { saved, shared } = visit.assignment;
  const { secondsPerTick } = visit.session.field.value;
  const key = visit.recordKey;
  const best = key && !visit.session.rival ? saves.records.all.value.get(key)?.unassisted : undefined;
  const proves = shared?.isProof && !shared.mismatch && shared.recording.result.outcome === 'won';
  return (
    <>
      {saved && (
        <Button icon="play" onClick={() => visit.resumeSaved()}>
          Resume at {clockTime(saved.recording.result.ticks * secondsPerTick)}
        </Button>
      )}
      {key && best && (best.won || best.score > 0) && (
        <Button icon="watch" onClick={() => visit.watchBest(key)}>
          Best: {best.score.toLocaleString('en')}
        </Button>
      )}
      {proves && (
        <Button icon="check" onClick={() => visit.replay(shared.run)}>
          Watch the author win
        </Button>
      )}
    </>
  );
}

function eyebrowOf({ assignment, session }: Visit): string | undefined {
  if (session.rival) return `Beat the ghost's score of ${session.rival.result.score}`;
  if (assignment.dailyTime)
    return `Daily challenge · ${new Date(assignment.dailyTime).toISOString().slice(0, 10)}`;
  const { world, model } = assignment.entry ?? {};
  return world?.kind === 'campaign' ? world.name : model && findView(model.game.id)?.card.title;
}

export function BriefingCard({ visit }: { visit: Visit }): JSX.Element {
  const { session, assignment } = visit;
  const { level, state, tick } = session.run;
  const { title, prologue, body, bannerSeconds } = session.gameView.briefing(level, state);
  const [told, setTold] = useState(false);
  if (bannerSeconds && tick > 0) return <Banner title={title} seconds={bannerSeconds} session={session} />;
  const telling = Boolean(prologue) && !told;
  const goOn = telling ? () => setTold(true) : () => session.proceed();
  const footer = (
    <div class="row">
      <LeaveButton leave={assignment.leave} />
      <Button primary onClick={goOn}>
        {telling ? 'Continue' : 'Start'} <GoOnPrompt />
      </Button>
      {tick === 0 && <Offers visit={visit} />}
    </div>
  );
  return (
    <Menu label="Briefing" onGoOn={goOn} footer={footer}>
      {telling ? (
        prologue
      ) : (
        <>
          <header>
            <p class="eyebrow">{eyebrowOf(visit)}</p>
            <h2>{title}</h2>
          </header>
          {tick === 0 && level.hint && (
            <p class="hint">
              <PromptText text={level.hint} />
            </p>
          )}
          {body}
          {tick === 0 && assignment.options && <Options visit={visit} />}
        </>
      )}
    </Menu>
  );
}
