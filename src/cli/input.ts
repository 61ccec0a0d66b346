import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Argument } from 'commander';
import { modOf, type SourceMod } from '../../systems/index.ts';
import { checkFileSize } from '../formats/bytes.ts';
import { blaming, InputError } from '../formats/input-error.ts';
import { isLink } from '../formats/link.ts';
import { openBytes, openText, type Opened, type OpenOptions } from '../formats/open.ts';
import { carriesSource } from '../formats/scenario.ts';
import { loadInterpreter } from '../interpreter/load.ts';
import { warningOfKey } from '../puzzles/check.ts';
import { causeOf, tell } from './terminal.ts';

const STANDARD_INPUT = '-';
const WEB_ADDRESS = /^https?:\/\//i;

export function inputArgument(): Argument {
  return new Argument('[file]', 'a scenario, save or pattern file, a link, or - for standard input');
}

/** Opens what `inputArgument` names. Without one it reads standard input, unless that is a keyboard. It may name `mods`. */
export async function readInput(source: string | undefined, mods: readonly SourceMod[]): Promise<Opened> {
  if (source === undefined && process.stdin.isTTY) {
    throw new InputError('Name a file or a link, or pipe one to standard input.');
  }
  const opened = await open(source ?? STANDARD_INPUT, {
    ownMods: mods.length > 0 ? mods.map(modOf) : undefined,
  });
  if (carriesSource(opened.recording.scenario)) await loadInterpreter();
  if (opened.notice) tell(opened.notice);
  if (opened.recording.other) tell('This holds two futures. Only the main one is played and written here.');
  const warning = warningOfKey(opened.recording.scenario, opened.puzzle);
  if (warning) tell(warning);
  return opened;
}

async function open(source: string, options: OpenOptions): Promise<Opened> {
  // A link holds the whole run, so nothing is ever fetched.
  if ((isLink(source) || WEB_ADDRESS.test(source)) && !existsSync(source)) return openText(source, options);
  return readNamed(source, (bytes) => openBytes(bytes, options));
}

/** A refusal names the file. */
export async function readNamed<Content>(
  source: string,
  read: (bytes: Uint8Array) => Content,
): Promise<Content> {
  const name = source === STANDARD_INPUT ? 'standard input' : source;
  const bytes = await readBytes(source).catch((error: unknown) => {
    throw new InputError(`${name}: ${causeOf(error)}`, { cause: error });
  });
  return blaming(name, () => read(bytes));
}

/** A pipe has no size to ask for, so the limit is also checked as the bytes come. */
async function readBytes(path: string): Promise<Uint8Array> {
  if (path !== STANDARD_INPUT) checkFileSize((await stat(path)).size);
  const stream: AsyncIterable<Buffer> = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkFileSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
