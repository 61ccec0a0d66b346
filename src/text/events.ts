import type { Evidence } from '../../systems/index.ts';
import type { Death } from '../session/selection.ts';
import { counted, HEADING_NAMES, siteName } from './names.ts';

const STOPPED_BY: Partial<Record<string, string>> = {
  edge: 'the edge of the field',
  occupied: 'a recovering organism',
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
  const standing = evidence.recovering ? 'it was on its break' : 'it had no fever';
  const neighbors = counted(evidence.neighbors, 'neighbor');
  return `Died in Step ${generation} at ${siteName(point)}: ${standing}, and Life did not spare it with ${neighbors}.`;
}

function circumstances({ neighbors, recovering }: Evidence): string {
  return `${recovering ? 'on its break, ' : ''}with ${counted(neighbors, 'neighbor')}`;
}
