/** The latest click that was not made in play. It may have been on the screen before this one. */
export let menuClick: MouseEvent | undefined;

addEventListener(
  'click',
  (event) => {
    if (!(event.target as Element).closest('[data-phase=playing]')) menuClick = event;
  },
  true,
);
