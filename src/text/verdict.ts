import type { InspectedBody, Inspection } from '../session/inspection.ts';
import { causeAmong, causeText } from './causes.ts';
import { counted, HEADING_NAMES, numeral, siteName } from './names.ts';

/** One plain sentence on what the next Step does at a site, and why. Its first words, up to a colon, are the fate. */
export function verdictOf(inspection: Inspection): string {
  const { body, organism, causes, next, x, y } = inspection;
  if (!organism) return siteVerdict(inspection);
  const [kill, move] = [causeAmong(causes, 'kill'), causeAmong(causes, 'move')];
  if (kill) return `Dies: it is ${causeText(kill)}.`;
  if (!move) return body ? bodyVerdict(inspection, body) : lifeVerdict(inspection);
  if (!next) return `${lifeVerdict(inspection)} Before that, it is ${causeText(move)}.`;
  const fate = next[0] !== x || next[1] !== y ? `Moves to ${siteName(next)}` : 'Ends where it began';
  const way = body?.outcome === 'moves' ? `, and goes ${HEADING_NAMES[body.direction!]} with its body` : '';
  return `${fate}: it is ${causeText(move)}${way}.`;
}

/** Why an organism is in no body. */
export function outsiderText({ organism, causes, off }: Inspection): string {
  const exemption = causeAmong(causes, 'exempt');
  if (organism?.break) return 'it is on its break';
  if (exemption) return `it is ${causeText(exemption)}`;
  return off.includes('infect') ? 'with infect off it is in no body' : 'it has no fever';
}

function lifeVerdict(inspection: Inspection): string {
  const [state, neighbors] = [outsiderText(inspection), counted(inspection.neighbors, 'neighbor')];
  const spared = causeAmong(inspection.causes, 'spare');
  if (spared) return `Survives: Life would kill it with ${neighbors}, but it is ${causeText(spared)}.`;
  if (inspection.off.includes('life')) return `Survives: ${state}, and Life is off.`;
  return inspection.fate === 'dies'
    ? `Dies: ${state}, and Life does not spare an organism with ${neighbors}.`
    : `Survives: ${state}, and Life spares an organism with ${neighbors}.`;
}

function siteVerdict(inspection: Inspection): string {
  const { fate, arrivalDirection, aliveByLife, claims, causes, off } = inspection;
  const neighbors = counted(inspection.neighbors, 'neighbor');
  const change = causes.findLast(({ kind }) => kind === 'kill' || kind === 'spawn' || kind === 'move');
  if (change && fate === 'empty') return `Stays empty: an organism comes here, but is ${causeText(change)}.`;
  if (change)
    return `${fate === 'born' ? 'Will be born' : 'Will be filled'}: an organism is ${causeText(change)}.`;
  if (arrivalDirection !== null) {
    const superseded =
      aliveByLife && !off.includes('life') ? ', in place of the birth that Life would give' : '';
    return `Will be filled: a body moving ${HEADING_NAMES[arrivalDirection]} arrives here${superseded}.`;
  }
  const rivals = claims > 1 ? `${claims} bodies claim this site, so none gets it, and ` : '';
  const prevented = causeAmong(causes, 'preventBirth');
  if (prevented) return `Stays empty: ${rivals}a birth at ${neighbors} is ${causeText(prevented)}.`;
  if (off.includes('life')) return `Stays empty: ${rivals}Life is off.`;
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
export function obstacleOf({ body, blockers, blockerCount, blockersAreOnBreak }: Inspection): string | null {
  if (!body || blockerCount === 0) return null;
  const where = siteName(blockers[0]);
  if (body.outcome === 'edge') return `the edge of the field is in the way at ${where}`;
  if (body.outcome === 'contested') return `another body claims ${where} too`;
  const state = blockersAreOnBreak ? 'on break' : 'outside the body';
  if (blockerCount === 1) return `an organism ${state} at ${where} is in the way`;
  return `${numeral(blockerCount)} organisms ${state} are in the way, the first at ${where}`;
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
  const steered = causeAmong(inspection.causes, 'steer');
  if (direction === null) {
    if (steered) return `Rests: ${itsBody} is ${causeText(steered)}.`;
    if (inspection.off.includes('vote'))
      return `Rests: vote is off, so its body of ${numeral(size)} proposes no move.`;
    if (outcome === 'zero') return `Rests: the votes of ${itsBody} cancel out exactly.`;
    return `Rests: the votes of ${itsBody} tie exactly between ${tiedBetween(votes)}.`;
  }
  const way = HEADING_NAMES[direction];
  const proposes = steered ? `${itsBody} is ${causeText(steered)} to go ${way}` : `${itsBody} votes ${way}`;
  if (outcome === 'moves') return `Moves ${way}: ${proposes}, and the way is clear.`;
  return `Stays put: ${proposes}, but ${obstacleOf(inspection)}.`;
}
