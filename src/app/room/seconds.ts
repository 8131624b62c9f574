import { useEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../live/client.ts';

const LOOK_MS = 100;

/** Whole seconds until a time on the room's clock, kept up to date. They go below 0 after it. */
export function useSecondsUntil(client: RoomClient, atMs: number | undefined): number | undefined {
  const read = (): number | undefined =>
    client.clock.isSet && Number.isFinite(atMs) ? Math.ceil(((atMs ?? 0) - client.nowMs) / 1000) : undefined;
  const [, setSeconds] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), LOOK_MS);
    return () => clearInterval(timer);
  }, [atMs]);
  return read();
}
