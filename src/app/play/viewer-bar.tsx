import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Playback } from '../field/playback.ts';
import { Transport } from '../field/transport.tsx';
import type { SharedRun } from '../solver/load-run.ts';
import type { Visit } from './visit.ts';

function Verdict({ recording: { result, assisted }, mismatch }: SharedRun): JSX.Element {
  const score = `score ${result.score.toLocaleString('en')}${assisted ? ' (assisted)' : ''}`;
  return (
    <p class={mismatch ? 'verdict failed' : 'verdict'}>
      <Icon name={mismatch ? 'close' : 'check'} />
      {mismatch
        ? `${mismatch} Shown as it re-runs: ${score}.`
        : `Re-computed here: ${result.outcome}, ${score}`}
    </p>
  );
}

/** The replay viewer's controls, along the bottom of the field. */
export function ViewerBar({ visit, playback }: { visit: Visit; playback: Playback }): JSX.Element {
  const { session } = visit;
  const { playfield } = playback;
  const { shared } = visit;
  const bar = useRef<HTMLElement>(null);
  void playfield.revision.value;
  useLayoutEffect(() => {
    const { viewport } = session.surface;
    const reserve = (bottom: number): void => {
      viewport.reserved = { ...viewport.reserved, bottom };
      bar.current?.parentElement?.style.setProperty('--viewer-height', `${bottom}px`);
    };
    const observer = new ResizeObserver(() => reserve(bar.current?.offsetHeight ?? 0));
    observer.observe(bar.current as HTMLElement);
    return () => {
      observer.disconnect();
      reserve(0);
    };
  }, []);
  const isShared = shared?.run === playfield.run;
  const isOwnEnd = session.showsOwnRun && playfield.run.tick === playfield.run.length;
  return (
    <section ref={bar} class="viewer-bar" aria-label="Replay">
      {isShared && <Verdict {...shared} />}
      <Transport playback={playback} />
      <div class="row">
        {isShared && (
          <Button primary onClick={() => visit.race(shared.recording)}>
            Try to beat it
          </Button>
        )}
        <Button disabled={playfield.run.status.phase !== 'playing'} onClick={() => session.takeOver()}>
          {isOwnEnd ? 'Play on' : 'Take over'}
        </Button>
        <Button icon="link" label="Share" onClick={() => visit.share()} />
      </div>
    </section>
  );
}
