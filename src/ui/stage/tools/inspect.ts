import { ScanSearch } from 'lucide';
import { samePoint, type Point } from '../../../../systems/index.ts';
import { siteUnder } from '../../../session/brush.ts';
import type { Gesture, ListedTool, Press } from '../tool.ts';
import { beginTurn, drawDial } from './compass-dial.ts';

export const INSPECT: ListedTool = {
  label: 'Inspect',
  icon: ScanSearch,
  key: 'I',
  hint: 'Press an organism to ask why',
  snaps: true,
  showsBirths: true,
  drag: (press) => beginTurn(press, () => pick(press).end()) ?? pick(press),
  // The site is selected already, and selecting it again would let go of its organism.
  enter: () => {},
  handles: drawDial,
  cursor: () => 'pointer',
};

/** It selects as soon as it may: during play the organism will have moved on by the release. */
function pick({ stage, site: start }: Press): Gesture {
  let last = start;
  let chosen: Point | null = null;
  const choose = (): void => {
    if (samePoint(chosen, last)) return;
    chosen = last;
    const site = siteUnder(last, stage.field);
    if (site) stage.select(site);
  };
  return {
    move(site) {
      last = site;
      if (chosen) choose();
    },
    commit: choose,
    end: choose,
  };
}
