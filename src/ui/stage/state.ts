import { atom, map, type WritableAtom } from '../../old-stores.ts';
import type { Heading, Point, Rectangle, Sense } from '../../../systems/index.ts';
import { frameOf, type Frame, type FutureName } from '../../session/frame.ts';
import type { Stroke } from '../../session/predict.ts';
import type { Stamp } from '../../session/stamp.ts';
import type { Store } from '../store.ts';
import type { OverlayLayer } from './highlights.ts';
import type { ToolName } from './tools.ts';

/** What the parts of one stage share. */
export class StageState {
  readonly tool = atom<ToolName>('draw');
  readonly brushSize = atom(1);
  /** `null` leaves each newborn's heading or sense to its site's stream. */
  readonly brushHeading = atom<Heading | null>(null);
  readonly brushSense = atom<Sense | null>(null);
  readonly area: WritableAtom<Rectangle | null>;
  readonly stamp = atom<Stamp | null>(null);
  readonly copied = atom<Stamp | null>(null);
  /** The page fills this in, since a stage has no storage. */
  readonly ownStamps = atom<readonly (Stamp & { readonly remove: () => void })[]>([]);
  /** The site under the pointer, or the selected one while the keys are in use. The tool is previewed there. */
  readonly hovered = atom<Point | null>(null);
  /** A stroke that has not been sent yet. */
  readonly unsentStroke = atom<Stroke | null>(null);
  /** By owner. A layer lies over those whose owners drew before it. */
  readonly highlights = map<Record<string, OverlayLayer>>({});
  readonly panel = atom<'brush' | 'stamps' | null>(null);
  /** Whether a pointer is down on the field. */
  readonly pressing = atom(false);
  /** Is drawn, and answers the pointer, in place of the run's own frames and the highlights. */
  substitute: { frame: Frame; layer: OverlayLayer } | null = null;

  constructor(
    readonly store: Store,
    readonly future: FutureName = 'this',
  ) {
    this.area = future === 'this' ? store.area : atom(null);
  }

  /** The latest frame, of the future that this stage shows. */
  get frame(): Frame | null {
    return this.substitute?.frame ?? (this.store.frame && frameOf(this.store.frame, this.future));
  }

  get selected(): Point | null {
    return this.store.asked.selection;
  }

  select(point: Point | null): void {
    this.store.send({ type: 'select', point });
  }

  holdStamp(stamp: Stamp): void {
    this.stamp.set(stamp);
    this.tool.set('stamp');
    this.panel.set(null);
  }

  /** As from a button or a key. The Stamp tool needs a stamp, so it opens the palette. */
  pickTool(tool: ToolName): void {
    this.panel.set(tool === 'stamp' && this.panel.get() !== 'stamps' ? 'stamps' : null);
    if (tool !== 'stamp' || this.stamp.get()) this.tool.set(tool);
  }
}
