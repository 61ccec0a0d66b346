/** Scrolls this page's own panels to an element. `scrollIntoView` would also scroll a page that has the game in a frame. */
export function reveal(element: Element | null | undefined, block: 'start' | 'nearest' = 'nearest'): void {
  if (!element?.getClientRects().length) return;
  for (let panel = element.parentElement; panel; panel = panel.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(panel).overflowY)) continue;
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(element);
    const { top, bottom } = element.getBoundingClientRect();
    const edge = panel.getBoundingClientRect().top + panel.clientTop;
    const above = top - edge - (parseFloat(scrollMarginTop) || 0);
    const below = bottom - edge - panel.clientHeight + (parseFloat(scrollMarginBottom) || 0);
    // The middle one of the three is the shortest way, also for an element that is taller than the panel.
    panel.scrollTop += block === 'start' ? above : [above, below, 0].sort((a, b) => a - b)[1];
  }
}
