import { namesOf, listDraws, listOrganisms, type World } from '../../systems/index.ts';
import type { Inspection } from '../session/inspection.ts';

const ITEMS_A_PIECE = 1000;

/** What `run --json` prints. On the largest field it passes 50 MB, so it goes out a piece at a time. */
export async function printResultJson(world: World, inspections: readonly Inspection[]): Promise<void> {
  for (const piece of pieces(world, inspections)) {
    if (!process.stdout.write(piece)) await new Promise((resolve) => process.stdout.once('drain', resolve));
  }
}

function* pieces(world: World, inspections: readonly Inspection[]): Generator<string> {
  const { generation, field, edges, mods, off, rules, index } = world;
  yield `{${inside({ generation, size: field.size, edges, mods: namesOf(mods), off, rules, population: index.population })}`;
  yield* list('organisms', listOrganisms(world));
  yield* list('draws', listDraws(world));
  yield* list('inspections', inspections);
  yield '}\n';
}

function* list(key: string, items: readonly unknown[]): Generator<string> {
  yield `,"${key}":[`;
  for (let at = 0; at < items.length; at += ITEMS_A_PIECE) {
    yield `${at > 0 ? ',' : ''}${inside(items.slice(at, at + ITEMS_A_PIECE))}`;
  }
  yield ']';
}

/** JSON without its outer brackets. */
function inside(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}
