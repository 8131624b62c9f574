import { distance, type Point } from '../../core/geometry.ts';
import { menuClick } from '../menu-click.ts';

const DOUBLE_CLICK = { ms: 500, px: 30 };
/** Presses this close together are one burst, such as fire that goes on after the game has ended. */
const BURST_GAP_MS = 450;
/** A player who is still pressing after this long means it. */
const LONGEST_BURST_MS = 3000;

const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** The second half of a double click on Play, Start or Resume lands on the field, where it must do nothing. */
export function ignoreDoubleClicks(root: HTMLElement, isPlaying: () => boolean, signal: AbortSignal): void {
  root.addEventListener(
    'pointerdown',
    (event) => {
      const isSecond =
        menuClick &&
        event.timeStamp - menuClick.timeStamp < DOUBLE_CLICK.ms &&
        distance(placeOf(event), placeOf(menuClick)) < DOUBLE_CLICK.px;
      if (isSecond && isPlaying()) event.stopPropagation();
    },
    { signal, capture: true },
  );
}

/** Returns a test of whether the latest press belongs to a burst that has gone on since this was called. */
export function watchBurst(signal: AbortSignal): () => boolean {
  const startMs = performance.now();
  let lastMs = startMs;
  let isUnbroken = true;
  const onPress = (event: Event): void => {
    if ((event as KeyboardEvent).repeat) return;
    isUnbroken &&= event.timeStamp - lastMs < BURST_GAP_MS && event.timeStamp - startMs < LONGEST_BURST_MS;
    lastMs = event.timeStamp;
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, onPress, { signal, capture: true });
  return () => isUnbroken && performance.now() - lastMs < BURST_GAP_MS;
}
