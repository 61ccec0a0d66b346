/** The one way in for anything that people bring. The content tells what it is, whatever the file is called. */
import { checkFileSize, readText } from './bytes.ts';
import { parseDocument, type RunDocument } from './document.ts';
import { InputError } from './input-error.ts';
import { jsonIn } from './json-in-text.ts';
import { readJson } from './json.ts';
import { isLink, readLink } from './link.ts';
import { scenarioOfPattern } from './open-pattern.ts';
import { readPattern, type Pattern } from './patterns/read.ts';
import { isSave, parseSave } from './save.ts';

export interface Opened extends RunDocument {
  readonly kind: 'scenario' | 'save' | 'link' | 'pattern';
  /** For a pattern: the cells as the file gives them, before they were put on a field. */
  readonly pattern?: Pattern;
}

const WEB_ADDRESS = /^\s*(?:https?|file):\/\/\S*\s*$/i;

export function openBytes(bytes: Uint8Array): Opened {
  return openText(readText(bytes));
}

export function openText(text: string): Opened {
  checkFileSize(text.length);
  const json = jsonIn(text);
  if (json !== null) return openData(readJson(json));
  if (isLink(text)) return { kind: 'link', ...readLink(text) };
  if (WEB_ADDRESS.test(text))
    throw new InputError(
      'This address holds no run. If it is a link from Share, it was cut short before "#run=".',
    );
  if (text.trim() === '') throw new InputError('There is nothing to open: it is empty.');
  const pattern = readPattern(text);
  const { notice } = pattern;
  return {
    kind: 'pattern',
    recording: { scenario: scenarioOfPattern(pattern) },
    pattern,
    ...(notice && { notice }),
  };
}

/** For a scenario or a save that is already parsed JSON. */
export function openData(data: unknown): Opened {
  return isSave(data) ? { kind: 'save', ...parseSave(data) } : { kind: 'scenario', ...parseDocument(data) };
}
