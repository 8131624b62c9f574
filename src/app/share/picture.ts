import { useEffect, useState } from 'preact/hooks';
import { inSlices } from '../../platform/slices.ts';
import type { Run } from '../../timeline/run.ts';
import { type Footage, Studio } from './studio.tsx';

const SEARCHED_TICKS = 600;
/** Played, not skipped, so that trails and sparks are there and the camera has settled. */
const LEAD_IN_TICKS = 180;
const TICKS_PER_PAINT = 6;
const JPEG_QUALITY = 0.9;

/** A run often ends on an empty field, so its picture is of the last moment near the end with the most going on. */
async function busiestTick(run: Run, signal: AbortSignal): Promise<number> {
  let busiest = { tick: 0, count: 0 };
  function* search(): Generator<number> {
    yield* run.seekInSteps(run.length - SEARCHED_TICKS);
    for (; run.tick < run.length; yield run.tick) {
      run.replayTick();
      const { count } = run.game.bodies(run.state);
      if (count >= busiest.count) busiest = { tick: run.tick, count };
    }
  }
  await inSlices(search(), { signal });
  return busiest.tick;
}

async function pose(studio: Studio, signal: AbortSignal): Promise<void> {
  const { playfield } = studio;
  const { viewport } = playfield.surface;
  // A picture has no HUD to leave room for.
  viewport.reserved = { ...viewport.reserved, top: 0 };
  const tick = await busiestTick(playfield.run, signal);
  function* leadIn(): Generator<number> {
    yield* playfield.run.seekInSteps(tick - LEAD_IN_TICKS);
    playfield.seek(playfield.run.tick);
    do {
      studio.play(Math.min(TICKS_PER_PAINT, tick - playfield.run.tick));
      yield playfield.run.tick;
    } while (playfield.run.tick < tick);
  }
  await inSlices(leadIn(), { signal });
}

export interface Picture {
  canvas: HTMLCanvasElement;
  jpeg: Blob;
}

/** A picture of the run, once it has been taken. Only its caption is painted again when the maker's name changes. */
export function usePicture(footage: Footage): Picture | undefined {
  const { recording } = footage;
  const [studio, setStudio] = useState<Studio>();
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const take = async (): Promise<void> => {
      const opened = await Studio.open(footage, signal);
      if (signal.aborted) return opened.close();
      signal.addEventListener('abort', () => opened.close());
      await pose(opened, signal);
      setStudio(opened);
    };
    take().catch((error) => signal.aborted || Promise.reject(error));
    return () => lifetime.abort();
  }, [recording.inputs]);
  useEffect(() => {
    let isLatest = true;
    studio?.compose(recording, { hud: false, result: true });
    studio?.canvas.toBlob(
      (jpeg) => isLatest && jpeg && setPicture({ canvas: studio.canvas, jpeg }),
      'image/jpeg',
      JPEG_QUALITY,
    );
    return () => {
      isLatest = false;
    };
  }, [studio, recording]);
  return picture;
}
