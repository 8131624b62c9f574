import type { JSX } from 'preact';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import { Prompt, PromptText } from '../../ui/prompt.tsx';
import { GoOnPrompt, Menu } from './menu.tsx';
import { Tools } from './tools.tsx';
import type { Visit } from './visit.ts';

function ControlsList({ visit }: { visit: Visit }): JSX.Element {
  const { controls } = visit.session.surface;
  const usable = controls.actions.filter(
    ({ keys, buttons, player = 0 }) =>
      player < controls.players && (device.value === 'gamepad' ? buttons : keys)?.length,
  );
  return (
    <details class="controls-list">
      <summary>Controls</summary>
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

export function PauseMenu({ visit }: { visit: Visit }): JSX.Element {
  const { session, assignment } = visit;
  const {
    level,
    provenance: { assisted },
  } = session.run;
  const resume = (): void => session.proceed();
  const footer = (
    <>
      <div class="row">
        <Button icon="map" onClick={assignment.leave.run}>
          {assignment.leave.label}
        </Button>
        <Button icon="retry" onClick={() => session.retry()}>
          Retry
        </Button>
        <span data-back>
          <Button primary onClick={resume}>
            Resume <GoOnPrompt />
          </Button>
        </span>
      </div>
      <Tools visit={visit} />
    </>
  );
  return (
    <Menu label="Paused" onGoOn={resume} footer={footer}>
      <header>
        <p class="eyebrow">{assisted ? `${level.name} · assisted` : level.name}</p>
        <h2>Paused</h2>
      </header>
      {level.hint && (
        <p class="muted">
          <PromptText text={level.hint} />
        </p>
      )}
      {device.value !== 'touch' && <ControlsList visit={visit} />}
    </Menu>
  );
}
