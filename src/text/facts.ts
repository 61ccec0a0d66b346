import { TRAIT_NAMES, turned, type Rules, type TraitName } from '../../systems/index.ts';
import type { Fate, InspectedBody, Inspection } from '../session/inspection.ts';
import { causeAmong, causeText } from './causes.ts';
import { evidenceText } from './events.ts';
import {
  capitalized,
  counted,
  HEADING_LETTERS,
  HEADING_NAMES,
  numeral,
  senseName,
  siteName,
} from './names.ts';
import { obstacleOf, outsiderText, tiedBetween, voteSum } from './verdict.ts';

export type Fact = readonly [label: string, text: string];

const FATE_TEXT: Record<Fate, string> = {
  moves: 'Moves with its body',
  protected: 'Stays, protected by the fever',
  survives: 'Survives',
  dies: 'Dies',
  arrival: 'A body arrives',
  born: 'An organism is born',
  empty: 'Stays empty',
};

const MOVED_TEXT: Partial<Record<Fate, string>> = { moves: 'Is moved', arrival: 'An organism is moved here' };

/** The whole inspection in words, in the order of the Step. */
export function factsOf(inspection: Inspection, rules: Rules): Fact[] {
  const { x, y, organism, body, fate, next, claims, causes } = inspection;
  const site: Fact = ['Site', `${siteName([x, y])}, ${stateName(inspection)}`];
  const count: Fact = ['Neighbors', `${inspection.neighbors}; ${lifeText(inspection)}`];
  const outcome: Fact = ['Fate', (causeAmong(causes, 'move') && MOVED_TEXT[fate]) ?? FATE_TEXT[fate]];
  const byMods: Fact[] = causes.length > 0 ? [['Mods', capitalized(causes.map(causeText).join('; '))]] : [];
  const last: Fact = ['Last Step', evidenceText(inspection.evidence)];
  if (!organism)
    return [
      site,
      count,
      ['Claimed by', claims === 0 ? 'No body' : counted(claims, 'body', 'bodies')],
      ...byMods,
      outcome,
      last,
    ];
  return [
    site,
    ['Compass', `Heading ${HEADING_NAMES[organism.heading]}, ${senseName(organism.sense)}`],
    count,
    ['Turn clock', turnText(inspection, rules)],
    ['Infection', sourceText(inspection, rules)],
    [
      'Protected',
      body ? `${counted(protectedSteps(inspection, rules), 'Step')} left, counting this one` : 'No',
    ],
    ['Break', organism.break > 0 ? `${counted(organism.break, 'Step')} left` : 'Not on a break'],
    // A mod's traits have no sentence of their own.
    ...Object.keys(organism)
      .filter((name) => !TRAIT_NAMES.includes(name as TraitName))
      .map((name): Fact => [capitalized(name), numeral(organism[name])]),
    ...(body ? bodyFacts(inspection, body) : [['Body', 'None, so it has no vote'] as const]),
    ...byMods,
    outcome,
    ['Next site', next ? siteName(next) : 'None'],
    last,
  ];
}

export function stateName({ organism, last }: Inspection): string {
  if (!organism) return 'empty';
  if (organism.infection > 0) return 'infected';
  if (organism.break > 0) return 'on break';
  return last === 'born' ? 'newborn' : 'life';
}

/** The field shows an organism as healthy until the Step that makes it ill has been taken, so the label tells of that. */
export function feverClockLabel({ body, organism, off }: Inspection): string {
  if (body && !organism?.infection) return 'Falls ill now, for';
  return off.includes('tick') ? 'Fever held at' : 'Fever left';
}

/** Counting the coming Step, in which a new patient gets the full duration. */
export function protectedSteps({ body, organism }: Inspection, { duration }: Rules): number {
  return body && organism ? organism.infection || duration : 0;
}

function lifeText({ organism, aliveByLife, off }: Inspection): string {
  if (off.includes('life')) return 'Life is off';
  if (organism) return aliveByLife ? 'Life would spare it' : 'Life would kill it';
  return aliveByLife ? 'Life would give birth' : 'Life would give no birth';
}

function turnText({ organism, off }: Inspection, { interval }: Rules): string {
  const { turn, heading, sense } = organism!;
  if (off.includes('tick')) return 'Held, since tick is off';
  if (interval === 0) return 'Held, since the interval is 0';
  return `${turn} elapsed, ${interval - turn} left; then ${HEADING_NAMES[turned(heading, sense)]}`;
}

function sourceText(inspection: Inspection, { threshold }: Rules): string {
  const { source, organism, neighbors, causes, off } = inspection;
  if (source === 'carried') return 'Carried from before';
  if (source === 'density') return `By density: ${counted(neighbors, 'neighbor')}, threshold ${threshold}`;
  if (source === 'contact') return 'By contact, through its cluster';
  if (organism?.break) return 'None: immune during its break';
  if (causeAmong(causes, 'exempt') || off.includes('infect'))
    return `${organism?.infection ? 'Its clock runs, but' : 'None:'} ${outsiderText(inspection)}`;
  return threshold === null
    ? 'None: the threshold is off'
    : `None: nobody in its cluster reaches ${threshold}`;
}

function bodyFacts(inspection: Inspection, body: InspectedBody): Fact[] {
  const votes = body.votes.map((count, heading) => `${HEADING_LETTERS[heading]}\u00a0${numeral(count)}`);
  const obstacle = obstacleOf(inspection) ?? 'nothing';
  return [
    ['Body', counted(body.size, 'organism')],
    ['Votes', votes.join(', ')],
    ['Sum', sumText(inspection, body)],
    ['Target', targetText(inspection, body)],
    ['Obstacle', capitalized(obstacle)],
  ];
}

function sumText({ causes, off }: Inspection, { votes, direction, outcome }: InspectedBody): string {
  const { east, south } = voteSum(votes);
  const sum = [partText(east, 'east', 'west'), partText(south, 'south', 'north')].filter(Boolean).join(', ');
  if (off.includes('vote')) return 'None, since vote is off';
  if (causeAmong(causes, 'steer')) return `${sum || 'Exactly zero'}, but a mod steers the body`;
  if (outcome === 'zero') return 'Exactly zero, so it rests';
  if (direction === null) return `${sum}: a tie between ${tiedBetween(votes)}, so it rests`;
  return `${sum}: nearest is ${HEADING_NAMES[direction]}`;
}

function partText(part: number, positive: string, negative: string): string {
  if (part === 0) return '';
  // A near miss must not be rounded to look like a zero.
  const length =
    Math.abs(part) < 0.01 ? Math.abs(part).toPrecision(2) : numeral(Number(Math.abs(part).toFixed(2)));
  return `${length} ${part > 0 ? positive : negative}`;
}

function targetText({ target, claims }: Inspection, { direction }: InspectedBody): string {
  if (direction === null) return 'None proposed';
  if (target === null) return 'Past the edge';
  return `${siteName(target)}, claimed by ${claims === 0 ? 'no body' : counted(claims, 'body', 'bodies')}`;
}
