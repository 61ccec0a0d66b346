/** What a slider remembers between redraws: the finger that is on it, and the gesture that its drag belongs to. */
import { nothing } from 'lit-html';
import { Directive, directive, type ElementPart } from 'lit-html/directive.js';

export interface Sliding {
  readonly value: number;
  readonly max: number;
  readonly write: (value: number, gesture?: number) => void;
  /** Called once for each drag or key press, so that one Undo can take all of it back. */
  readonly beginGesture?: () => number;
}

/** A finger that moves farther than this is dragging, not tapping. */
const DRAG_PIXELS = 8;
/** A tap this near the middle of the thumb was aimed at the thumb. */
const THUMB_REACH_PIXELS = 16;

class Slides extends Directive {
  private input!: HTMLInputElement;
  private sliding!: Sliding;
  private gesture: number | undefined;
  private finger: { readonly x: number; isDragging: boolean } | null = null;

  render(_sliding: Sliding): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [sliding]: [Sliding]): typeof nothing {
    if (!this.input) this.listen((this.input = element as HTMLInputElement));
    this.sliding = sliding;
    this.showValue();
    return nothing;
  }

  /** The browser would move the thumb to a finger that only scrolls past, so fingers are followed here instead. */
  private listen(input: HTMLInputElement): void {
    input.addEventListener('input', () => (this.finger ? this.showValue() : this.write(input.valueAsNumber)));
    input.addEventListener('pointerdown', (event) => {
      this.finger = event.pointerType === 'touch' ? { x: event.clientX, isDragging: false } : null;
      // Otherwise a mouse click would follow the tap.
      if (this.finger) event.preventDefault();
    });
    input.addEventListener('pointermove', ({ clientX }) => {
      if (!this.finger) return;
      this.finger.isDragging ||= Math.abs(clientX - this.finger.x) > DRAG_PIXELS;
      if (this.finger.isDragging) this.slideTo(clientX, 0);
    });
    input.addEventListener('pointerup', ({ clientX }) => {
      if (this.finger) this.slideTo(clientX, this.finger.isDragging ? 0 : THUMB_REACH_PIXELS);
    });
    for (const type of ['touchend', 'touchcancel']) input.addEventListener(type, () => (this.finger = null));
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
      input.addEventListener(type, () => (this.gesture = undefined));
  }

  /** Brings the thumb to `x`, unless it is already within `reach` pixels. */
  private slideTo(x: number, reach: number): void {
    const { value, max } = this.sliding;
    const { left, width } = this.input.getBoundingClientRect();
    // The middle of the thumb stops half a thumb short of each end.
    const thumb = parseFloat(getComputedStyle(this.input).getPropertyValue('--thumb')) || 0;
    const [along, length] = [x - left - thumb / 2, width - thumb];
    if (Math.abs(along - (value / max) * length) < reach) return;
    this.write(Math.round(Math.min(1, Math.max(0, along / length)) * max));
  }

  private write(value: number): void {
    this.sliding.write(value, (this.gesture ??= this.sliding.beginGesture?.()));
  }

  private showValue(): void {
    const { input } = this;
    const { value, max } = this.sliding;
    if (input.max !== String(max)) input.max = String(max);
    if (input.valueAsNumber !== value) input.valueAsNumber = value;
    input.style.setProperty('--share', String(value / max));
  }
}

export const slides = directive(Slides);
