/** One line of the benchmark's table. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly golly?: string;
  readonly ratio?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function sample(count: number, work: () => unknown): number[] {
  return Array.from({ length: count }, () => timeOf(work));
}

export function inUnit(value: number, unit: string): string {
  const number = value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
  return /^\w/.test(unit) ? `${number} ${unit}` : number + unit;
}

export function under(work: string, value: number, limit: number, unit = 'ms'): Row {
  return { work, measured: inUnit(value, unit), target: `under ${inUnit(limit, unit)}`, met: value < limit };
}

export function printRows(rows: readonly Row[]): void {
  const cells = rows.map(({ work, measured, golly = '', ratio = '', target = '', met }) => {
    return [work, measured, golly, ratio, target, met === undefined ? '' : met ? 'met' : 'MISSED'];
  });
  printTable([['Work', 'Measured', 'Golly', 'Ratio', 'Target', 'Result'], ...cells]);
}

/** As Markdown, without the columns that have only a heading. */
export function printTable(table: readonly string[][]): void {
  const used = table[0]
    .map((_, column) => column)
    .filter((column) => table.slice(1).some((row) => row[column]));
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const lines = table.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) console.log(`| ${used.map((at) => line[at].padEnd(widths[at])).join(' | ')} |`);
  console.log();
}
