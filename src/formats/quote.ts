const LONGEST = 40;

/** Outside text as a message shows it: quoted, short, on one line and without terminal controls. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST).replace(/[\p{C}\s]/gu, ' ');
  return `"${shown}${text.length > LONGEST ? '…' : ''}"`;
}

/** At most `length` characters, ending in an ellipsis if some were cut. */
export function shortened(text: string, length: number): string {
  // The cut may leave the first half of a surrogate pair.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
