import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import { reloadIfReachable } from '../../platform/loading.ts';
import { Button } from '../../ui/button.tsx';
import { startWorker } from '../worker/index.ts';
import { Experiment, type Lab, type Setup } from './experiment.ts';

interface OpeningProps {
  lab: Lab;
  /** It is read once. */
  setup: Setup;
  /** Ways out, for while there is nothing to show. */
  exits: ComponentChildren;
  children(experiment: Experiment): JSX.Element;
}

/** Starts a scene in a worker, and shows its children once it is laid out. */
export function Opening({ lab, setup, exits, children }: OpeningProps): JSX.Element {
  const { level } = setup;
  const [tries, setTries] = useState(0);
  const [experiment, setExperiment] = useState<Experiment | 'failed'>();
  useLayoutEffect(() => {
    const worker = startWorker();
    const opening = Experiment.open(lab, setup, worker);
    void opening.then((opened) => {
      setExperiment(opened ?? 'failed');
      // After an update the worker's old file is gone for good, and only a reload helps.
      if (!opened && tries > 0) void reloadIfReachable();
    });
    return () => {
      worker.stop();
      void opening.then((opened) => opened?.dispose());
    };
  }, [tries]);
  if (experiment instanceof Experiment) return children(experiment);
  return (
    <main class="field-screen bench-waiting">
      <h1>{shownText(level.name)}</h1>
      <p role="status">
        {experiment
          ? t('The scene could not be started. Check your connection, then try again.')
          : t('Laying out {count, plural, one {# body} other {# bodies}}…', {
              count: lab.kit.bodyCount(level),
            })}
      </p>
      <div class="row">
        {experiment && (
          <Button primary icon="retry" onClick={() => setTries(tries + 1)}>
            {t('Try again')}
          </Button>
        )}
        {exits}
      </div>
    </main>
  );
}
