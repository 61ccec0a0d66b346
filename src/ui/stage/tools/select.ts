import { SquareDashed } from 'lucide';
import { covers, samePoint, type Point, type Rectangle } from '../../../../systems/index.ts';
import { clamp } from '../../../render/camera.ts';
import { livingIn } from '../../../render/clusters.ts';
import { siteUnder } from '../../../session/brush.ts';
import type { StageState } from '../state.ts';
import type { Gesture, ListedTool, Press } from '../tool.ts';

export const SELECT: ListedTool = {
  label: 'Select',
  icon: SquareDashed,
  key: 'M',
  hint: 'Drag out a rectangle, then drag it to move it',
  marksArea: true,
  enter: 'stretch',
  drag(press) {
    const area = areaAt(press.stage, press.site);
    return area ? carry(press, area) : marquee(press);
  },
  cursor: (stage) => (areaAt(stage, stage.hovered.value) ? 'move' : 'crosshair'),
};

function areaAt({ area: { value: area } }: StageState, site: Point | null): Rectangle | null {
  return area && site && covers(area, site) ? area : null;
}

/** A press that goes nowhere only drops the rectangle that was there. */
function marquee({ stage, site: start }: Press): Gesture {
  const before = stage.area.value;
  let moved = false;
  return {
    move(site) {
      moved ||= !samePoint(site, start);
      if (moved) stage.markArea(...onOneCopy(stage, start, site));
    },
    end: () => moved || (stage.area.value = null),
    cancel: () => (stage.area.value = before),
  };
}

/** A rectangle cannot cross the seam, so it is marked on the copy that holds its middle. */
function onOneCopy({ field }: StageState, from: Point, to: Point): Point[] {
  const middle: Point = [(from[0] + to[0]) >> 1, (from[1] + to[1]) >> 1];
  const [x, y] = siteUnder(middle, field) ?? middle;
  return [from, to].map((corner) => [corner[0] + x - middle[0], corner[1] + y - middle[1]]);
}

/** Moves the rectangle's organisms as one edit, on release. As elsewhere, a press that goes nowhere drops it. */
function carry({ stage, site: start }: Press, area: Rectangle): Gesture {
  const { store } = stage;
  const { log } = store.asked;
  const [left, top, width, height] = area;
  let to: Point | null = null;
  let carried: { generation: number; sites: Point[] } | undefined;
  // An Undo or another run in mid-drag leaves the rectangle with other organisms, or off the field.
  const isCurrent = (): boolean => store.asked.log === log && stage.area.value !== null;
  const cancel = (): void => {
    stage.unsentStroke.value = null;
    if (isCurrent()) stage.area.value = area;
  };
  return {
    move(point) {
      const site = siteUnder(point, stage.field) ?? point;
      if (!isCurrent() || !store.frame || (!to && samePoint(site, start))) return;
      if (!to) store.pausePlay();
      const { picture, size, generation } = store.frame;
      const [dx, dy] = [0, 1].map((axis) =>
        clamp(site[axis] - start[axis], -area[axis], size - area[axis] - area[axis + 2]),
      );
      to = [left + dx, top + dy];
      if (carried?.generation !== generation) carried = { generation, sites: livingIn(picture, area) };
      stage.area.value = [...to, width, height];
      stage.unsentStroke.value = { tool: 'paint', sites: carried.sites, offset: [dx, dy] };
    },
    end() {
      cancel();
      if (!to) stage.area.value = null;
      else if (isCurrent()) store.edit({ move: { area, to, flip: false, turns: 0 } }, 'move');
    },
    cancel,
  };
}
