/** A save is a scenario with a version, and with the state and history that spare a replay. See docs/saves.md. */
import type { AnyMod } from '../../systems/index.ts';
import { megabytes } from './bytes.ts';
import { checksumOf } from './checksum.ts';
import {
  documentData,
  endOf,
  FORMAT_VERSION,
  parseDocument,
  refuseNewerVersion,
  type RunDocument,
} from './document.ts';
import { InputError } from './input-error.ts';
import { isWithinJsonLimits } from './json.ts';
import { LIMITS } from './limits.ts';
import type { Recording } from './recording.ts';
import { readHistory, writeHistory } from './save-history.ts';
import { readState, stateSchema, writeState } from './save-state.ts';
import { isAlwaysPlain, setupAt } from './scenario.ts';
import { isObject, parseWith, record, wholeNumber } from './schema.ts';
import type { StoredView } from './view.ts';

type Data = Record<string, unknown>;

/** These may be edited freely, since the run does not depend on them. */
const UNCHECKED_KEYS = new Set(['version', 'name', 'description', 'view', 'puzzle', 'checksum']);
const REPLAYED = 'so the run is replayed from its script.';

const versionSchema = record({ version: wholeNumber(1, FORMAT_VERSION) });

/** Never writes a file that is too large to open: what a replay can rebuild is left out first. */
export function writeSave(recording: Recording, view?: StoredView, puzzle?: unknown): string {
  const { snapshot, statistics } = recording;
  const generation = snapshot?.generation ?? recording.generation;
  const core = {
    version: FORMAT_VERSION,
    ...documentData({ recording: { ...recording, generation }, view, puzzle }),
  };
  const state = snapshot && writeState(snapshot);
  const history = statistics && writeHistory(statistics);
  for (const data of [{ ...core, state, history }, { ...core, state }, core]) {
    const text = laidOut({ ...data, checksum: checksumOfSave(data) });
    if (new TextEncoder().encode(text).length <= LIMITS.fileBytes && isWithinJsonLimits(text)) return text;
  }
  throw new InputError(
    `This run has so many edits that its save would be past the limit of ${megabytes(LIMITS.fileBytes)}, ` +
      'or hold too many values to open. ' +
      'Undo the largest pastes, or export the field as RLE.',
  );
}

export function isSave(data: unknown): data is Data {
  return isObject(data) && ('version' in data || 'checksum' in data);
}

/** The script is the truth. A state that does not belong to it, or is damaged, is set aside with a notice. */
export function parseSave(data: Data, ownMods?: readonly AnyMod[]): RunDocument {
  const { version, state, history, checksum, ...rest } = data;
  refuseNewerVersion(version, 'save');
  parseWith(versionSchema, { version });
  const document = parseDocument(rest, ownMods);
  if (state === undefined && history === undefined) return document;
  try {
    if (checksum !== checksumOfSave(data))
      return { ...document, notice: `This save was changed after it was written, ${REPLAYED}` };
    return { ...document, recording: withStored(document.recording, state, history) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...document, notice: `The stored state cannot be used (${error.message}), ${REPLAYED}` };
  }
}

/** Ignores spacing and the order of keys, which editors and JSON tools may change. */
export function checksumOfSave(data: Data): string {
  const checked = Object.fromEntries(Object.entries(data).filter(([key]) => !UNCHECKED_KEYS.has(key)));
  return checksumOf(JSON.stringify(withSortedKeys(checked)));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const sorted: Data = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(value[key]);
  return sorted;
}

function withStored(recording: Recording, state: unknown, history: unknown): Recording {
  const end = endOf(recording.scenario);
  const { generation = end } = recording;
  const setup = setupAt(recording.scenario, generation);
  const plain = isAlwaysPlain(recording.scenario);
  return {
    ...recording,
    generation,
    ...(state !== undefined && {
      snapshot: readState(parseWith(stateSchema, state), setup, generation, plain),
    }),
    ...(history !== undefined && { statistics: readHistory(history, end, setup.opening.size, plain) }),
  };
}

/** A line for each key and each entry of the script, so that a save can be read, edited and compared. */
function laidOut(data: Data): string {
  const lines = Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      key === 'script' && Array.isArray(value) && value.length > 0
        ? `  "script": [\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
        : `  "${key}": ${JSON.stringify(value)}`,
    );
  return `{\n${lines.join(',\n')}\n}\n`;
}
