import { listOrganisms } from '../../systems/index.ts';
import { writeForumText } from '../formats/forum-text.ts';
import { writeRle, type RleContent } from '../formats/patterns/write-rle.ts';
import type { Recording } from '../formats/recording.ts';
import type { StoredView } from '../formats/view.ts';
import type { Run } from './run.ts';

/** The whole field as it stands, with its Life rule and grid. */
export function fieldRle(run: Run): string {
  return writeRle(contentOf(run));
}

/** The field as RLE, with the run and any future that it is compared with in the comments. */
export function forumText(run: Run, view?: StoredView, other?: Recording['other']): string {
  return writeForumText({ recording: { ...run.record(), ...(other && { other }) }, view }, contentOf(run));
}

function contentOf({ world, branch }: Run): RleContent {
  return {
    cells: listOrganisms(world).map(({ x, y }) => [x, y]),
    life: world.rules.life,
    size: world.field.size,
    edges: world.edges,
    name: branch.origin.name,
  };
}
