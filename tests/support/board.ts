/** Assertions on the library's ASCII boards. */
import { expect } from 'vitest';
import { board, drawBoard, drawSites, tidy, type BoardOptions } from '../../src/library/engine.ts';
import { listSites, pointOf, type Plane, type Point, type Setup, type World } from '../../systems/index.ts';

export { board };

export function boardSetup(drawing: string, options?: BoardOptions): Setup {
  const { opening, edges, rules } = board(drawing, options);
  return { opening, edges, rules };
}

export function expectOrganisms(world: World, drawing: string): void {
  expect(drawBoard(world)).toBe(tidy(drawing));
}

/** `#` marks the sites. */
export function expectSites(sites: readonly Point[], drawing: string): void {
  expect(drawSites(sites)).toBe(tidy(drawing));
}

export function expectPlane({ field }: World, plane: Plane, drawing: string): void {
  expectSites(
    Array.from(listSites(plane), (site) => pointOf(field, site)),
    drawing,
  );
}

/** Compares the whole field with a drawing, in which `tokenAt` spells each site. */
export function expectTokens(
  { field }: World,
  tokenAt: (x: number, y: number) => string | number | undefined,
  drawing: string,
): void {
  const along = Array.from({ length: field.size }, (_, at) => at);
  const spelled = along.map((y) => along.map((x) => tokenAt(x, y) || '.').join(' ')).join('\n');
  expect(tidy(spelled)).toBe(tidy(drawing));
}

export function isAmong(sites: readonly Point[], x: number, y: number): boolean {
  return sites.some((site) => site[0] === x && site[1] === y);
}
