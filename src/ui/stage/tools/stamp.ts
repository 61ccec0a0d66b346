import { Stamp as StampIcon } from 'lucide';
import { drawRectangle, drawSites, motifOf } from '../../../render/annotations.ts';
import { COLORS } from '../../../render/palette.ts';
import { cornerUnder, sitesOfStamp } from '../../../session/stamp.ts';
import type { ListedTool } from '../tool.ts';
import { stampPalette } from './stamp-palette.ts';
import { putStamp } from './stamping.ts';

export const STAMP: ListedTool = {
  label: 'Stamp',
  icon: StampIcon,
  key: 'T',
  hint: 'Press to put an object down',
  panel: { name: 'Stamps', opensAtOnce: true, content: stampPalette },
  // It lands where the press ends, so that a finger can slide it into place.
  drag: ({ stage, site }) => ({ move: (next) => (site = next), end: () => putStamp(stage, site) }),
  putAway: (stage) => stage.take(stage.pen),
  preview({ stage, site, zoom }) {
    const stamp = stage.stamp.value;
    if (!stamp) return [];
    const corner = cornerUnder(stamp, site);
    const motif = motifOf(stamp, () => sitesOfStamp(stamp), COLORS.pale);
    return [
      ...drawRectangle(zoom, [...corner, stamp.width, stamp.height], COLORS.gray, 'dashed'),
      ...drawSites(zoom, motif, 0.6, corner),
    ];
  },
};
