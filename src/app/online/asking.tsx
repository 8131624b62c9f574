import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { OnlineError } from '../../platform/online/client.ts';
import { client, outbox } from '../../platform/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { wordsOf } from './problems.ts';

export interface Answer<Value> {
  /** The latest, which stays while a newer one is on its way or cannot be had. */
  value?: Value;
  problem?: string;
  refresh(): void;
}

/**
 * Asks the server now, whenever `keys` or the player change, when the network or the tab comes back, and
 * when the outbox has emptied. With `everyMs` it keeps asking while the tab is in view. `ask` is given the last answer.
 */
export function useAnswer<Value>(
  ask: (last: Value | undefined) => Promise<Value>,
  keys: unknown[],
  everyMs?: number,
): Answer<Value> {
  const player = client.player.value;
  const subject = JSON.stringify([player?.id, ...keys]);
  const [known, setKnown] = useState<{ subject: string; value?: Value; problem?: string }>();
  const refresh = useRef(() => {});
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let value: Value | undefined;
    let latest = 0;
    let timer: ReturnType<typeof setTimeout>;
    const askAgain = async (): Promise<void> => {
      const turn = ++latest;
      clearTimeout(timer);
      const outcome = await ask(value).then(
        (answer) => ({ value: answer }),
        // Somebody who has been removed is not to go on seeing the group.
        (error: OnlineError) => ({ problem: wordsOf(error), value: error.isPassing ? value : undefined }),
      );
      if (signal.aborted || turn !== latest) return;
      value = outcome.value;
      setKnown({ subject, ...outcome });
      if (everyMs) timer = setTimeout(askIfSeen, everyMs);
    };
    const askIfSeen = (): unknown => document.hidden || askAgain();
    addEventListener('online', askIfSeen, { signal });
    document.addEventListener('visibilitychange', askIfSeen, { signal });
    refresh.current = askAgain;
    void askAgain();
    return () => {
      lifetime.abort();
      refresh.current = () => {};
      clearTimeout(timer);
    };
  }, [subject]);
  const isSending = player !== undefined && outbox.waitingFor(player).length > 0;
  useEffect(() => (isSending ? () => refresh.current() : undefined), [isSending]);
  return { ...(known?.subject === subject && known), refresh: () => refresh.current() };
}

/** Stands in for an answer that has not come, or says that the one on show is old. */
export function AnswerStatus({ answer }: { answer: Answer<unknown> }): JSX.Element | null {
  const { value, problem, refresh } = answer;
  if (!problem) return value === undefined ? <progress aria-label={t('Loading')} /> : null;
  return (
    <div class="row">
      <p role="alert" class="field-error">
        {problem}
      </p>
      <Button icon="retry" onClick={refresh}>
        {t('Try again')}
      </Button>
    </div>
  );
}

export interface Action {
  /** Does nothing while an earlier press is still being answered. */
  run(work: () => Promise<unknown>): void;
  isBusy: boolean;
  problem?: string;
}

export function useAction(): Action {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const problem = await work().then(() => undefined, wordsOf);
    isRunning.current = false;
    setState({ isBusy: false, problem });
  };
  return { ...state, run };
}

export function ActionProblem({ action }: { action: Action }): JSX.Element | null {
  return action.problem ? (
    <p role="alert" class="field-error">
      {action.problem}
    </p>
  ) : null;
}
