import type { Evidence } from '../../systems/index.ts';
import type { Frame } from '../session/frame.ts';
import type { Death } from '../session/selection.ts';
import { causeText } from './causes.ts';
import { counted, HEADING_NAMES, siteName, uncapitalized } from './names.ts';

const STOPPED_BY: Partial<Record<string, string>> = {
  edge: 'the edge of the field',
  occupied: 'an organism on break',
  contested: 'another body that claimed the same site',
};

/** What the last Step did at a site, and why. */
export function evidenceText(evidence: Evidence | null): string {
  if (!evidence) return 'Nothing on record';
  const { event, cause } = evidence;
  if (cause?.kind === 'move') return `An organism ${event}, ${causeText(cause)}`;
  if (cause?.kind === 'kill' || cause?.kind === 'spawn') return `An organism was ${causeText(cause)}`;
  if (cause?.kind === 'steer' && event === 'rested') return `Rested: its body was ${causeText(cause)}`;
  return eventText(evidence) + (cause ? `, ${causeText(cause)}` : '');
}

function eventText(evidence: Evidence): string {
  const { event, outcome, direction, off, hadExempt } = evidence;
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
      return off?.includes('life') ? 'Survived, with Life off' : `Survived, ${circumstances(evidence)}`;
    case 'rested':
      if (off?.includes('vote')) return 'Rested: vote was off';
      return `Rested: its body's votes ${outcome === 'tie' ? 'tied' : 'canceled out'}`;
    case 'blocked':
      return `Blocked going ${way}, by ${hadExempt ? 'an organism outside its body' : STOPPED_BY[outcome ?? '']}`;
  }
}

export function deathText({ generation, point, evidence }: Death): string {
  const { cause, recovering, off, neighbors } = evidence;
  const died = `Died in Step ${generation} at ${siteName(point)}`;
  if (cause?.kind === 'kill') return `${died}: it was ${causeText(cause)}.`;
  const outside = off?.includes('infect') ? 'with infect off it was in no body' : 'it had no fever';
  const state = recovering ? 'it was on its break' : cause ? `it was ${causeText(cause)}` : outside;
  return `${died}: ${state}, and Life did not spare it with ${counted(neighbors, 'neighbor')}.`;
}

/** What to say above the verdict, unless that is about the very organism that was picked. */
export function selectionText({
  selection,
  inspection,
  death,
}: Pick<Frame, 'selection' | 'inspection' | 'death'>): string | null {
  const other = inspection?.organism ? ' Pick the organism here to follow it.' : '';
  // Beside another organism's verdict, a bare "Died" would be taken for that one's.
  if (death)
    return other
      ? `The organism that you picked ${uncapitalized(deathText(death))} Another stands here now.`
      : deathText(death);
  if (selection === 'absent')
    return `The organism that you picked is not alive now, so only its site is selected.${other}`;
  return selection === 'site' ? `Only this site is selected, and the selection stays here.${other}` : null;
}

function circumstances({ neighbors, recovering }: Evidence): string {
  return `${recovering ? 'on its break, ' : ''}with ${counted(neighbors, 'neighbor')}`;
}
