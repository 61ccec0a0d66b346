/** What a press is aimed at. Other elements count as part of whichever of these holds them. */
const CONTROLS = 'button, a, input, select, textarea, label, summary, [tabindex]';
/** Controls that act once, however fast they are pressed. Inputs, the stage and `repeats` buttons count every press. */
const ONCE = 'a, button:not([data-repeats])';
/** The usual limits of a double click, for the events that the browser does not count. */
const DOUBLE = { milliseconds: 500, mousePixels: 8, touchPixels: 16 };

/**
 * The second click of a double click lands on whatever the first one brought under the pointer: a stage, the next
 * row, a Cancel button. This drops it, anywhere on the page, unless it is on the same control and that one repeats.
 */
export function ignoreSecondClicks(): void {
  let first = { control: null as Element | null, repeats: false, x: 0, y: 0, time: -Infinity };
  let [near, quick] = [false, false];
  let ignoring = false;

  const remember = (event: Event, x = NaN, y = NaN): void => {
    const control = controlOf(event);
    first = { control, repeats: !control?.matches(ONCE), x, y, time: event.timeStamp };
  };
  const repeatsFirst = (event: Event): boolean =>
    first.repeats && controlOf(event) === first.control && !first.control?.matches(ONCE);
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, handle, { capture: true });

  // The stage acts on this event, which comes before the browser's count. On a touch screen there may be no count.
  listen('pointerdown', (event) => {
    const touch = event.pointerType === 'touch';
    const distance = Math.hypot(event.clientX - first.x, event.clientY - first.y);
    near = distance <= (touch ? DOUBLE.touchPixels : DOUBLE.mousePixels);
    quick = near && event.button === 0 && event.timeStamp - first.time < DOUBLE.milliseconds;
    ignoring = quick && !repeatsFirst(event) && (touch || controlOf(event) !== first.control);
    if (ignoring) swallow(event);
  });
  listen('mousedown', (event) => {
    ignoring ||= (event.detail === 2 ? near : event.detail > 2 && quick) && !repeatsFirst(event);
    if (ignoring) return swallow(event);
    remember(event, event.clientX, event.clientY);
  });
  listen('pointerup', (event) => ignoring && event.pointerType === 'touch' && swallow(event));
  // A click that a key or a script made has no count.
  listen('click', (event) => ignoring && event.detail > 0 && swallow(event));
  // A held Enter is the keyboard's double click.
  listen('keydown', (event) => {
    if (event.key !== 'Enter') return;
    if (!event.repeat) remember(event);
    else if (!repeatsFirst(event)) swallow(event);
  });
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
