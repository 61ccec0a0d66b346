/** What a tool is. The pointer and the keys drive every tool alike, in the sandbox, in Learn and in the maker. */
import type { TemplateResult } from 'lit-html';
import type { IconNode } from 'lucide';
import type { Point } from '../../../systems/index.ts';
import type { Position } from '../../render/camera.ts';
import type { Sprite } from '../../render/drawing.ts';
import type { Zoom } from '../../render/zoom.ts';
import type { Frame } from '../../session/frame.ts';
import type { StageState } from './state.ts';

/** Where a tool is used, and what the stage showed then. A press on a copy is one on the field; any other may lie off it. */
export interface Press {
  readonly stage: StageState;
  readonly frame: Frame;
  readonly zoom: Zoom;
  readonly site: Point;
  /** In sites, with the fraction. */
  readonly position: Position;
}

/** What happens between a press and its release. It changes the run no sooner than `commit` or `end`. */
export interface Gesture {
  /** Both run on from the press, over any seam. `siteUnder` gives the site of the field that is meant. */
  move(site: Point, position?: Position): void;
  /** Says that the press is meant, and is not the first finger of a pinch. */
  commit?(): void;
  /** A pointer says how long it was down. */
  end(milliseconds?: number): void;
  /** Drops what has not been sent. */
  cancel?(): void;
}

/** Every part may be left out. A tool with none only looks: a drag moves the view, or else scrolls the page. */
export interface Tool {
  /** For a press on the field that goes nowhere. With it, `drag` waits until the pointer has left its site. */
  tap?(press: Press): void;
  drag?(press: Press): Gesture;
  /** What Enter does, if not a tap or a drag that ends at once. With `stretch`, a second Enter ends the drag. */
  readonly enter?: 'stretch' | ((press: Press) => void);
  /** What Esc does while it is in hand. */
  putAway?(stage: StageState): void;
  /** Whether a press takes the nearest organism, where sites are too small to hit. */
  readonly snaps?: boolean;
  /** Whether it works on the marked rectangle, which any other tool drops. */
  readonly marksArea?: boolean;
  /** Whether a paused field shows, close up, where the next Step gives birth. */
  readonly showsBirths?: boolean;
  /** Drawn at the site under the pointer, in place of the plain outline. */
  preview?(press: Omit<Press, 'position'>): Sprite[];
  /** Drawn for as long as it is in hand. */
  handles?(stage: StageState, frame: Frame, zoom: Zoom): Sprite[];
  /** A CSS cursor. */
  cursor?(stage: StageState): string;
}

/** One that the player can pick from the toolbar. */
export interface ListedTool extends Tool {
  readonly label: string;
  readonly icon: IconNode;
  readonly key: string;
  readonly hint: string;
  readonly panel?: Panel;
  /** A bar of buttons over the foot of the field, while it is in hand. */
  readonly actions?: { readonly name: string; buttons(stage: StageState): TemplateResult };
}

/** What unfolds from the toolbar: at a second press on the tool's button, or at the first. */
export interface Panel {
  readonly name: string;
  readonly opensAtOnce?: boolean;
  content(stage: StageState): unknown;
  /** Sums up the settings, on the button of the tool in hand. */
  badge?(stage: StageState): unknown;
}
