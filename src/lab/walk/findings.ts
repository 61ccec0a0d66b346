/** Reads from the plan and the components what a system has just done. It decides nothing itself. */
import {
  add,
  arbitrate,
  bodyAt,
  commit,
  CONTESTED,
  countSites,
  createPlane,
  EDGE,
  forEachSite,
  freeze,
  has,
  infect,
  life,
  MOVES,
  neighborOf,
  NOWHERE,
  numberAt,
  OCCUPIED,
  tick,
  TIE,
  TRAITS,
  vote,
  ZERO,
  type Plane,
  type System,
  type TraitName,
  type World,
} from '../../../systems/index.ts';
import { obstaclesOf } from '../../session/picture-layers.ts';
import { lastDirectionsOf } from '../../session/take-picture.ts';
import { originIn, type Change, type Decided, type Finding } from './scene.ts';

type Reader = (world: World, change: Change) => Decided;

const READERS = new Map<System, Reader>([
  [freeze, counts],
  [infect, bodiesAndSources],
  [vote, votesAndProposals],
  [arbitrate, claimsAndObstacles],
  [life, deathsAndBirths],
  [commit, appliedChanges],
  [tick, clocks],
]);

/** Call it straight after the system. One that has no reader of its own is described by what it changed. */
export function decidedBy(system: System, world: World, change: Change): Decided {
  return (READERS.get(system) ?? changedComponents)(world, change);
}

export function sitesWhere(plane: Plane, holds: (site: number) => boolean): Plane {
  const sites = new Int32Array(plane.length);
  forEachSite(plane, (site) => holds(site) && add(sites, site));
  return sites;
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
  const ended = (trait: TraitName): Plane =>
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

function changedComponents(_: World, change: Change): Decided {
  const { before, after } = change;
  const colors = ['gold', 'pale', 'coral'] as const;
  const changes = TRAITS.map((field) => ({ ...field, sites: changed(change, field.trait) })).filter(
    ({ sites }) => sites.some(Boolean),
  );
  const came = sitesWhere(after.alive, (site) => originIn(change, site) !== site);
  const went = sitesWhere(before.alive, (site) => !has(after.alive, site));
  // The last is the newest in the table, and so the likeliest to be the system's own.
  const last = changes.at(-1);
  return {
    numbers: last && { label: `${last.component}.${last.key}`, bySite: after.traits[last.trait] },
    findings: [
      ...changes.map(({ trait, sites }, at) =>
        found(`Changed ${trait}`, sites, 'outline', colors[at % colors.length]),
      ),
      found('Sites filled', came, 'ring', 'cream'),
      found('Sites emptied', went, 'cross', 'muted'),
    ].filter(({ count }) => count > 0),
  };
}

/** The organisms in whom a trait changed, where they now stand. */
function changed(change: Change, trait: TraitName): Plane {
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
