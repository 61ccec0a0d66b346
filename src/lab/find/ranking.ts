import type { Find } from './find.ts';

/** The faster first, which puts drifters before orbiters; then the wider path; then the smaller. */
export function compareFinds(a: Find, b: Find): number {
  const order = b.speed - a.speed || b.range - a.range || a.organisms.length - b.organisms.length;
  return order || Number(a.id > b.id) - Number(a.id < b.id);
}
