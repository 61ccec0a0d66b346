import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Argument } from 'commander';
import { checkFileSize } from '../formats/bytes.ts';
import { blaming, InputError } from '../formats/input-error.ts';
import { isLink } from '../formats/link.ts';
import { openBytes, openText, type Opened } from '../formats/open.ts';
import { warningOfKey } from '../puzzles/check.ts';
import { causeOf, tell } from './terminal.ts';

const STANDARD_INPUT = '-';
const WEB_ADDRESS = /^https?:\/\//i;

export function inputArgument(): Argument {
  return new Argument('[file]', 'a scenario, save or pattern file, a link, or - for standard input');
}

/** Opens what `inputArgument` names. Without one it reads standard input, unless that is a keyboard. */
export async function readInput(source: string | undefined): Promise<Opened> {
  if (source === undefined && process.stdin.isTTY) {
    throw new InputError('Name a file or a link, or pipe one to standard input.');
  }
  const opened = await open(source ?? STANDARD_INPUT);
  if (opened.notice) tell(opened.notice);
  if (opened.recording.other) tell('This holds two futures. Only the main one is played and written here.');
  const warning = warningOfKey(opened.recording.scenario, opened.puzzle);
  if (warning) tell(warning);
  return opened;
}

async function open(source: string): Promise<Opened> {
  // A link holds the whole run, so nothing is ever fetched.
  if ((isLink(source) || WEB_ADDRESS.test(source)) && !existsSync(source)) return openText(source);
  const name = source === STANDARD_INPUT ? 'standard input' : source;
  const bytes = await readBytes(source).catch((error: unknown) => {
    throw new InputError(`${name}: ${causeOf(error)}`, { cause: error });
  });
  return blaming(name, () => openBytes(bytes));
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
