/** What saves and links have in common: a scenario, the generation to open at, and the view. */
import * as v from 'valibot';
import { fitToRules, isRestart, type AnyMod, type Organism } from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { otherFutureSchema, readOtherFuture, writeOtherFuture } from './other-future.ts';
import type { Recording } from './recording.ts';
import { scenarioEntries } from './scenario-schema.ts';
import { completed, setupAt, type Scenario } from './scenario.ts';
import { parseWith, record, wholeNumber } from './schema.ts';
import { usableView } from './view-schema.ts';
import type { StoredView } from './view.ts';

/** The version of both saves and links. It rises whenever an earlier release could not read what this one writes. */
export const FORMAT_VERSION = 3;

export interface RunDocument {
  readonly recording: Recording;
  readonly view?: StoredView;
  /** Passed on unread: src/puzzles knows its shape. */
  readonly puzzle?: unknown;
  /** Something that whoever opened the document must be told. */
  readonly notice?: string;
}

const documentSchema = record({
  ...scenarioEntries,
  generation: v.exactOptional(wholeNumber(0, LIMITS.steps)),
  otherFuture: v.exactOptional(otherFutureSchema),
  view: v.exactOptional(v.unknown()),
  puzzle: v.exactOptional(v.unknown()),
});

export function parseDocument(data: unknown, ownMods?: readonly AnyMod[]): RunDocument {
  const { generation, otherFuture, view, puzzle, ...scenario } = completed(
    parseWith(documentSchema, data),
    ownMods,
  );
  const end = endOf(scenario);
  if (generation !== undefined && generation > end) {
    throw new InputError(`generation: ${generation} is past the end of the script, at ${end}`);
  }
  const usable = view === undefined ? null : usableView(view, sizeAtEnd(scenario));
  return {
    recording: {
      scenario,
      ...(generation !== undefined && { generation }),
      ...(otherFuture && { other: readOtherFuture(scenario, otherFuture) }),
    },
    ...(usable && { view: usable.view }),
    ...(usable?.faults[0] && { notice: `Part of the view was left out (${usable.faults[0]}).` }),
    ...(puzzle !== undefined && { puzzle }),
  };
}

/** `generation` is left out at the script's end, so that Steps added by hand are played. */
export function documentData({ recording, view, puzzle }: RunDocument): object {
  const { scenario, generation, other } = recording;
  // A program's own mods are code, so a document holds only their names.
  const { ownMods: _, ...written } = withTurnsInRange(scenario);
  const otherScript = other && withTurnsInRange({ ...scenario, script: other }).script;
  return {
    ...written,
    ...(otherScript && { otherFuture: writeOtherFuture(written.script, otherScript) }),
    ...(generation !== undefined && generation < endOf(scenario) && { generation }),
    ...(view && { view: usableView(view, sizeAtEnd(scenario)).view }),
    ...(puzzle !== undefined && { puzzle }),
  };
}

export function refuseNewerVersion(version: unknown, noun: string): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(
      `This ${noun} is from a newer version of Shared Fever: it has format ${version}, and this release ` +
        `reads up to ${FORMAT_VERSION}. Update to open it.`,
    );
  }
}

/** The generation that the script ends at. */
export function endOf({ script }: Scenario): number {
  return script.reduce((end, entry) => ('step' in entry ? end + entry.step : isRestart(entry) ? 0 : end), 0);
}

function sizeAtEnd(scenario: Scenario): number {
  return setupAt(scenario, endOf(scenario)).opening.size;
}

/** The engine restarts a turn clock left over from a longer interval, but a document may not hold one. */
function withTurnsInRange(scenario: Scenario): Scenario {
  let { interval } = scenario.rules;
  const inRange = (organisms: readonly Organism[]): readonly Organism[] =>
    organisms.every(({ turn }) => turn === 0 || turn < interval)
      ? organisms
      : organisms.map((organism) => fitToRules(organism, { interval }));
  return {
    ...scenario,
    ...(scenario.organisms && { organisms: inRange(scenario.organisms) }),
    script: scenario.script.map((entry) => {
      if ('rules' in entry) interval = entry.rules.interval ?? interval;
      return 'place' in entry ? { place: inRange(entry.place) } : entry;
    }),
  };
}
