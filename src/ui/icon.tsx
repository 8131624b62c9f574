import type { JSX } from 'preact';

/** Line drawings on a 24 by 24 grid. */
const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  rewind: 'M11 6v12l-8-6zM21 6v12l-8-6z',
  forward: 'M13 6v12l8-6zM3 6v12l8-6z',
  stepBack: 'M6 6v12M18 6v12l-8-6z',
  stepOn: 'M18 6v12M6 6v12l8-6z',
  retry: 'M4 4v5h5M4.6 9a8 8 0 1 1-.3 5',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4 10-10',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  settings: 'M4 7h8M16 7h4M4 17h4M12 17h8M14 4v6M10 14v6',
  info: 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.1',
  link: 'M10 14l4-4M11 7l1.5-1.5a4 4 0 0 1 6 6L17 13M13 17l-1.5 1.5a4 4 0 0 1-6-6L7 11',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M3 6h6l2 2h9v11H3zM3 11h17',
  watch: 'M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0',
  bulb: 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3',
  flask: 'M9 3h6M10 3v6l-5.5 11h15L14 9V3M7.5 15h9',
  chart: 'M4 4v16h16M7 15l4-5 3 3 5-7',
  table: 'M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  heart: 'M12 20C1 13 3 5 8 5q2.5 0 4 3q1.5-3 4-3c5 0 7 8-4 15z',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  flame: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6c2 1 3-2 3-6z',
  target: 'M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  people:
    'M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6.5 0 0 1 13 0M16 5a3.5 3.5 0 0 1 0 6M18 14.5q3.5 1.5 3.5 5.5',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.5 5-5.5 13 0 18c5.5-5 5.5-13 0-18',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

export type IconName = keyof typeof PATHS;

/** `name` is one of the shared icons; `path` draws one of your own on the same grid. */
export function Icon({
  name,
  path,
  filled,
}: {
  name?: IconName;
  path?: string;
  filled?: boolean;
}): JSX.Element {
  return (
    <svg class={filled ? 'icon filled' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? PATHS[name] : path} />
    </svg>
  );
}
