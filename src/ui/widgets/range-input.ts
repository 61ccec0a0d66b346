import { element } from './controls.ts';

/** Farther than a tap wanders. */
const DRAG_PIXELS = 8;

/** The browser's slider over the whole numbers from 0, except that a finger which scrolls past it changes nothing. */
export class RangeInput {
  readonly input = element('input', 'range');
  private touch: { readonly x: number; dragging: boolean } | null = null;
  private shown = 0;

  /** `release` ends a drag or a key press. */
  constructor(name: string, slide: (value: number) => void, release?: () => void) {
    const { input } = this;
    Object.assign(input, { type: 'range', ariaLabel: name });
    // The browser would move the thumb to a finger as it lands.
    input.addEventListener('input', () => (this.touch ? this.show(this.shown) : slide(input.valueAsNumber)));
    input.addEventListener('pointerdown', (event) => {
      this.touch = event.pointerType === 'touch' ? { x: event.clientX, dragging: false } : null;
      // Or a tap would be followed by a mouse click.
      if (this.touch) event.preventDefault();
    });
    input.addEventListener('pointermove', (event) => {
      if (!this.touch) return;
      this.touch.dragging ||= Math.abs(event.clientX - this.touch.x) > DRAG_PIXELS;
      if (this.touch.dragging) slide(this.valueAt(event));
    });
    input.addEventListener('pointerup', (event) => this.touch && slide(this.valueAt(event)));
    for (const type of ['touchend', 'touchcancel']) input.addEventListener(type, () => (this.touch = null));
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
      input.addEventListener(type, () => release?.());
  }

  show(value: number, max = Number(this.input.max)): void {
    if (value === this.input.valueAsNumber && value === this.shown && max === Number(this.input.max)) return;
    this.shown = value;
    Object.assign(this.input, { max, value });
    this.input.style.setProperty('--share', String(value / max));
  }

  private valueAt({ clientX }: PointerEvent): number {
    const { left, width } = this.input.getBoundingClientRect();
    return Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * Number(this.input.max));
  }
}
