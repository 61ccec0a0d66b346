/** The one way in for anything that people bring. The content tells what it is, whatever the file is called. */
import type { AnyMod } from '../../systems/index.ts';
import { checkFileSize, readText } from './bytes.ts';
import { FORMAT_VERSION, parseDocument, type RunDocument } from './document.ts';
import { isForumText, readForumText } from './forum-text.ts';
import { InputError, NOT_OURS } from './input-error.ts';
import { jsonIn } from './json-in-text.ts';
import { readJson } from './json.ts';
import { isLink, readLink } from './link.ts';
import { scenarioOfPattern } from './open-pattern.ts';
import { readPattern, type Pattern } from './patterns/read.ts';
import { quote } from './quote.ts';
import { isSave, parseSave } from './save.ts';
import { scenarioEntries } from './scenario-schema.ts';
import { isObject } from './schema.ts';

export interface Opened extends RunDocument {
  readonly kind: 'scenario' | 'save' | 'link' | 'forum text' | 'pattern';
  /** For a pattern: the cells as the file gives them, before they were put on a field. */
  readonly pattern?: Pattern;
}

/** A web address, which cannot be opened. Catagolue's are excepted, since the address itself holds a pattern. */
const WEB_ADDRESS = /^\s*(?:https?|file):\/\/(?!(?:www\.)?catagolue\.)\S*\s*$/i;
const OUR_KEYS = [...Object.keys(scenarioEntries), 'generation', 'view', 'puzzle', 'otherFuture'];

export interface OpenOptions {
  /** A stamp needs no grid, so a pattern's grid that no field can have is then ignored, and not refused. */
  readonly asStamp?: boolean;
  /** A program's own mods, which the run may name. */
  readonly ownMods?: readonly AnyMod[];
}

export function openBytes(bytes: Uint8Array, options?: OpenOptions): Opened {
  return openText(readText(bytes), options);
}

export function openText(text: string, { asStamp = false, ownMods }: OpenOptions = {}): Opened {
  checkFileSize(text.length);
  const json = jsonIn(text);
  if (json !== null) return openData(unlessForeign(readJson(json)), ownMods);
  if (isForumText(text)) return { kind: 'forum text', ...readForumText(text, ownMods) };
  if (isLink(text)) return { kind: 'link', ...readLink(text, ownMods) };
  if (WEB_ADDRESS.test(text))
    throw new InputError(
      'This address holds no run. If it is a link from Share, it was cut short before "#run=".',
    );
  if (text.trim() === '') throw new InputError('There is nothing to open: it is empty.');
  const pattern = readPattern(text, asStamp);
  const recording = { scenario: { ...scenarioOfPattern(pattern), ...(ownMods && { ownMods }) } };
  return { kind: 'pattern', recording, pattern, ...(pattern.notice && { notice: pattern.notice }) };
}

/** Refuses another program's JSON, known by having mostly keys that no run has. Common keys such as `name` do not count. */
function unlessForeign(data: unknown): unknown {
  if (!isObject(data) || 'compassSeed' in data) return data;
  const common = ['name', 'description', typeof data.version === 'number' && 'version'];
  const keys = Object.keys(data).filter((key) => !common.includes(key));
  const unknown = keys.filter((key) => !OUR_KEYS.includes(key));
  const isTypo =
    keys.length === 1 && OUR_KEYS.some((key) => key[0] === keys[0][0] && key.length === keys[0].length);
  // A document of a newer version was not typed by hand, so its unknown keys are not taken for typos.
  const isNewer = typeof data.version === 'number' && data.version > FORMAT_VERSION;
  const mayBeOurs = isNewer
    ? unknown.length === 0 || unknown.length < keys.length / 2
    : 'script' in data || isTypo || unknown.length <= keys.length / 2;
  if (mayBeOurs) return data;
  throw new InputError(`${NOT_OURS}: it is JSON with the unknown key ${quote(unknown[0])}.`);
}

/** For a scenario or a save that is already parsed JSON. */
export function openData(data: unknown, ownMods?: readonly AnyMod[]): Opened {
  return isSave(data)
    ? { kind: 'save', ...parseSave(data, ownMods) }
    : { kind: 'scenario', ...parseDocument(data, ownMods) };
}
