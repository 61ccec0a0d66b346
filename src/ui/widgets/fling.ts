/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and the next tap anywhere then only ends the
 * fling: it makes no click. A drag whose moves are consumed starts none.
 */
export function preventFling(element: HTMLElement, isDragging: () => boolean): void {
  const consume = (event: TouchEvent): void => {
    if (event.cancelable && isDragging()) event.preventDefault();
  };
  element.addEventListener('touchmove', consume, { passive: false });
}
