import type { Evidence } from '../../systems/index.ts';
import type { Frame } from '../session/frame.ts';
import type { Death } from '../session/selection.ts';
import { counted, HEADING_NAMES, siteName } from './names.ts';

const STOPPED_BY: Partial<Record<string, string>> = {
  edge: 'the edge of the field',
  occupied: 'an organism on break',
  contested: 'another body that claimed the same site',
};

/** What the last Step did at a site, and why. */
export function evidenceText(evidence: Evidence | null): string {
  if (!evidence) return 'Nothing on record';
  const { event, outcome, direction } = evidence;
  const way = direction === null ? '' : HEADING_NAMES[direction];
  switch (event) {
    case 'born':
      return `Born here, ${circumstances(evidence)}`;
    case 'arrived':
      return `Arrived with a body moving ${way}`;
    case 'left':
      return `A body left, moving ${way}`;
    case 'died':
      return `An organism died here, ${circumstances(evidence)}`;
    case 'survived':
      return `Survived, ${circumstances(evidence)}`;
    case 'rested':
      return `Rested: its body's votes ${outcome === 'tie' ? 'tied' : 'canceled out'}`;
    case 'blocked':
      return `Blocked going ${way}, by ${STOPPED_BY[outcome ?? '']}`;
  }
}

export function deathText({ generation, point, evidence }: Death): string {
  const state = evidence.recovering ? 'it was on its break' : 'it had no fever';
  const neighbors = counted(evidence.neighbors, 'neighbor');
  return `Died in Step ${generation} at ${siteName(point)}: ${state}, and Life did not spare it with ${neighbors}.`;
}

/** What to say above the verdict, unless that is about the very organism that was picked. */
export function selectionText({
  selection,
  inspection,
  death,
}: Pick<Frame, 'selection' | 'inspection' | 'death'>): string | null {
  if (death) return deathText(death);
  const other = inspection?.organism ? ' Pick the organism here to follow it.' : '';
  if (selection === 'absent')
    return `The organism that you picked is not alive now, so only its site is selected.${other}`;
  return selection === 'site' ? `Only this site is selected, and the selection stays here.${other}` : null;
}

function circumstances({ neighbors, recovering }: Evidence): string {
  return `${recovering ? 'on its break, ' : ''}with ${counted(neighbors, 'neighbor')}`;
}
