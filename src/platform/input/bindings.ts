import type { Action } from './actions.ts';

export type InputKind = 'keys' | 'buttons';

/** The player's own keys, or buttons, by `<scope>/<action>`. */
export type Bindings = Record<string, string[]>;

/** A game and its own actions. */
export interface Scope {
  id: string;
  actions: readonly Action[];
}

/** Holds the bindings of the actions that every game has. One game may override them. */
export const EVERY_GAME: Scope = { id: 'all', actions: [] };

/** With these the browser would act on the game's other keys, or never say that they are up again. */
const BROWSER_KEYS = /^(Control|Alt|Meta|OS|Fn|CapsLock|Tab|Unidentified|$)/;

export function isBindable(input: string): boolean {
  return !BROWSER_KEYS.test(input);
}

/** Two players have a gamepad each, but one keyboard. */
function compete(kind: InputKind, a: Action, b: Action): boolean {
  return kind === 'keys' || a.player === undefined || b.player === undefined || a.player === b.player;
}

/** Whatever is stored, one input does one thing: a binding made for this game first, then the game's defaults. */
function inputsOf(
  kind: InputKind,
  scope: Scope,
  shared: readonly Action[],
  bindings: Bindings,
): Map<Action, string[]> {
  const all = [...scope.actions, ...shared];
  const given = new Map<Action, string[]>();
  const isFree = (input: string, action: Action): boolean =>
    isBindable(input) &&
    ![...given].some(([other, inputs]) => inputs.includes(input) && compete(kind, action, other));
  const offer = (actions: readonly Action[], wanted: (action: Action) => readonly string[] | undefined) => {
    for (const action of actions.filter((each) => !given.get(each)?.length))
      given.set(action, wanted(action)?.filter((input) => isFree(input, action)) ?? []);
  };
  offer(all, ({ id }) => bindings[`${scope.id}/${id}`]);
  offer(scope.actions, (action) => action[kind]);
  offer(shared, ({ id }) => bindings[`${EVERY_GAME.id}/${id}`]);
  offer(shared, (action) => action[kind]);
  return given;
}

/** A game's actions and the shared ones, with the player's own keys and buttons. */
export function withBindings(
  scope: Scope,
  shared: readonly Action[],
  stored: Record<InputKind, Bindings>,
): Action[] {
  const keys = inputsOf('keys', scope, shared, stored.keys);
  const buttons = inputsOf('buttons', scope, shared, stored.buttons);
  return [...keys].map(([action, own]) => ({
    ...action,
    keys: own,
    buttons: buttons.get(action) as Action['buttons'],
  }));
}

export interface Rebinding {
  bindings: Bindings;
  /** The actions that had the input, and what they have now. */
  moved: { scope: Scope; action: Action; inputs: string[] }[];
}

/**
 * Gives an action an input in `scopes[0]`, and frees that input in all of `scopes`. An action that
 * loses its only input gets the one that was given up.
 */
export function rebind(
  kind: InputKind,
  scopes: readonly Scope[],
  shared: readonly Action[],
  before: Bindings,
  { action, input }: { action: Action; input: string },
): Rebinding {
  const bindings = { ...before };
  const moved: Rebinding['moved'] = [];
  const set = (scope: Scope, target: Action, inputs: string[]): boolean => {
    const name = `${scope.id}/${target.id}`;
    delete bindings[name];
    const usual = shared.includes(target) ? bindings[`${EVERY_GAME.id}/${target.id}`] : undefined;
    if (String(usual ?? target[kind]) === String(inputs)) return false;
    bindings[name] = inputs;
    return true;
  };
  for (const scope of scopes) {
    const held = inputsOf(kind, scope, shared, before);
    // The other player's gamepad may still use a button that this action gives up.
    const inUse = [...held].flatMap(([other, inputs]) => (other === action ? [] : inputs));
    const givenUp = held.get(action) ?? [];
    for (const [other, inputs] of held) {
      if (other === action) set(scope, action, [input]);
      else if (inputs.includes(input) && compete(kind, action, other)) {
        const left = inputs.filter((each) => each !== input);
        const spare = givenUp.filter((each) => other.player !== undefined || !inUse.includes(each));
        const now = left.length > 0 ? left : spare.slice(0, 1);
        const isOwn = set(scope, other, now);
        if (isOwn || scope === scopes[0] || !shared.includes(other))
          moved.push({ scope, action: other, inputs: now });
      } else if (inputs.length > 0) set(scope, other, inputs);
    }
  }
  return { bindings, moved };
}
