/**
 * A drawing is what a player first puts on a blank field. It is kept as the edits that made it and not as their result,
 * since painting takes numbers from the birth streams. So it can be read from any log, and files need no key for it.
 */
import {
  changesSetup,
  editsBetween,
  isRestart,
  type Edit,
  type Opening,
  type Setup,
} from '../../systems/index.ts';
import { setupAt, type Scenario } from '../formats/scenario.ts';
import { scenarioUpTo, type Log } from './log-mirror.ts';

export function isEmpty({ soup, fleet, cells = [], organisms = [] }: Opening): boolean {
  return !soup && !fleet && cells.length + organisms.length === 0;
}

/** Whether the run began with nobody on the field. */
export function isBlank({ origin, edits }: Log): boolean {
  return 'clear' in edits[0].edit || isEmpty(origin.setup.opening);
}

/** The generation of the first edit to a site; `null` if there is none. */
export function firstEditedAt({ edits }: Log): number | null {
  return edits.find(({ edit }) => isToSites(edit))?.generation ?? null;
}

/** Whether one of these edits, made at this generation, would be the first on a blank field. */
export function beginsDrawing(log: Log, generation: number, edits: readonly Edit[]): boolean {
  return isBlank(log) && edits.some(isToSites) && (firstEditedAt(log) ?? Infinity) > generation;
}

function isToSites(edit: Edit): boolean {
  return !isRestart(edit) && !changesSetup(edit);
}

export function isDrawing(log: Log): boolean {
  return isBlank(log) && firstEditedAt(log) !== null;
}

/**
 * Generation 0 with its edits, and then under this composition and these edges. A drawing counts as made at generation 0
 * even if the blank field was played on first.
 */
export function startOf(log: Log, wanted: Omit<Setup, 'opening'>): Scenario {
  const { edges } = wanted;
  const last = isBlank(log) ? (firstEditedAt(log) ?? 0) : 0;
  const scenario = scenarioUpTo(log, last);
  const drawnUnder = setupAt(scenario, last);
  const changes: Edit[] = [
    ...editsBetween(drawnUnder, wanted),
    ...(edges === drawnUnder.edges ? [] : [{ edges }]),
  ];
  return { ...scenario, script: [...scenario.script.filter((entry) => !('step' in entry)), ...changes] };
}
