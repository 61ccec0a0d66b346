/** The one way in for anything that people bring. The content tells what it is, whatever the file is called. */
import { checkFileSize, readText } from './bytes.ts';
import { parseDocument, type RunDocument } from './document.ts';
import { InputError } from './input-error.ts';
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

/** Rich text and Golly's macrocells start with brackets too, and the pattern reader has words for them. */
const JSON_START = /^\s*(?:\{(?!\\rtf)|\[(?![a-z]\w*[\]\s=])|\/[/*]|"\w+"\s*:)/i;
const FENCE = '```';
const WEB_ADDRESS = /^\s*(?:https?|file):\/\/\S*\s*$/i;

export function openBytes(bytes: Uint8Array): Opened {
  return openText(readText(bytes));
}

export function openText(written: string): Opened {
  checkFileSize(written.length);
  const text = withoutFence(written);
  if (JSON_START.test(text)) return openData(readJson(text));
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

/** Text copied from a chat or a README often comes with its code fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const trimmed = text.trimEnd();
  if (!trimmed.endsWith(FENCE) || !trimmed.trimStart().startsWith(FENCE)) return text;
  return trimmed.slice(0, -FENCE.length).replace(/```(?:\w*(?=\r?\n))?/, '');
}
