const LONGEST = 40;

/** Outside text as a message shows it: quoted, short, on one line and without terminal controls. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST).replace(/[\p{C}\s]/gu, ' ');
  return `"${shown}${text.length > LONGEST ? '…' : ''}"`;
}
