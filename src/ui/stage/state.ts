import { atom, map } from 'nanostores';
import type { Brush, Heading, Point, Rectangle } from '../../../systems/index.ts';
import { DEFAULT_VIEW, type View } from '../../formats/view.ts';
import type { Stamp } from '../../session/stamp.ts';
import type { Simulation } from '../simulation.ts';
import type { Highlight } from './highlights.ts';
import type { ToolName } from './tools.ts';

/** Sites that have been drawn on, shown by the page itself until the worker's picture has them. */
export interface Echo {
  readonly tool: Brush['tool'];
  readonly sites: readonly Point[];
}

/** What the parts of one stage share. */
export class StageState {
  readonly view = map<View>({ ...DEFAULT_VIEW });
  readonly tool = atom<ToolName>('draw');
  readonly brushSize = atom(1);
  /** `null` leaves each newborn's heading to its site's stream. */
  readonly brushHeading = atom<Heading | null>(null);
  readonly area = atom<Rectangle | null>(null);
  readonly stamp = atom<Stamp | null>(null);
  readonly copied = atom<Stamp | null>(null);
  /** The site under the pointer, or the selected one while the keys are in use. The tool is previewed there. */
  readonly hovered = atom<Point | null>(null);
  /** A stroke that has not been sent yet. */
  readonly unsentStroke = atom<Echo | null>(null);
  readonly echoes = atom<readonly Echo[]>([]);
  readonly highlights = atom<readonly Highlight[]>([]);
  readonly panel = atom<'more' | 'stamps' | null>(null);
  /** Whether a pointer is down on the field. */
  readonly pressing = atom(false);

  constructor(readonly simulation: Simulation) {}

  get selected(): Point | null {
    return this.simulation.selection;
  }

  select(point: Point | null): void {
    this.simulation.send({ type: 'select', point });
  }

  /** Drops what the page was showing on the worker's behalf, once the worker has caught up. */
  settle(): void {
    if (this.simulation.upToDate && this.echoes.get().length > 0) this.echoes.set([]);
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
