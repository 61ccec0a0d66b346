/** Runs one system alone on a small board, by the library's own calls, so that an exported test does just the same. */
import { dequal } from 'dequal';
import {
  decisionsOf,
  living,
  rulebookOf,
  runSystems,
  takeSnapshot,
  type ModEntry,
  type Organism,
  type Rectangle,
  type SourceMod,
  type World,
} from '../../systems/index.ts';
import { DRAWN_TRAITS, sideOf, tokensOf } from '../formats/board-text.ts';
import { InputError } from '../formats/input-error.ts';
import {
  DECIDED,
  TRIAL_LIMITS,
  type BoardState,
  type PinnedTest,
  type Trial,
} from '../formats/pinned-test.ts';
import type { Scene } from '../lab/walk/scene.ts';
import { pictureOf, Walker } from '../lab/walk/walker.ts';
import { board, drawBoard, tokenOf } from '../library/board.ts';
import { applyEdit } from '../library/world.ts';
import type { Picture } from '../session/picture.ts';
import { castOf } from './cast.ts';

export interface TrialResult {
  /** In order. The last is the one on trial. */
  readonly systems: readonly string[];
  /** On either side of that last one. */
  readonly before: BoardState;
  readonly after: BoardState;
  readonly pictureBefore: Picture;
  /** As the Systems view shows a system: the picture afterwards, what it decided, and its reasons. */
  readonly scene: Scene;
}

export function runTrial(mod: SourceMod, trial: Trial): TrialResult {
  const { mods, systems } = castOf(mod, trial.system);
  const world = worldOf(trial, mods);
  const start = takeSnapshot(world);
  runSystems(world, ...systems.slice(0, -1));
  const before = stateOf(world);
  runSystems(world, trial.system);

  const left = world.rulebook.systems.filter(({ mod, name }) => mod !== null && !systems.includes(name));
  const setup = { ...start.setup, off: left.map(({ name }) => name) };
  const scenes = new Walker(() => 0).walk({ ...start, setup });
  const scene = scenes.find(({ about }) => about.name === trial.system)!;
  return { systems, before, after: stateOf(world), pictureBefore: pictureOf(world, scene.before), scene };
}

/** In words, how a pinned test's result differs from what was pinned; `null` if it passes. */
export function differenceOf(mod: SourceMod, { expected, ...trial }: PinnedTest): string | null {
  const { mods, systems } = castOf(mod, trial.system);
  const world = worldOf(trial, mods);
  runSystems(world, ...systems);
  const [pinned, found] = [expected, stateOf(world)].map(partsOf);
  // A field that the mod has gained since is no part of the test.
  const part = Object.keys(pinned).find((name) => !dequal(pinned[name], found[name]));
  const spelled = (value: unknown): string => JSON.stringify(value)?.replaceAll('\\n', ' / ') ?? 'nothing';
  return part === undefined
    ? null
    : `${part}: expected ${spelled(pinned[part])}, not ${spelled(found[part])}`;
}

/** A rectangle of a field as a trial's board, with just the traits that the mod's rulebook has. */
export function boardOf(
  mod: SourceMod,
  organisms: readonly Organism[],
  [left, top, width, height]: Rectangle,
): Pick<Trial, 'board' | 'traits'> {
  checkSide(Math.max(width, height));
  const hidden = rulebookOf({ mods: [mod] }).traits.filter(({ name }) => !DRAWN_TRAITS.includes(name));
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  const traits = organisms.flatMap((organism) => {
    const [x, y] = [organism.x - left, organism.y - top];
    rows[y][x] = tokenOf(organism);
    const own = hidden.filter(({ name, initial }) => (organism[name] ?? initial) !== initial);
    return own.length > 0
      ? [{ x, y, ...Object.fromEntries(own.map(({ name }) => [name, organism[name]])) }]
      : [];
  });
  return { board: rows.map((row) => row.join(' ')).join('\n'), traits };
}

function worldOf({ board: drawing, edges, rules = {}, traits = [] }: Trial, mods: ModEntry[]): World {
  checkSide(sideOf(tokensOf(drawing)));
  const world = board(drawing, { mods, edges });
  applyEdit(world, { rules });
  for (const set of traits) applyEdit(world, { set });
  return world;
}

function checkSide(side: number): void {
  if (side > TRIAL_LIMITS.side)
    throw new InputError(`A board is at most ${TRIAL_LIMITS.side} sites wide and high.`);
}

function stateOf(world: World): BoardState {
  const entities = living(world);
  const components = world.rulebook.columns
    .filter(({ name }) => !DRAWN_TRAITS.includes(name))
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    .map(({ name, component, key }) => [
      `${component}.${key}`,
      entities.map((entity) => world.columns[name][entity] + 0),
    ]);
  const { ran } = world.plan;
  const all = ran.length > 0 && !ran.includes('commit') && decisionsOf(world);
  const decisions =
    all && (Object.fromEntries(DECIDED.map((name) => [name, all[name]])) as BoardState['decisions']);
  return {
    board: drawBoard(world),
    components: Object.fromEntries(components) as BoardState['components'],
    ...(decisions && { decisions }),
  };
}

function partsOf({ board, components, decisions }: BoardState): Record<string, unknown> {
  return { board, ...components, ...decisions };
}
