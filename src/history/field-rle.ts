import { listOrganisms } from '../../systems/index.ts';
import { writeRle } from '../formats/patterns/write-rle.ts';
import type { Run } from './run.ts';

/** The whole field as it stands, with its Life rule and grid. */
export function fieldRle({ world, branch }: Run): string {
  return writeRle({
    cells: listOrganisms(world).map(({ x, y }) => [x, y]),
    life: world.rules.life,
    size: world.field.size,
    edges: world.edges,
    name: branch.origin.name,
  });
}
