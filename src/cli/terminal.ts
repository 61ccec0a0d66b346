/** Results go to standard output, and all else to standard error, one line at a time. */
import { getSystemErrorMap } from 'node:util';
import { ModError } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { Interruption } from './interruption.ts';

/** What shells expect of a program that Ctrl+C stopped. */
const INTERRUPTED = 130;

/** Never follow it with `process.exit`, which would cut short what a pipe has not taken yet. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function tell(message: string): void {
  process.stderr.write(`shared-fever: ${oneLine(message)}\n`);
}

/** Outside text made safe for a terminal: no line breaks and no escape sequences. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();
}

export function fail(error: unknown): void {
  const isExpected = [InputError, ModError, Interruption].some((kind) => error instanceof kind);
  tell(isExpected ? causeOf(error) : `Unexpected error: ${causeOf(error)}`);
  process.exitCode = error instanceof Interruption ? INTERRUPTED : 1;
}

/** An error in plain words, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** A reader that has had enough, such as `head`, is no failure. */
export function leaveWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(new InputError(`Cannot write to standard output: ${causeOf(error)}`));
    process.exit();
  });
  // Losing the progress line is no reason to lose the result.
  process.stderr.on('error', () => {});
}
