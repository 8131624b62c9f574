import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { Toasts } from '../ui/toasts.tsx';
import './app.css';
import { CrashNotice, reportCrash } from './crash.tsx';
import './menu-click.ts';
import { ProgressDialog } from './progress-dialog.tsx';
import { route } from './route.ts';
import { screenFor } from './routes.ts';
import type { Screen } from './screen.ts';
import { problemScreen } from './screens/problem.tsx';

function ScreenHolder({ screen }: { screen: Screen }): JSX.Element | null {
  const [error] = useErrorBoundary(reportCrash);
  useLayoutEffect(() => {
    document.title = screen.title ? `${screen.title} · Orbicade` : 'Orbicade';
    document.body.style.setProperty('--accent', screen.accent ?? null);
    scrollTo(0, 0);
  }, [screen]);
  return error ? null : screen.content;
}

export function App(): JSX.Element {
  const shown = useSignal<{ screen: Screen; count: number } | undefined>(undefined);
  useSignalEffect(() => {
    const wanted = route.value;
    // A microtask later, so that the signals a loader reads do not load the screen again.
    void Promise.resolve(wanted)
      .then(screenFor)
      .catch(problemScreen)
      .then((screen) => {
        if (route.peek() === wanted) shown.value = { screen, count: wanted.count };
      });
  });
  return (
    <>
      {shown.value && <ScreenHolder key={shown.value.count} screen={shown.value.screen} />}
      <ProgressDialog />
      <Toasts />
      <CrashNotice />
    </>
  );
}
