import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { views } from '../../games/views.ts';
import { type Action, remapped, SHELL_ACTIONS, SHELL_SCOPE } from '../../platform/input/actions.ts';
import { keyLabel } from '../../platform/input/device.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';

interface KeyGroup {
  scope: string;
  title: string;
  actions: readonly Action[];
}

async function loadGroups(): Promise<KeyGroup[]> {
  const games = views.filter(({ sandbox }) => !sandbox);
  const groups = games.map(async ({ card, load }) => ({
    scope: card.id,
    title: card.title,
    actions: (await load()).view.actions,
  }));
  return [
    ...(await Promise.all(groups)),
    { scope: SHELL_SCOPE, title: 'Every game', actions: SHELL_ACTIONS },
  ];
}

/** Gives an action a key. An action that had that key in the same game gets the old one, so none is left without. */
function bind(groups: KeyGroup[], scope: string, action: Action, code: string): void {
  const keys = { ...settings.value.keys };
  for (const group of groups.filter(
    (other) => [scope, SHELL_SCOPE].includes(other.scope) || scope === SHELL_SCOPE,
  )) {
    for (const rival of remapped(group.scope, group.actions).filter((other) => other.keys.includes(code))) {
      const left = rival.keys.filter((key) => key !== code);
      keys[`${group.scope}/${rival.id}`] = left.length > 0 ? left : action.keys.slice(0, 1);
    }
  }
  changeSettings({ keys: { ...keys, [`${scope}/${action.id}`]: [code] } });
}

function KeyButton({ action, onKey }: { action: Action; onKey(code: string): void }): JSX.Element {
  const [listening, setListening] = useState(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    setListening(false);
    if (event.code !== 'Escape') onKey(event.code);
  };
  return (
    <button
      type="button"
      class="key-button"
      onClick={() => setListening(true)}
      onKeyDown={onKeyDown}
      onBlur={() => setListening(false)}
    >
      <span>{action.label}</span>
      <span>
        {listening ? 'Press a key…' : action.keys.map((code) => <kbd key={code}>{keyLabel(code)}</kbd>)}
      </span>
    </button>
  );
}

export function KeySettings({ gameId }: { gameId?: string }): JSX.Element {
  const [groups, setGroups] = useState<KeyGroup[]>([]);
  useEffect(() => void loadGroups().then(setGroups), []);
  const shown = groups.filter(({ scope }) => [gameId ?? scope, SHELL_SCOPE].includes(scope));
  return (
    <>
      {shown.map(({ scope, title, actions }) => (
        <details key={scope}>
          <summary>{title}</summary>
          {remapped(scope, actions)
            .filter(({ keys }) => keys.length > 0)
            .map((action) => (
              <KeyButton
                key={action.id}
                action={action}
                onKey={(code) => bind(groups, scope, action, code)}
              />
            ))}
        </details>
      ))}
      <div class="row">
        <Button
          icon="undo"
          disabled={Object.keys(settings.value.keys).length === 0}
          onClick={() => changeSettings({ keys: {} })}
        >
          Reset keys
        </Button>
      </div>
    </>
  );
}
