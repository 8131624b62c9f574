const CONTROLS = 'a[href], button, summary';

function isUsable(control: Element): boolean {
  return control.isConnected && !control.matches(':disabled') && control.getClientRects().length > 0;
}

/**
 * A button that removes or disables itself drops the focus to the page. This hands it to what `heirOf`
 * names or else to the nearest control that is left. Returns a function that stops it.
 */
export function keepFocusIn(root: HTMLElement, heirOf: (focused: Element) => HTMLElement | null): () => void {
  let held: { focused: Element; heirs: HTMLElement[] } | undefined;
  const remember = ({ target }: Event): void => {
    const focused = target as HTMLElement;
    const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
    const isAfter = (control: Element): boolean =>
      Boolean(focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
    const heir = heirOf(focused);
    const nearest = [...controls.filter(isAfter), ...controls.filter((each) => !isAfter(each)).reverse()];
    held = { focused, heirs: heir ? [heir] : nearest };
  };
  const observer = new MutationObserver(() => {
    const { activeElement, body } = document;
    if (held && (activeElement === body || activeElement === held.focused) && !isUsable(held.focused))
      held.heirs.find(isUsable)?.focus();
  });
  root.addEventListener('focusin', remember);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    root.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}

function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** For an element in which a click moves things, so that a double click would hit something else. */
export const SINGLE_CLICKS = { onMouseDownCapture: ignoreSecondClick, onClickCapture: ignoreSecondClick };
