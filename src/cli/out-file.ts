import { writeFileSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../formats/input-error.ts';
import { causeOf } from './terminal.ts';

/** The one of `formats` that the path's ending names. Its keys are endings, such as `.csv`. */
export function formatOf<Format>(path: string, formats: Readonly<Record<string, Format>>): Format {
  const ending = extname(path).toLowerCase();
  if (Object.hasOwn(formats, ending)) return formats[ending];
  throw new InputError(`--out ${path}: the name must end in one of ${Object.keys(formats).join(', ')}`);
}

/** Call it before the work, so that a mistyped folder does not cost a long run. */
export async function checkWritable(path: string): Promise<void> {
  try {
    // The slash makes a file that stands in the folder's place an error too.
    await access(`${dirname(path)}/`, constants.W_OK);
    const existing = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (!existing) return;
    if (!existing.isFile()) throw new Error('it is not an ordinary file');
    await access(path, constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The path holds either what it held before or all of `content`, whatever happens meanwhile. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  try {
    // The content is written here, since `writeFileAtomic` ignores a short write and on a full disk would leave half a
    // file.
    await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function cannotWrite(path: string, error: unknown): InputError {
  return new InputError(`Cannot write ${path}: ${causeOf(error)}`, { cause: error });
}
