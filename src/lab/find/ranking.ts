import type { Find } from './find.ts';

/** Each find once: the faster first, which puts drifters before orbiters; then the wider path; then the smaller. */
export function rankFinds<One extends Find>(finds: Iterable<One>): One[] {
  return [...new Map(Array.from(finds, (find) => [find.id, find])).values()].sort(compareFinds);
}

/** Many sets of compasses travel alike, so a short list shows only the best of each route. */
export function bestOfEachRoute<One extends Find>(finds: Iterable<One>, most: number): One[] {
  const best = new Map<string, One>();
  for (const find of rankFinds(finds)) if (!best.has(find.route)) best.set(find.route, find);
  return [...best.values()].slice(0, most);
}

function compareFinds(a: Find, b: Find): number {
  const order = b.speed - a.speed || b.range - a.range || a.organisms.length - b.organisms.length;
  return order || Number(a.id > b.id) - Number(a.id < b.id);
}
