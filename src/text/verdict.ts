import type { InspectedBody, Inspection } from '../session/inspection.ts';
import { counted, HEADING_NAMES, numeral, siteName } from './names.ts';

/** One plain sentence on what the next Step does at a site, and why. Its first words, up to a colon, are the fate. */
export function verdictOf(inspection: Inspection): string {
  const { body, organism, fate, arrivalDirection, aliveByLife } = inspection;
  const neighbors = counted(inspection.neighbors, 'neighbor');
  if (body) return bodyVerdict(inspection, body);
  if (organism) {
    const state = organism.break > 0 ? 'it is on its break' : 'it has no fever';
    return fate === 'dies'
      ? `Dies: ${state}, and Life does not spare an organism with ${neighbors}.`
      : `Survives: ${state}, and Life spares an organism with ${neighbors}.`;
  }
  if (arrivalDirection !== null) {
    const superseded = aliveByLife ? ', in place of the birth that Life would give' : '';
    return `Will be filled: a body moving ${HEADING_NAMES[arrivalDirection]} arrives here${superseded}.`;
  }
  const rivals =
    inspection.claims > 1 ? `${inspection.claims} bodies claim this site, so none gets it, and ` : '';
  return fate === 'born'
    ? `Will be born: ${rivals}Life gives birth at ${neighbors}.`
    : `Stays empty: ${rivals}Life gives no birth at ${neighbors}.`;
}

/** What the newborns of a body add to its vote; `null` if it has none. */
export function joiningText(votes: readonly number[], isOneOfThem: boolean): string | null {
  const count = votes.reduce((sum, each) => sum + each, 0);
  if (count === 0) return null;
  const ways = votes.flatMap((each, heading) =>
    each === 0 ? [] : `${HEADING_NAMES[heading]}${each > 1 ? ` (${numeral(each)})` : ''}`,
  );
  const who =
    count === 1
      ? `${isOneOfThem ? 'This' : 'A'} newborn joins the body and votes`
      : `${numeral(count)} newborns${isOneOfThem ? ', this one among them,' : ''} join the body and vote`;
  return `${who} ${ways.join(', ')}.`;
}

/** What stops a blocked body, and where; `null` for any other. */
export function obstacleOf({ body, blockers, blockerCount }: Inspection): string | null {
  if (!body || blockerCount === 0) return null;
  const where = siteName(blockers[0]);
  if (body.outcome === 'edge') return `the edge of the field is in the way at ${where}`;
  if (body.outcome === 'contested') return `another body claims ${where} too`;
  if (blockerCount === 1) return `an organism on break at ${where} is in the way`;
  return `${numeral(blockerCount)} organisms on break are in the way, the first at ${where}`;
}

/** The sum of a body's votes, in sites east and south. It is for showing: the vote itself uses no fractions. */
export function voteSum([nw, n, ne, e, se, s, sw, w]: readonly number[]): { east: number; south: number } {
  return {
    east: e - w + (ne + se - nw - sw) * Math.SQRT1_2,
    south: s - n + (se + sw - ne - nw) * Math.SQRT1_2,
  };
}

/** The two directions that a tied sum lies between. */
export function tiedBetween(votes: readonly number[]): string {
  const { east, south } = voteSum(votes);
  const eighthsFromNorthWest = Math.atan2(south, east) / (Math.PI / 4) + 3;
  const first = Math.floor(eighthsFromNorthWest) & 7;
  return `${HEADING_NAMES[first]} and ${HEADING_NAMES[(first + 1) & 7]}`;
}

function bodyVerdict(inspection: Inspection, { size, votes, direction, outcome }: InspectedBody): string {
  const itsBody = size === 1 ? 'a body by itself, it' : `its body of ${numeral(size)}`;
  if (outcome === 'zero') return `Rests: the votes of ${itsBody} cancel out exactly.`;
  if (direction === null) return `Rests: the votes of ${itsBody} tie exactly between ${tiedBetween(votes)}.`;
  const way = HEADING_NAMES[direction];
  if (outcome === 'moves') return `Moves ${way}: ${itsBody} votes ${way}, and the way is clear.`;
  return `Stays put: ${itsBody} votes ${way}, but ${obstacleOf(inspection)}.`;
}
