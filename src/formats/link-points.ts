/** In a link, a list of sites is `{ "~": [dx, dy, …] }`: the steps from each to the next repeat, and so pack well. */
import { isObject } from './schema.ts';

const STEPS = '~';
const POINT_LISTS = new Set(['cells', 'sites']);

export function packPoints(data: unknown): unknown {
  return withPointLists(data, (list) => {
    if (!Array.isArray(list)) return list;
    const points = list as number[][];
    const steps = points.flatMap(([x, y], at) =>
      at === 0 ? [x, y] : [x - points[at - 1][0], y - points[at - 1][1]],
    );
    return { [STEPS]: steps };
  });
}

/** Whatever is not well formed is left as it is, for the schema to refuse. */
export function unpackPoints(data: unknown): unknown {
  return withPointLists(data, (list) => {
    const steps = isObject(list) && list[STEPS];
    if (!Array.isArray(steps) || steps.length % 2 !== 0 || !steps.every(Number.isInteger)) return list;
    let [x, y] = [0, 0];
    return Array.from({ length: steps.length / 2 }, (_, at) => [
      (x += steps[2 * at]),
      (y += steps[2 * at + 1]),
    ]);
  });
}

function withPointLists(data: unknown, change: (list: unknown) => unknown): unknown {
  if (Array.isArray(data)) return data.map((item) => withPointLists(item, change));
  if (!isObject(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => {
      if (key === 'puzzle') return [key, value];
      return [key, POINT_LISTS.has(key) ? change(value) : withPointLists(value, change)];
    }),
  );
}
