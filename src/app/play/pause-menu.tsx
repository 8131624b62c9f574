import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import { Prompt, PromptText } from '../../ui/prompt.tsx';
import { Legend } from '../../ui/sprite-icon.tsx';
import { exitOf, share } from './commands.ts';
import { runLabels, targetLabel } from './labels.ts';
import { GoOnPrompt, Labels, Menu } from './menu.tsx';
import type { Session } from './session.ts';
import { Tool, Tools } from './tools.tsx';

function ControlsList({ session }: { session: Session }): JSX.Element {
  const { controls } = session.surface;
  const usable = controls.actions.filter(
    ({ keys, buttons, player = 0 }) =>
      player < controls.players && (device.value === 'gamepad' ? buttons : keys)?.length,
  );
  return (
    <details>
      <summary>{t('Controls')}</summary>
      <ul class="key-list">
        {usable.map(({ id, label }) => (
          <li key={id}>
            <Prompt action={id} /> {label}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The way out that a key asked for in mid-run. The same key takes it. */
function ExitChoice({ session }: { session: Session }): JSX.Element | null {
  const exit = session.exit.value;
  const way = exit && exitOf(session, exit);
  const holder = useRef<HTMLDivElement>(null);
  // After the menu has given the focus to its main button.
  useLayoutEffect(() => queueMicrotask(() => holder.current?.querySelector('button')?.focus()), [exit]);
  if (!way) return null;
  return (
    <div ref={holder} class="row choice">
      <span>{t('Leave this run?')}</span>
      <Button onClick={way.run}>
        {way.label} <Prompt action={exit} />
      </Button>
    </div>
  );
}

export function PauseMenu({ session }: { session: Session }): JSX.Element {
  const { visit, leave } = session;
  const { level, state } = session.run;
  const { things = [] } = session.gameView.briefing(level, state);
  const resume = (): void => visit.proceed();
  const footer = (
    <>
      <ExitChoice session={session} />
      <div class="row pause-choices">
        {session.exit.value !== 'leave' && (
          <Button icon="map" onClick={leave.run}>
            {leave.label}
          </Button>
        )}
        <Button icon="retry" onClick={() => visit.retry()}>
          {t('Retry')}
        </Button>
        <span data-back>
          <Button primary onClick={resume}>
            {t('Resume')} <GoOnPrompt />
          </Button>
        </span>
      </div>
      <Tools session={session}>
        <Tool icon="link" label={t('Share')} onClick={() => share(session)} />
      </Tools>
    </>
  );
  return (
    <Menu label={t('Paused')} onGoOn={resume} footer={footer}>
      <header>
        <p class="eyebrow">{shownText(level.name)}</p>
        <h2>{t('Paused')}</h2>
      </header>
      <Labels labels={[targetLabel(visit) ?? [], runLabels(visit)].flat()} />
      {level.hint && (
        <p class="muted">
          <PromptText text={shownText(level.hint)} />
        </p>
      )}
      <div class="helps">
        {things.length > 0 && (
          <details>
            <summary>{t('What is what')}</summary>
            <Legend items={things} />
          </details>
        )}
        {device.value !== 'touch' && <ControlsList session={session} />}
      </div>
    </Menu>
  );
}
