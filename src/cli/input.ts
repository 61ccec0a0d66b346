import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Argument } from 'commander';
import { checkFileSize, readText } from '../formats/bytes.ts';
import { InputError } from '../formats/input-error.ts';
import type { Recording } from '../formats/recording.ts';
import { parseScenario } from '../formats/scenario.ts';
import { blaming, causeOf } from './terminal.ts';

const STANDARD_INPUT = '-';

export interface Input {
  readonly recording: Recording;
  readonly isPattern: boolean;
}

export function inputArgument(): Argument {
  return new Argument('[file]', 'a scenario, save or pattern file, a link, or - for standard input');
}

/** Opens what `inputArgument` names. Without one it reads standard input, unless that is a keyboard. */
export async function readInput(source: string | undefined): Promise<Input> {
  if (source === undefined && process.stdin.isTTY) {
    throw new InputError('Name a file or a link, or pipe one to standard input.');
  }
  const path = source ?? STANDARD_INPUT;
  const name = path === STANDARD_INPUT ? 'standard input' : path;
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw new InputError(`${name}: ${causeOf(error)}`, { cause: error });
  });
  return blaming(name, () => ({
    recording: { scenario: parseScenario(JSON.parse(readText(bytes))) },
    isPattern: false,
  }));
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
