import { useEffect, useState } from 'preact/hooks';
import { type Mark, type MissionScene, missionFingerprint } from '../../games/missions.ts';
import { showLoadNotice } from '../../ui/load-notice.ts';
import { startWorker } from '../worker/index.ts';
import type { PiledHandIn } from './pile.ts';

/** Kept while the page lives, so that the table is whole at once after a student has been watched. */
let known = { version: '', marks: new Map<string, Mark>() };

/** The marks so far, by the keys of their hand-ins. A worker makes the rest, one at a time. */
export function useMarks(scene: MissionScene, pile: readonly PiledHandIn[]): ReadonlyMap<string, Mark> {
  const version = JSON.stringify([
    missionFingerprint(scene),
    scene.seed,
    scene.bodies.map(({ name }) => name),
  ]);
  if (known.version !== version) known = { version, marks: new Map() };
  const { marks } = known;
  const [, setCount] = useState(0);
  useEffect(() => {
    const waiting = pile.filter(({ key }) => !marks.has(key));
    if (waiting.length === 0) return undefined;
    const { service, failed, stop } = startWorker();
    void failed.then(showLoadNotice);
    void (async () => {
      for (const { key, handIn } of waiting) {
        marks.set(key, await service.markHandIn(scene, handIn));
        setCount((count) => count + 1);
      }
      stop();
    })();
    return stop;
  }, [marks, pile.map(({ key }) => key).join()]);
  return marks;
}
