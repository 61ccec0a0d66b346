import { samePoint, type Point } from '../../../../systems/index.ts';
import type { Tool } from '../tool.ts';

/** For a field that is not drawn on: a tap or Enter selects a site, and then calls `act`. */
export function tapTool(act?: (site: Point, wasSelected: boolean) => void): Tool {
  return {
    tap({ stage, site }) {
      const wasSelected = samePoint(stage.selected, site);
      stage.select(site);
      act?.(site, wasSelected);
    },
    showsBirths: true,
    cursor: () => 'pointer',
  };
}
