import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { has, siteAt, type World } from '../../systems/index.ts';
import { findProgram } from './programs.ts';

export const BGOLLY = findProgram('bgolly');

/** Runs a world's sites and Life rule in Golly's QuickLife. The RLE is cropped to the living sites. */
export function runGolly(world: World, generations: number): { rle: string; milliseconds: number } {
  const folder = mkdtempSync(join(tmpdir(), 'shared-fever-golly-'));
  try {
    const [input, output] = [join(folder, 'in.rle'), join(folder, 'out.rle')];
    writeFileSync(input, wholeBoard(world));
    const start = performance.now();
    execFileSync(BGOLLY!, ['-q', '-q', '-a', 'QuickLife', '-m', String(generations), '-o', output, input], {
      stdio: 'ignore',
    });
    return { milliseconds: performance.now() - start, rle: readFileSync(output, 'utf8') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Golly centers a finite grid on the origin. */
function wholeBoard({ field, index, edges, rules }: World): string {
  const { size } = field;
  const corner = -Math.floor(size / 2);
  const along = Array.from({ length: size }, (_, at) => at);
  const rows = along.map((y) =>
    along.map((x) => (has(index.occupied, siteAt(field, x, y)) ? 'o' : 'b')).join(''),
  );
  const grid = `${edges === 'torus' ? 'T' : 'P'}${size},${size}`;
  const body = `${rows.join('$')}!`.replaceAll(/.{70}/g, '$&\n');
  return `#CXRLE Pos=${corner},${corner}\nx = ${size}, y = ${size}, rule = ${rules.life}:${grid}\n${body}\n`;
}
