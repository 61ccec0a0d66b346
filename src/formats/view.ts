import type { Point } from '../../systems/index.ts';

export const COLOR_MODES = ['state', 'heading', 'body', 'fever', 'field'] as const;
export type ColorMode = (typeof COLOR_MODES)[number];

/** In sites, so that it means the same on any screen. */
export interface CameraView {
  /** The center of the stage. */
  readonly x: number;
  readonly y: number;
  /** How many sites the stage's shorter side shows. */
  readonly span: number;
}

/** How a run is looked at. None of it changes the run. */
export interface View {
  readonly colors: ColorMode;
  /** What the colors of `field` go by: the name of one of the rulebook's columns. */
  readonly field?: string;
  /** Simplified Color: alive or dead, and nothing else. */
  readonly simplified: boolean;
  /** Whether the camera follows the selected organism. */
  readonly follow: boolean;
  /** `null` fits the whole field. */
  readonly camera: CameraView | null;
  /** Whether a comparison is shown as one field of the sites that differ, and not side by side. */
  readonly overlay?: boolean;
  /** Whether a torus is shown once, and not repeated to fill the stage. */
  readonly oneField?: boolean;
}

export const DEFAULT_VIEW: View = { colors: 'state', simplified: false, follow: false, camera: null };

/** What links, saves and presets say about the view. Speed is in Steps a second, or `max`. */
export interface StoredView extends Partial<View> {
  readonly speed?: number | 'max';
  readonly selection?: Point;
}

/** The column that a view's colors go by, if they go by one. */
export function columnShownBy({ colors, field }: Partial<View> = {}): string | undefined {
  return colors === 'field' ? field : undefined;
}
