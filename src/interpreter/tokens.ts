import { getFormattedTokens } from 'sucrase';

export interface Token {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** A keyword or a sign is its own kind. */
  readonly kind: string;
  /** Of a `name`. Any other token has its kind here. */
  readonly text: string;
  /** How many scopes it lies in. */
  readonly depth: number;
  readonly isDeclaration: boolean;
}

/** A row of sucrase's table of tokens: the line, the first column and the one past the last, and the kind. */
const ROW = /^ *(\d+):(\d+)-\d+:(\d+) +(\S+).*/gm;
/** The values of sucrase's `IdentifierRole` that declare a name. */
const DECLARING = { first: 2, last: 7 };

/** Of JavaScript. Sucrase gives them only as a table for people to read. */
export function tokensOf(code: string): Token[] {
  const [table, lines] = [getFormattedTokens(code, { transforms: [] }), code.split('\n')];
  const [depthAt, roleAt] = ['scopeDepth', 'identifierRole'].map((heading) => table.indexOf(heading));
  return Array.from(table.matchAll(ROW), ([row, ...cells]) => {
    const [[line, column, end], kind] = [cells.map(Number), cells[3]];
    const [depth, role] = [depthAt, roleAt].map((at) => Number(row.slice(at, at + 'scopeDepth'.length)));
    const text = kind === 'name' ? lines[line - 1].slice(column - 1, end - 1) : kind;
    return {
      line,
      column,
      kind,
      text,
      depth,
      isDeclaration: role >= DECLARING.first && role <= DECLARING.last,
    };
  });
}
