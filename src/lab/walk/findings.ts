/** Reads from the plan and the components what a system has just done. It decides nothing itself. */
import {
  add,
  bodyAt,
  CONTESTED,
  countSites,
  createPlane,
  EDGE,
  forEachSite,
  has,
  MOVES,
  neighborOf,
  NOWHERE,
  numberAt,
  obstaclesOf,
  OCCUPIED,
  sitesWhere,
  steeredMembers,
  TIE,
  ZERO,
  type Act,
  type Plane,
  type World,
} from '../../../systems/index.ts';
import { lastDirectionsOf } from '../../session/take-picture.ts';
import { originIn, type Change, type Decided, type Finding, type Scene } from './scene.ts';

type Reader = (world: World, change: Change) => Decided;

const READERS: Record<string, Reader> = {
  freeze: counts,
  infect: bodiesAndSources,
  vote: votesAndProposals,
  arbitrate: claimsAndObstacles,
  life: deathsAndBirths,
  commit: appliedChanges,
  tick: clocks,
};

const CALLS: Record<Act['kind'], readonly [label: string, Finding['shape'], Finding['color']]> = {
  exempt: ['Exempt', 'dot', 'pale'],
  steer: ['Steered', 'outline', 'gold'],
  spare: ['Spared', 'ring', 'lime'],
  preventBirth: ['Births prevented', 'cross', 'muted'],
  kill: ['Killed', 'cross', 'coral'],
  spawn: ['Spawned', 'ring', 'cream'],
  move: ['Moved', 'outline', 'pale'],
};
/** Past this many reasons for one kind of call, the rest are counted together. */
const MOST_REASONS = 3;

/** Call it straight after the system. A mod's is described by its `acts`, and by the components that it changed. */
export function decidedBy(
  system: Scene['about'],
  world: World,
  change: Change,
  acts: readonly Act[],
): Decided {
  if (system.isOff) return { findings: [] };
  if (system.isGameSystem) return READERS[system.name](world, change);
  const { findings, numbers } = changedComponents(world, change);
  return { findings: [...callsMade(world, [...acts, ...steeringBy(system, world)]), ...findings], numbers };
}

function counts({ field, plan: { marks } }: World): Decided {
  const bySite = new Uint8Array(field.slots);
  forEachSite(field.inside, (site) => (bySite[site] = numberAt(marks.neighbors, site)));
  const healthy = sitesWhere(
    marks.alive,
    (site) => !has(marks.infected, site) && !has(marks.recovering, site),
  );
  return {
    numbers: { label: 'Living neighbors', bySite },
    findings: [
      found('Healthy', healthy, 'fill', 'lime'),
      found('Infected', marks.infected, 'fill', 'cyan'),
      found('On break', marks.recovering, 'fill', 'amber'),
    ],
  };
}

function bodiesAndSources({ plan: { marks, scratch, bodies } }: World): Decided {
  const patients = sitesWhere(marks.members, (site) => !has(marks.infected, site));
  const crowded = sitesWhere(patients, (site) => has(scratch.sources, site));
  const touched = sitesWhere(patients, (site) => !has(scratch.sources, site));
  return {
    findings: [
      { ...found('Bodies', marks.members, 'outline', 'cyan'), count: bodies.count },
      found('Carrier sources', marks.infected, 'fill', 'cyan'),
      found('Crowded sources', crowded, 'dot', 'coral'),
      found('Ill by contact', touched, 'dot', 'pale'),
    ],
  };
}

function votesAndProposals(world: World): Decided {
  const { field, edges, plan } = world;
  const proposers = bodiesWith(world, MOVES, 'Proposals', 'cyan');
  const [targets, ...nextDirections] = Array.from({ length: 4 }, () => createPlane(field));
  forEachSite(proposers.sites, (site) => {
    const direction = plan.bodies.direction[bodyAt(plan, site)];
    const target = neighborOf(field, edges, site, direction);
    if (target !== NOWHERE) add(targets, target);
    nextDirections.forEach((digit, place) => (direction >> place) & 1 && add(digit, site));
  });
  return {
    moves: { proposing: proposers.sites, moving: proposers.sites, nextDirections },
    findings: [
      found('Votes', plan.marks.members, 'arrow', 'pale'),
      proposers,
      found('Targets', targets, 'dashed', 'pale'),
      bodiesWith(world, ZERO, 'Zero sums', 'muted'),
      bodiesWith(world, TIE, 'Ties', 'gold'),
    ],
  };
}

function claimsAndObstacles(world: World): Decided {
  const { marks } = world.plan;
  const rests = (site: number): boolean => has(marks.outcomes[ZERO], site) || has(marks.outcomes[TIE], site);
  const refused = sitesWhere(marks.members, (site) => !has(marks.outcomes[CONTESTED], site));
  return {
    moves: {
      proposing: sitesWhere(marks.members, (site) => !rests(site)),
      moving: marks.outcomes[MOVES].slice(),
      nextDirections: marks.directions.map((digit) => digit.slice()),
    },
    findings: [
      bodiesWith(world, MOVES, 'Bodies to move', 'cyan'),
      found('Claims granted', marks.arrivals, 'dashed', 'pale'),
      bodiesWith(world, OCCUPIED, 'Bodies blocked', 'coral'),
      found('Obstacles', obstaclesOf(world, marks, refused), 'cross', 'coral'),
      bodiesWith(world, CONTESTED, 'Rival bodies', 'gold'),
      found('Claims shared', marks.disputed, 'cross', 'gold'),
      ...(world.edges === 'bounded' ? [bodiesWith(world, EDGE, 'Bodies at a wall', 'coral')] : []),
    ],
  };
}

function deathsAndBirths({ plan: { marks } }: World): Decided {
  const spared = sitesWhere(marks.alive, (site) => !has(marks.members, site) && !has(marks.deaths, site));
  return {
    findings: [
      found('Deaths', marks.deaths, 'cross', 'coral'),
      found('Births', marks.births, 'ring', 'cream'),
      found('Survivors', spared, 'dot', 'lime'),
      found('Protected', marks.members, 'outline', 'cyan'),
    ],
  };
}

function appliedChanges(world: World, change: Change): Decided {
  const { evidence, field } = world;
  const arrived = evidence.arrivals.slice();
  const left = sitesWhere(evidence.outcomes[MOVES], (site) => !has(arrived, site));
  return {
    moves: { arrived, lastDirections: lastDirectionsOf(world, createPlane(field)) },
    findings: [
      found('Moved', arrived, 'outline', 'gold'),
      found('Vacated', left, 'dashed', 'muted'),
      found('Fell ill', changed(change, 'infection'), 'dot', 'cyan'),
      found('Died', evidence.deaths, 'cross', 'coral'),
      found('Born', evidence.births, 'fill', 'cream'),
    ],
  };
}

function clocks(_: World, change: Change): Decided {
  const { infection, break: rest } = change.after.traits;
  const ended = (trait: string): Plane =>
    sitesWhere(changed(change, trait), (site) => change.after.traits[trait][site] === 0);
  return {
    numbers: {
      label: 'Steps of fever or break left',
      bySite: infection.map((left, site) => left || rest[site]),
    },
    findings: [
      found('Fevers ended', ended('infection'), 'outline', 'amber'),
      found('Breaks ended', ended('break'), 'outline', 'lime'),
      found('Compasses turned', changed(change, 'heading'), 'badge', 'gold'),
    ],
  };
}

function changedComponents({ rulebook }: World, change: Change): Decided {
  const colors = ['gold', 'pale', 'coral'] as const;
  const changes = rulebook.columns
    .map((column) => ({ ...column, sites: changed(change, column.name) }))
    .filter(({ sites }) => sites.some(Boolean));
  // The mods' columns come last, so the last is the likeliest to be the system's own.
  const last = changes.at(-1);
  return {
    numbers: last && { label: `${last.component}.${last.key}`, bySite: change.after.traits[last.name] },
    findings: changes.map(({ name, sites }, at) =>
      found(`Changed ${name}`, sites, 'outline', colors[at % colors.length]),
    ),
  };
}

/** A finding for each kind of call and reason. */
function callsMade({ field }: World, acts: readonly Act[]): Finding[] {
  return Object.entries(CALLS).flatMap(([wanted, [label, shape, color]]) => {
    const byLabel = new Map<string, Plane>();
    for (const { reason, sites, targets } of acts.filter(({ kind }) => kind === wanted)) {
      const own = reason ? `${label}: ${reason}` : label;
      const key = byLabel.has(own) || byLabel.size < MOST_REASONS ? own : `${label} for other reasons`;
      const plane = byLabel.get(key) ?? createPlane(field);
      for (const site of targets ?? sites) add(plane, site);
      byLabel.set(key, plane);
    }
    return Array.from(byLabel, ([key, sites]) => found(key, sites, shape, color));
  });
}

/** Steering reaches the journal only in `arbitrate`, once no later mod can overrule it. */
function steeringBy({ mod }: Scene['about'], { plan }: World): Act[] {
  return plan.ran.at(-1) === 'vote' ? steeredMembers(plan).filter((act) => act.mod === mod) : [];
}

/** The organisms in whom a trait changed, where they now stand. */
function changed(change: Change, trait: string): Plane {
  const [before, after] = [change.before.traits[trait], change.after.traits[trait]];
  return sitesWhere(change.after.alive, (site) => {
    const origin = originIn(change, site);
    return origin !== null && before[origin] !== after[site];
  });
}

/** The sites are copied, since the plan's planes are used again. */
function found(label: string, sites: Plane, shape: Finding['shape'], color: Finding['color']): Finding {
  return { label, count: countSites(sites), sites: sites.slice(), shape, color };
}

/** The bodies with one outcome. */
function bodiesWith({ field, plan }: World, wanted: number, label: string, color: Finding['color']): Finding {
  const { pieces, outcome } = plan.bodies;
  const sites = createPlane(field);
  for (let piece = 0; piece < pieces.count; piece++)
    if (outcome[pieces.group[piece]] === wanted) sites[pieces.word[piece]] |= pieces.bits[piece];
  const count = outcome.subarray(0, plan.bodies.count).filter((each) => each === wanted).length;
  return { label, count, sites, shape: 'outline', color };
}
