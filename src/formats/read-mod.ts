import { interpreter, rulebookOf, type SourceMod } from '../../systems/index.ts';
import { readText } from './bytes.ts';
import { blaming, InputError } from './input-error.ts';
import { modsSchema } from './scenario-schema.ts';
import { isObject, parseWith } from './schema.ts';
import { sourceModSchema, sourceSchema } from './source-mod.ts';

/** A source that is no mod. It failed before any system ran. */
export class SourceError extends InputError {
  constructor(
    cause: string,
    readonly line: number | null,
  ) {
    super(line === null ? cause : `Line ${line}: ${cause}`);
  }
}

/** Whatever the file's encoding and line endings. It may yet be broken. */
export function textOfModFile(bytes: Uint8Array): string {
  const text = readText(bytes);
  if (text.includes('\0'))
    throw new InputError('This is not the text of a mod, in UTF-8 or in UTF-16 with its mark.');
  return normalized(text);
}

/** A TypeScript or JavaScript file as an entry of a run's `mods`. Only the interpreter runs it. */
export function readMod(written: string): SourceMod {
  const source = normalized(written);
  try {
    blaming('The source', () => parseWith(sourceSchema, source));
    const declared = interpreter().declarationsOf(source);
    if (isObject(declared) && 'source' in declared) throw new InputError('a mod has no key source');
    const mod = parseWith(sourceModSchema, isObject(declared) ? { ...declared, source } : declared);
    rulebookOf({ mods: parseWith(modsSchema, [mod]) });
    return mod;
  } catch (error) {
    const { message, line = null } = error as Error & { line?: number | null };
    throw new SourceError(message, error instanceof InputError ? lineOfDeclaration(message, source) : line);
  }
}

function normalized(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Declarations are checked as data, which has no lines. This follows a place such as `rules.wind.max` in the text. */
function lineOfDeclaration(message: string, source: string): number | null {
  let at = source.search(/export\s+default/);
  if (at < 0) return null;
  const told = message.replace(/^The mod \S+: /, '').replace(/^the (rule|measure) (\w+)/, '$1s.$2:');
  for (const key of /^[\w.[\]]+(?=:| has no key)/.exec(told)?.[0].match(/[a-z]\w*/gi) ?? [])
    at += Math.max(0, source.slice(at).search(new RegExp(String.raw`\b${key}\b['"]?\s*:`)));
  return source.slice(0, at).split('\n').length;
}
