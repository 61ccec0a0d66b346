/** What `JSON.parse` does not check: how much a text would make it build, and whether a key is given twice. */
import { LIMITS } from './limits.ts';
import { quote } from './quote.ts';

export interface JsonFault {
  readonly offset: number;
  readonly cause: string;
}

export interface JsonSurvey {
  /** The first limit that the text passes. The survey stops there. */
  readonly excess?: JsonFault;
  /** It means something only if the text then proves to be JSON. */
  readonly repeat?: JsonFault;
}

/** One pass that builds nothing, so that a text which would fill the memory is refused before it is parsed. */
export function surveyJson(text: string): JsonSurvey {
  const openKeys: string[][] = [];
  let [values, objects, textStart, textEnd] = [0, 0, 0, 0];
  let repeat: JsonFault | undefined;
  for (let offset = 0; offset < text.length; offset++) {
    const mark = text[offset];
    if (mark === '"') {
      textStart = offset;
      textEnd = offset = closingQuote(text, offset);
    } else if (mark === '}' || mark === ']') openKeys.pop();
    else if (mark === ':') {
      const keys = openKeys.at(-1) ?? [];
      const key = unescaped(text.slice(textStart + 1, textEnd));
      if (keys.includes(key)) repeat ??= { offset: textStart, cause: `the key ${quote(key)} is given twice` };
      if (keys.push(key) > LIMITS.jsonKeys) return past(offset, LIMITS.jsonKeys, 'keys in one object');
      textStart = textEnd;
    } else if (mark === ',' || mark === '[' || mark === '{') {
      if (++values > LIMITS.jsonValues) return past(offset, LIMITS.jsonValues, 'values');
      if (mark === '{' && ++objects > LIMITS.jsonObjects) return past(offset, LIMITS.jsonObjects, 'objects');
      if (mark !== ',' && openKeys.push([]) > LIMITS.jsonDepth)
        return past(offset, LIMITS.jsonDepth, 'levels');
    }
  }
  return { repeat };
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

function unescaped(key: string): string {
  if (!key.includes('\\')) return key;
  try {
    return JSON.parse(`"${key}"`);
  } catch {
    // The parser names a bad escape, with its place.
    return key;
  }
}

function past(offset: number, limit: number, unit: string): JsonSurvey {
  return { excess: { offset, cause: `it is past the limit of ${limit.toLocaleString('en-US')} ${unit}` } };
}
