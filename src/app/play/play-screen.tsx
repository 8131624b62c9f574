import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playTune } from '../../platform/audio/music.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Run } from '../../timeline/run.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { FieldView } from '../field/field-view.tsx';
import { type Assignment, withOptions } from './assignment.ts';
import { BriefingCard } from './briefing.tsx';
import { GoOnPrompt, Menu } from './menu.tsx';
import './play.css';
import { Session } from './session.ts';

export function PlayScreen({ assignment }: { assignment: Assignment }): JSX.Element {
  const { model, gameView } = assignment;
  const [options, setOptions] = useState(assignment.options);
  const session = useMemo(
    () => new Session(model, gameView, new Run(model.game, withOptions(assignment, options))),
    [],
  );
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (assignment.atOnce) session.proceed();
    session.surface.controls.onPress = (action) => {
      if (action === 'retry') session.retry();
      if (action === 'leave' && session.phase.value === 'playing') assignment.leave.run();
      if (action === 'pause') session.phase.value === 'paused' ? session.proceed() : session.pause();
    };
    const stop = everyFrame((seconds) => {
      session.frame(seconds);
      root.current?.setAttribute('data-tick', String(session.run.tick));
    });
    return () => {
      stop();
      session.dispose();
    };
  }, []);
  useEffect(() => gameView.tune && playTune(gameView.tune), []);
  const phase = session.phase.value;
  const ending =
    (phase === 'won' || phase === 'lost') && gameView.ending(session.run.level, session.run.state);
  return (
    <main ref={root} class="field-screen" data-phase={phase} data-tick={session.run.tick}>
      <h1 class="visually-hidden">{assignment.level.name}</h1>
      <FieldView
        field={session.field.value}
        mode={phase === 'playing' ? 'play' : 'watch'}
        bare={phase === 'briefing' && session.run.tick === 0}
      >
        {phase === 'playing' && (
          <div class="corner-buttons">
            <HoldButton action="rewind" label="Hold to rewind" class="button round">
              <Icon name="rewind" />
            </HoldButton>
            <Button icon="pause" label="Pause" onClick={() => session.pause()} />
          </div>
        )}
        {phase === 'briefing' && (
          <BriefingCard
            session={session}
            assignment={assignment}
            options={options}
            onOptions={(chosen) => {
              setOptions(chosen);
              session.restart(withOptions(assignment, chosen));
            }}
          />
        )}
        {phase === 'paused' && (
          <Menu label="Paused" onGoOn={() => session.proceed()}>
            <Button primary onClick={() => session.proceed()}>
              Resume <GoOnPrompt />
            </Button>
          </Menu>
        )}
        {ending && (
          <Menu label="Result" delayMs={700} onGoOn={() => session.retry()}>
            <div class="menu-body">
              {ending.art && <div class="ending-art">{ending.art}</div>}
              <h2>{ending.title}</h2>
              <p>{ending.text}</p>
            </div>
            <footer class="row">
              <Button primary onClick={() => session.retry()}>
                Retry <GoOnPrompt />
              </Button>
            </footer>
          </Menu>
        )}
      </FieldView>
    </main>
  );
}
