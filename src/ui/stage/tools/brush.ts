/** The tools that work through the brush. */
import { Eraser, HeartPulse, Pencil, Slash, Thermometer } from 'lucide';
import { contains, samePoint, type Brush, type Point } from '../../../../systems/index.ts';
import { drawContour } from '../../../render/annotations.ts';
import { COLORS, faded } from '../../../render/palette.ts';
import { brushOver, lineBetween } from '../../../session/brush.ts';
import { isAliveAt } from '../../../session/picture.ts';
import type { StageState } from '../state.ts';
import type { Gesture, ListedTool, Press } from '../tool.ts';
import { BRUSH_PANEL } from './brush-panel.ts';
import { stroke } from './stroke.ts';

/** What a stroke does, and the word that finishes "Undo …". */
interface Paint {
  readonly action: string;
  brush(sites: Point[], stage: StageState): Brush;
}

const paint = (sites: Point[], { brushTraits: traits }: StageState): Brush => ({
  tool: 'paint',
  sites,
  ...(traits && { traits }),
});
const DRAWING: Paint = { action: 'drawing', brush: paint };
const ERASING: Paint = { action: 'erasing', brush: (sites) => ({ tool: 'erase', sites }) };

export const DRAW: ListedTool = {
  label: 'Draw',
  icon: Pencil,
  key: 'D',
  hint: 'Drag to paint or erase',
  ...withBrush(COLORS.pale),
  drag: (press) => brushStroke(press, isAlive(press) ? ERASING : DRAWING),
};

export const ERASE: ListedTool = {
  label: 'Erase',
  icon: Eraser,
  key: 'E',
  hint: 'Drag to remove organisms',
  ...withBrush(COLORS.coral),
  drag: (press) => brushStroke(press, ERASING),
};

export const INFECT: ListedTool = {
  label: 'Infect',
  icon: Thermometer,
  key: 'F',
  hint: 'Brush on a fresh fever',
  ...withBrush(COLORS.cyan),
  drag: (press) =>
    brushStroke(press, {
      action: 'infection',
      brush: (sites, { store }) => ({
        tool: 'set',
        sites,
        traits: { infection: store.asked.rules.duration },
      }),
    }),
};

export const CURE: ListedTool = {
  label: 'Cure',
  icon: HeartPulse,
  key: 'C',
  hint: 'Brush away fevers and breaks',
  ...withBrush(COLORS.pale),
  drag: (press) =>
    brushStroke(press, {
      action: 'cure',
      brush: (sites) => ({ tool: 'set', sites, traits: { infection: 0, break: 0 } }),
    }),
};

export const LINE: ListedTool = {
  label: 'Line',
  icon: Slash,
  key: 'L',
  hint: 'Drag to paint a straight line',
  ...withBrush(COLORS.pale),
  enter: 'stretch',
  drag({ stage, site: start }) {
    let path = [start];
    const brush = (): Brush => paint(sitesUnder(stage, path), stage);
    const move = (site: Point): void => {
      path = lineBetween(start, site);
      stage.unsentStroke.value = brush();
    };
    const cancel = (): null => (stage.unsentStroke.value = null);
    move(start);
    return { move, cancel, end: () => (cancel(), send(stage, brush(), 'line')) };
  },
};

export function withBrush(color: string): Pick<ListedTool, 'panel' | 'preview'> {
  return {
    panel: BRUSH_PANEL,
    preview: ({ stage, zoom, site }) => drawContour(zoom, sitesUnder(stage, [site]), faded(color, 0.75)),
  };
}

function brushStroke(press: Press, how: Paint): Gesture {
  const { stage } = press;
  const brushOn = (path: readonly Point[]): Brush => how.brush(sitesUnder(stage, path), stage);
  return stroke(press, {
    staysWhole: how === DRAWING && stage.store.asked.playing,
    preview: brushOn,
    send: (path, gesture) => send(stage, brushOn(path), how.action, gesture),
  });
}

function sitesUnder(stage: StageState, path: readonly Point[]): Point[] {
  return brushOver(path, stage.brushSize.value, stage.field);
}

function send({ store }: StageState, brush: Brush, action: string, gesture?: number): void {
  if (brush.sites.length > 0) store.edit({ brush }, action, gesture);
}

/** As the player sees it, strokes that the worker has yet to show included. */
function isAlive({ stage, frame, site }: Press): boolean {
  const latest = stage.store.asked.strokes.findLast(
    ({ tool, sites }) => tool !== 'set' && sites.some((drawn) => samePoint(drawn, site)),
  );
  return latest ? latest.tool === 'paint' : contains(frame.size, ...site) && isAliveAt(frame.picture, site);
}
