import { useEffect, useState } from 'preact/hooks';

/** One long timer would be late after the device has slept. */
const LOOK_AT_CLOCK_MS = 1000;

/** What `read` makes of the time, kept up to date. */
export function useClock<Reading extends string | number>(read: () => Reading): Reading {
  const [reading, setReading] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setReading(read()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return reading;
}
