import which from 'which';

/** The full path of a program, given its path or its name on PATH. */
export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}
