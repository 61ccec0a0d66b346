import { type Heading, type Point, type Rectangle, type Sense, type Traits } from '../../../systems/index.ts';
import { clamp } from '../../render/camera.ts';
import type { FieldShape } from '../../session/brush.ts';
import { frameOf, type Frame, type FutureName } from '../../session/frame.ts';
import type { Stroke } from '../../session/predict.ts';
import { boundsOf, type Stamp } from '../../session/stamp.ts';
import { computed, signal, type ReadonlySignal, type Signal } from '../../signals.ts';
import type { Store } from '../store.ts';
import type { OverlayLayer } from './highlights.ts';
import type { ListedTool, Panel, Tool } from './tool.ts';
import { DRAW } from './tools/brush.ts';
import { STAMP } from './tools/stamp.ts';

/** What the parts of one stage share. */
export class StageState {
  /** The player's choice in the toolbar. */
  readonly picked = signal(DRAW);
  /** The tool that draws in this run, which comes back when a stamp is put away. */
  pen = DRAW;
  readonly tool = computed((): Tool => this.pagesTool() ?? this.picked.value);
  /** Whether the toolbar's tools and their keys are at the player's disposal. */
  readonly isEditable = computed(() => this.pagesTool() === null);
  readonly panel = signal<Panel | null>(null);
  readonly brushSize = signal(1);
  /** `null` leaves each newborn's heading or sense to its site's stream. */
  readonly brushHeading = signal<Heading | null>(null);
  readonly brushSense = signal<Sense | null>(null);
  readonly area: Signal<Rectangle | null>;
  readonly stamp = signal<Stamp | null>(null);
  readonly copied = signal<Stamp | null>(null);
  /** The page fills this in, since a stage has no storage. */
  ownStamps: ReadonlySignal<readonly (Stamp & { readonly remove: () => void })[]> = signal([]);
  /** The site under the pointer, or the selected one while the keys are in use. The tool is previewed there. */
  readonly hovered = signal<Point | null>(null);
  /** A stroke that has not been sent yet. */
  readonly unsentStroke = signal<Stroke | null>(null);
  /** What is laid over the field, from the back to the front. */
  readonly layers = signal<readonly ReadonlySignal<OverlayLayer>[]>([]);
  /** Whether a pointer is down on the field. */
  readonly pressing = signal(false);
  /** Is drawn, and answers the pointer, in place of the run's own frames and the layers. */
  readonly substitute = signal<{ frame: Frame; layer: OverlayLayer } | null>(null);
  /** What is drawn, of both futures. */
  readonly wholeFrame = computed(() => this.substitute.value?.frame ?? this.store.everyFrame.value);
  /** What is drawn, of the future that this stage shows. */
  readonly frame = computed(() => this.wholeFrame.value && frameOf(this.wholeFrame.value, this.future));

  /** Whether copies of a torus fill the stage. They always do round a followed body, which must stay whole. */
  readonly repeats = computed(() => {
    const { view, isFitted, asked } = this.store;
    const isFollowing = view.follow && !isFitted.value && asked.selection !== null;
    return this.frame.value?.edges === 'torus' && ((this.fillsStage && !view.oneField) || isFollowing);
  });

  constructor(
    readonly store: Store,
    readonly future: FutureName,
    private readonly pagesTool: () => Tool | null,
    private readonly fillsStage: boolean,
  ) {
    this.area = future === 'this' ? store.area : signal(null);
  }

  get selected(): Point | null {
    return this.store.asked.selection;
  }

  /** The field that an edit will land on, which can change size in the middle of a gesture. */
  get field(): FieldShape {
    const { opening, edges } = this.store.asked;
    return { size: opening.size, edges, repeats: edges === 'torus' && this.repeats.value };
  }

  get brushTraits(): Partial<Traits> | undefined {
    const [heading, sense] = [this.brushHeading.value, this.brushSense.value];
    if (heading === null && sense === null) return undefined;
    return { ...(heading !== null && { heading }), ...(sense !== null && { sense }) };
  }

  get stampInHand(): Stamp | null {
    return this.tool.value === STAMP ? this.stamp.value : null;
  }

  select(point: Point | null): void {
    this.store.send({ type: 'select', point });
  }

  markArea(...corners: Point[]): void {
    const last = this.field.size - 1;
    this.area.value = boundsOf(corners.map(([x, y]) => [clamp(x, 0, last), clamp(y, 0, last)]));
  }

  take(tool: ListedTool): void {
    this.picked.value = tool;
    if (!tool.marksArea) this.area.value = null;
  }

  changePen(pen: ListedTool): void {
    if (this.picked.value === this.pen) this.take(pen);
    this.pen = pen;
  }

  holdStamp(stamp: Stamp): void {
    this.stamp.value = stamp;
    this.take(STAMP);
    this.panel.value = null;
  }

  /** As from a button or a key. Until there is a stamp, the Stamp tool only opens its palette. */
  pick(tool: ListedTool, wantsPanel = tool.panel?.opensAtOnce): void {
    this.panel.value = (wantsPanel && this.panel.value !== tool.panel && tool.panel) || null;
    if (tool !== STAMP || this.stamp.value) this.take(tool);
  }
}
