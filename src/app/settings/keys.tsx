import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatList } from '../../core/locale.ts';
import { t, tIn } from '../../core/words.ts';
import { findView, views } from '../../games/views.ts';
import { type Action, boundActions, SHELL_ACTIONS } from '../../platform/input/actions.ts';
import {
  EVERY_GAME,
  type InputKind,
  isBindable,
  type Rebinding,
  rebind,
  type Scope,
} from '../../platform/input/bindings.ts';
import { buttonLabel, keyLabel } from '../../platform/input/device.ts';
import { buttonsFor, connectedPads, listenToPads } from '../../platform/input/gamepads.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';

const LABELS: Record<InputKind, (input: string) => string> = { keys: keyLabel, buttons: buttonLabel };

function loadGames(): Promise<Scope[]> {
  const games = views.filter(({ sandbox }) => !sandbox);
  return Promise.all(
    games.map(async ({ card, load }) => ({ id: card.id, actions: (await load()).view.actions })),
  );
}

const titleOf = ({ id }: Scope): string => findView(id)?.card.title ?? t('Every game');

function newsOf(kind: InputKind, { scope, action, inputs }: Rebinding['moved'][number]): string {
  const names = { game: titleOf(scope), action: action.label };
  return inputs.length > 0
    ? t('{game}: {action} is now {keys}.', {
        ...names,
        keys: formatList(inputs.map(LABELS[kind]), 'disjunction'),
      })
    : t('{game}: {action} now has no button.', names);
}

/** Reports the next key or button. Returns a function that stops listening. */
function listenFor(kind: InputKind, onInput: (input: string) => void): () => void {
  if (kind === 'buttons')
    return listenToPads((pad, input) => buttonsFor(pad, [input]).slice(0, 1).forEach(onInput));
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onInput(event.code);
  };
  addEventListener('keydown', onKey, true);
  return () => removeEventListener('keydown', onKey, true);
}

interface InputButtonProps {
  kind: InputKind;
  bound: Action;
  onInput(input: string): void;
}

function InputButton({ kind, bound, onInput }: InputButtonProps): JSX.Element {
  const [listening, setListening] = useState(false);
  useLayoutEffect(() => {
    if (!listening) return undefined;
    return listenFor(kind, (input) => {
      setListening(false);
      onInput(input);
    });
  }, [listening]);
  const inputs: readonly string[] = bound[kind] ?? [];
  const shown =
    inputs.length > 0
      ? inputs.map((each) => <kbd key={each}>{LABELS[kind](each)}</kbd>)
      : tIn('no key or button', 'None');
  return (
    <button
      type="button"
      class="key-button"
      data-listening={listening || undefined}
      onClick={(event) => {
        // Safari gives a clicked button no focus, and so no blur.
        event.currentTarget.focus();
        setListening(!listening);
      }}
      onBlur={() => setListening(false)}
    >
      {kind === 'keys' ? (
        <span>{bound.label}</span>
      ) : (
        <span class="visually-hidden">{t('Gamepad: {action}', { action: bound.label })}</span>
      )}
      <span>{listening ? (kind === 'keys' ? t('Press a key…') : t('Press a button…')) : shown}</span>
    </button>
  );
}

function ScopeKeys({ scope, games }: { scope: Scope; games: Scope[] }): JSX.Element {
  const [news, setNews] = useState<{ about: Action; text: string }>();
  const isShared = scope === EVERY_GAME;
  const bind = (kind: InputKind, action: Action, input: string): void => {
    // Esc cancels, but on the action that usually has it.
    if (input === 'Escape' && !action.keys.includes(input)) return;
    const tell = (text: string): void => setNews({ about: action, text });
    if (!isBindable(input)) {
      tell(t('The browser needs that key. Pick another.'));
      return;
    }
    const scopes = isShared ? [scope, ...games] : [scope];
    const { bindings, moved } = rebind(kind, scopes, SHELL_ACTIONS, settings.value[kind], { action, input });
    changeSettings({ [kind]: bindings });
    tell(moved.map((each) => newsOf(kind, each)).join(' '));
  };
  const isOverridden = ({ id }: Action): boolean =>
    [settings.value.keys, settings.value.buttons].some((bindings) => `${scope.id}/${id}` in bindings);
  const listed = [...scope.actions, ...SHELL_ACTIONS.filter((action) => isShared || isOverridden(action))];
  const bound = new Map(boundActions(scope.id, scope.actions).map((action) => [action.id, action]));
  const kinds: InputKind[] = connectedPads.value.length > 0 ? ['keys', 'buttons'] : ['keys'];
  return (
    <details>
      <summary>{titleOf(scope)}</summary>
      {kinds.length > 1 && (
        <p class="key-columns" aria-hidden="true">
          <span>{tIn('on a keyboard', 'Key')}</span>
          <span>{t('Gamepad')}</span>
        </p>
      )}
      {listed
        .filter((action: Action) => !action.standsFor)
        .map((action) => (
          <div key={action.id}>
            <div class="key-row">
              {kinds.map((kind) => (
                <InputButton
                  key={kind}
                  kind={kind}
                  bound={bound.get(action.id) as Action}
                  onInput={(input) => bind(kind, action, input)}
                />
              ))}
            </div>
            <p class="key-news" aria-live="polite">
              {news?.about === action && news.text}
            </p>
          </div>
        ))}
    </details>
  );
}

export function KeySettings({ gameId }: { gameId?: string }): JSX.Element {
  const [games, setGames] = useState<Scope[]>();
  useEffect(() => void loadGames().then(setGames), []);
  const { keys, buttons } = settings.value;
  return (
    <>
      {games &&
        [...games.filter(({ id }) => id === (gameId ?? id)), EVERY_GAME].map((scope) => (
          <ScopeKeys key={scope.id} scope={scope} games={games} />
        ))}
      <div class="row">
        <Button
          icon="undo"
          disabled={Object.keys({ ...keys, ...buttons }).length === 0}
          onClick={() => changeSettings({ keys: {}, buttons: {} })}
        >
          {t('Reset keys')}
        </Button>
      </div>
    </>
  );
}
