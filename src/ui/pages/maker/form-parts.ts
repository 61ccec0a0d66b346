/** What the forms for goals and for tools have in common. */
import type { Rectangle } from '../../../../systems/index.ts';
import { siteName } from '../../../text/names.ts';

/** A list with `item` added, or taken out if it was there, in the order of `all`. */
export function toggled<Item>(all: readonly Item[], chosen: readonly Item[], item: Item): Item[] {
  return all.filter((other) => chosen.includes(other) !== (other === item));
}

export function areaName([x, y, width, height]: Rectangle): string {
  return `${width} × ${height} at ${siteName([x, y])}`;
}
