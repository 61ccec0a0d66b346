/** What each tool does between a press and its release. The pointer and the keys both drive these. */
import {
  contains,
  covers,
  type Brush,
  type Point,
  type Rectangle,
  type Traits,
} from '../../../systems/index.ts';
import { clamp, type Position } from '../../render/camera.ts';
import { livingIn } from '../../render/clusters.ts';
import { brushOver, keyOf, lineBetween, type FieldShape } from '../../session/brush.ts';
import { boundsOf } from '../../session/stamp.ts';
import type { Frame } from '../../session/frame.ts';
import { isAliveAt } from '../../session/picture.ts';
import { putStamp } from './stamping.ts';
import type { StageState } from './state.ts';
import { usesBrush, type BrushTool } from './tools.ts';

/** A gesture changes the run no sooner than `commit` or `end`. Its sites may lie off the field. */
export interface Gesture {
  /** A pointer also gives its `position` within the site. */
  move(site: Point, position?: Position): void;
  /** Says that the press is meant, and is not the first finger of a pinch. */
  commit?(): void;
  end(): void;
  /** Drops what has not been sent. */
  cancel?(): void;
}

const STROKE_LABELS: Record<BrushTool, string> = {
  draw: 'drawing',
  erase: 'erasing',
  line: 'line',
  infect: 'infection',
  cure: 'cure',
};

/** `null` for Pan, which works in pixels. */
export function beginGesture(state: StageState, frame: Frame, start: Point): Gesture | null {
  const tool = state.tool.get();
  if (tool === 'line') return line(state, start);
  if (usesBrush(tool))
    return stroke(state, tool === 'draw' && isAlive(state, frame, start) ? 'erase' : tool, start);
  const area = state.area.get();
  if (tool === 'select')
    return area && covers(area, start) ? carry(state, area, start) : marquee(state, frame, start);
  if (tool === 'stamp') return onRelease(state, start, (site) => putStamp(state, site, chosenTraits(state)));
  if (tool === 'inspect') return pick(state, frame, start);
  return null;
}

/** Acts on the site where the press ends, if that is on the field. */
function onRelease(state: StageState, start: Point, act: (site: Point) => void): Gesture {
  let last = start;
  return {
    move: (site) => (last = site),
    end: () => {
      if (contains(state.store.asked.opening.size, ...last)) act(last);
    },
  };
}

export function markArea(state: StageState, { size }: Frame, ...corners: Point[]): void {
  state.area.set(boundsOf(corners.map(([x, y]) => [clamp(x, 0, size - 1), clamp(y, 0, size - 1)])));
}

function stroke(state: StageState, tool: BrushTool, start: Point): Gesture {
  const gesture = state.store.beginGesture();
  let last = start;
  let unsent = [start];
  let committed = false;
  const flush = (): void => {
    if (!committed) return state.unsentStroke.set(brushOf(state, tool, unsent));
    send(state, tool, unsent, gesture);
    unsent = [];
  };
  const commit = (): void => {
    committed = true;
    flush();
  };
  flush();
  return {
    move(site) {
      if (keyOf(site) === keyOf(last)) return;
      unsent = unsent.concat(lineBetween(last, site).slice(1));
      last = site;
      flush();
    },
    commit,
    end: commit,
    cancel: () => state.unsentStroke.set(null),
  };
}

function line(state: StageState, start: Point): Gesture {
  let path = [start];
  const move = (site: Point): void => {
    path = lineBetween(start, site);
    state.unsentStroke.set(brushOf(state, 'line', path));
  };
  move(start);
  return { move, end: () => send(state, 'line', path), cancel: () => state.unsentStroke.set(null) };
}

/** A press that goes nowhere only drops the rectangle that was there. */
function marquee(state: StageState, frame: Frame, start: Point): Gesture {
  const before = state.area.get();
  let moved = false;
  return {
    move(site) {
      moved ||= keyOf(site) !== keyOf(start);
      if (moved) markArea(state, frame, start, site);
    },
    end: () => moved || state.area.set(null),
    cancel: () => state.area.set(before),
  };
}

/** Moves the rectangle's organisms as one edit, on release. As elsewhere, a press that goes nowhere drops it. */
function carry(state: StageState, area: Rectangle, start: Point): Gesture {
  const { store } = state;
  const { log } = store.asked;
  const [left, top, width, height] = area;
  let to: Point | null = null;
  let carried: { generation: number; sites: Point[] } | undefined;
  // An Undo or another run in mid-drag leaves the rectangle with other organisms, or off the field.
  const isCurrent = (): boolean => store.asked.log === log && state.area.get() !== null;
  const cancel = (): void => {
    state.unsentStroke.set(null);
    if (isCurrent()) state.area.set(area);
  };
  return {
    move(site) {
      if (!isCurrent() || !store.frame || (!to && keyOf(site) === keyOf(start))) return;
      if (!to) store.pausePlay();
      const { picture, size, generation } = store.frame;
      const [dx, dy] = [0, 1].map((axis) =>
        clamp(site[axis] - start[axis], -area[axis], size - area[axis] - area[axis + 2]),
      );
      to = [left + dx, top + dy];
      if (carried?.generation !== generation) carried = { generation, sites: livingIn(picture, area) };
      state.area.set([...to, width, height]);
      state.unsentStroke.set({ tool: 'paint', sites: carried.sites, offset: [dx, dy] });
    },
    end() {
      cancel();
      if (!to) state.area.set(null);
      else if (isCurrent()) store.edit({ move: { area, to, flip: false, turns: 0 } }, 'move');
    },
    cancel,
  };
}

/** It selects as soon as it may: during play the organism will have moved on by the release. */
function pick(state: StageState, { size }: Frame, start: Point): Gesture {
  let last = start;
  let chosen: Point | null = null;
  const choose = (): void => {
    if (chosen && keyOf(chosen) === keyOf(last)) return;
    chosen = last;
    if (contains(size, ...last)) state.select(last);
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

function send(state: StageState, tool: BrushTool, path: readonly Point[], gesture?: number): void {
  const brush = brushOf(state, tool, path);
  state.unsentStroke.set(null);
  if (brush.sites.length === 0) return;
  state.store.edit({ brush }, STROKE_LABELS[tool], gesture);
}

/** Made for the run that it will land on, since the field can change size in the middle of a gesture. */
function brushOf(state: StageState, tool: BrushTool, path: readonly Point[]): Brush {
  const { rules } = state.store.asked;
  const sites = brushOver(path, state.brushSize.get(), fieldOf(state));
  if (tool === 'erase') return { tool: 'erase', sites };
  if (tool === 'infect') return { tool: 'set', sites, traits: { infection: rules.duration } };
  if (tool === 'cure') return { tool: 'set', sites, traits: { infection: 0, break: 0 } };
  const traits = chosenTraits(state);
  return { tool: 'paint', sites, ...(traits && { traits }) };
}

function fieldOf({ store: { asked } }: StageState): FieldShape {
  return { size: asked.opening.size, edges: asked.edges };
}

function chosenTraits(state: StageState): Partial<Traits> | undefined {
  const [heading, sense] = [state.brushHeading.get(), state.brushSense.get()];
  if (heading === null && sense === null) return undefined;
  return { ...(heading !== null && { heading }), ...(sense !== null && { sense }) };
}

/** As the player sees it, strokes that the worker has yet to show included. */
function isAlive(state: StageState, { picture, size }: Frame, site: Point): boolean {
  const latest = state.store.asked.strokes.findLast(
    ({ tool, sites }) => tool !== 'set' && sites.some((drawn) => keyOf(drawn) === keyOf(site)),
  );
  return latest ? latest.tool === 'paint' : contains(size, ...site) && isAliveAt(picture, site);
}
