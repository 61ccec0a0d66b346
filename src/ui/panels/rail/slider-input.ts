/** Moves a slider to a share of its track. `last` ends the gesture. */
type Slide = (share: number, last: boolean) => void;

/** Farther than a tap wanders. */
const DRAG_PIXELS = 8;

/** The input that Tweakpane's track lacks: Home and End, and a finger that may only be scrolling past. */
export function completeSliderInput(track: HTMLElement, slide: Slide): void {
  track.addEventListener('keydown', (event) => {
    if (/^(Arrow|Home|End)/.test(event.key)) event.preventDefault();
    if (event.key === 'Home' || event.key === 'End') slide(Number(event.key === 'End'), true);
  });

  // Tweakpane would seize the finger as it lands, so that scrolling the page changed the rules.
  for (const type of ['touchstart', 'touchmove', 'touchend']) {
    track.addEventListener(type, (event) => event.stopImmediatePropagation(), {
      capture: true,
      passive: true,
    });
  }
  let landedAt = 0;
  let dragging = false;
  const onTouch = (
    type: 'pointerdown' | 'pointermove' | 'pointerup',
    handle: (event: PointerEvent) => void,
  ): void => track.addEventListener(type, (event) => event.pointerType === 'touch' && handle(event));
  const shareAt = ({ clientX }: PointerEvent): number => {
    const { left, width } = track.getBoundingClientRect();
    return Math.min(1, Math.max(0, (clientX - left) / width));
  };
  onTouch('pointerdown', (event) => {
    // Or the browser would follow a tap with a mouse click, for Tweakpane to apply a second time.
    event.preventDefault();
    [landedAt, dragging] = [event.clientX, false];
  });
  onTouch('pointermove', (event) => {
    dragging ||= Math.abs(event.clientX - landedAt) > DRAG_PIXELS;
    if (dragging) slide(shareAt(event), false);
  });
  onTouch('pointerup', (event) => slide(shareAt(event), true));
}
