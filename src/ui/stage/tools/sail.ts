/** Doodle's tool. A stroke is let go whole, with the finger's own compass; a flick on a body steers it instead. */
import { Sailboat } from 'lucide';
import { has, type Point } from '../../../../systems/index.ts';
import { COLORS } from '../../../render/palette.ts';
import { brushOver } from '../../../session/brush.ts';
import { siteIn } from '../../../session/picture.ts';
import { nearestSite } from '../../../session/search-picture.ts';
import { compassOfPath, headingToward } from '../../../session/throw.ts';
import type { Gesture, ListedTool, Press } from '../tool.ts';
import { withBrush } from './brush.ts';
import { shapeButtons } from './shapes.ts';
import { stroke } from './stroke.ts';

/** A flick is this quick. Its ends lie at least this share of its length apart, and farther than a tap slips. */
const FLICK = { milliseconds: 350, straightness: 0.8, leastPixels: 16 };
/** How near it has to pass, in CSS pixels. */
const REACH_PIXELS = 16;
/** A body sails on while it is being flicked, so the reach grows by a site for each Step, up to this many. */
const MOST_SAILED = 4;
/** A lone cell would not outlive its first break. */
const LEAST_DOT = 2;

export const SAIL: ListedTool = {
  label: 'Sail',
  icon: Sailboat,
  key: 'G',
  hint: 'Draw a shape and let it go, or flick a body to steer it',
  ...withBrush(COLORS.pale),
  enter: 'stretch',
  actions: { name: 'Shapes', buttons: shapeButtons },
  drag,
};

function drag(press: Press): Gesture {
  const { stage } = press;
  const sitesOf = (path: readonly Point[]): Point[] =>
    brushOver(path, Math.max(stage.brushSize.value, path.length > 1 ? 1 : LEAST_DOT), stage.field);
  return stroke(press, {
    staysWhole: true,
    preview: (path) => ({ tool: 'paint', sites: sitesOf(path) }),
    send(path, gesture, milliseconds) {
      const near = isFlick(press, path, milliseconds) && bodyAlong(press, path);
      const heading = headingToward(path[0], path[path.length - 1]);
      if (near) return stage.store.send({ type: 'steer', traits: { heading, turn: 0 }, cluster: true, near });
      const traits = { ...compassOfPath(path), ...stage.brushTraits };
      const brush = { tool: 'paint', sites: sitesOf(path), traits } as const;
      // Not by `store.edit`, which would pause for the rest of a first drawing.
      if (brush.sites.length > 0)
        stage.store.send({ type: 'edit', edit: { brush }, label: 'drawing', gesture });
    },
  });
}

function isFlick({ zoom }: Press, path: readonly Point[], milliseconds: number): boolean {
  const [[fromX, fromY], [toX, toY]] = [path[0], path[path.length - 1]];
  const apart = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  // The keys take no time, and do not slip.
  const isMeant = milliseconds === 0 ? apart > 0 : apart * zoom.cssScale >= FLICK.leastPixels;
  return milliseconds <= FLICK.milliseconds && isMeant && apart >= FLICK.straightness * (path.length - 1);
}

/** The first organism that the path comes near. In a pause only the ill count, so that a picture's strokes may touch. */
function bodyAlong({ stage, frame: before, zoom }: Press, path: readonly Point[]): Point | null {
  const { picture, playing, generation } = stage.frame.value ?? before;
  const plane = playing ? picture.alive : picture.looks.infected;
  const sailed = Math.min(Math.abs(generation - before.generation), MOST_SAILED);
  const reach = Math.max(1, REACH_PIXELS / zoom.cssScale) + sailed;
  const field = { size: picture.size, repeats: picture.wraps };
  for (const [x, y] of path) {
    const site = nearestSite(field, [x + 0.5, y + 0.5], reach, (at) => has(plane, siteIn(picture, ...at)));
    if (site) return site;
  }
  return null;
}
