import { dequal } from 'dequal';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { Assignment } from './assignment.ts';
import { GoOnPrompt, Menu } from './menu.tsx';
import type { Session } from './session.ts';

interface BriefingProps {
  session: Session;
  assignment: Assignment;
  options: readonly string[] | undefined;
  onOptions(options: string[]): void;
  /** Further buttons for the start of a run. */
  children?: ComponentChildren;
}

function Banner({ title, seconds, onDone }: { title: string; seconds: number; onDone(): void }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onDone, seconds * 1000);
    return () => clearTimeout(timer);
  }, []);
  return <p class="banner">{title}</p>;
}

function Options({ assignment: { model, level }, options = [], onOptions }: BriefingProps): JSX.Element {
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
          checked={options.includes(id)}
          onChange={(on) => onOptions(on ? [...options, id] : options.filter((other) => other !== id))}
        />
      ))}
    </div>
  );
}

export function BriefingCard(props: BriefingProps): JSX.Element {
  const { session, assignment, options, children } = props;
  const { level, state, tick } = session.run;
  const { title, prologue, body, bannerSeconds } = session.gameView.briefing(level, state);
  const [told, setTold] = useState(false);
  const proceed = (): void => session.proceed();
  if (bannerSeconds && tick > 0) {
    return (
      <Banner
        title={title}
        seconds={bannerSeconds}
        onDone={() => (document.hasFocus() ? proceed() : session.hold())}
      />
    );
  }
  const telling = Boolean(prologue) && !told;
  const goOn = telling ? () => setTold(true) : proceed;
  return (
    <Menu label="Briefing" onGoOn={goOn}>
      <div class="menu-body">
        {telling ? (
          prologue
        ) : (
          <>
            <header>
              {assignment.entry && <p class="eyebrow">{assignment.entry.world.name}</p>}
              <h2>{title}</h2>
            </header>
            {tick === 0 && level.hint && (
              <p class="hint">
                <PromptText text={level.hint} />
              </p>
            )}
            {body}
            {tick === 0 && options && <Options {...props} />}
          </>
        )}
      </div>
      <footer class="row">
        <span data-back>
          <Button icon="left" label={assignment.leave.label} onClick={assignment.leave.run} />
        </span>
        <Button primary onClick={goOn}>
          {telling ? 'Continue' : 'Start'} <GoOnPrompt />
        </Button>
        {tick === 0 && children}
      </footer>
    </Menu>
  );
}
