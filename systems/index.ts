/** The engine's front door. Nothing outside systems/ imports any other file in it. */

// The seven systems, mods, and the rulebook that all else is derived from.
export { arbitrate } from './arbitrate.ts';
export { commit } from './commit.ts';
export { freeze } from './freeze.ts';
export { infect } from './infect.ts';
export { life } from './life.ts';
export { tick } from './tick.ts';
export { vote } from './vote.ts';
export * from './step.ts';
export * from './about.ts';
export * from './calls.ts';
export * as CALLS from './calls.ts';
export * from './composition.ts';
export * from './input-error.ts';
export { checkMod, type AnyMod } from './mod.ts';
export * from './rulebook.ts';
export * from './source-mod.ts';
export * from './components.ts';
export * from './rules.ts';

// Worlds, and the ways to change and read them.
export { areaAfter, type AreaMove } from './world/area-edits.ts';
export { bodySizes } from './world/bodies.ts';
export * from './world/census.ts';
export * from './world/decisions.ts';
export { refreshIndex } from './world/direct-changes.ts';
export * from './world/edits.ts';
export {
  deathIn,
  evidenceAt,
  evidenceIn,
  rulingsAt,
  type Evidence,
  type SiteEvent,
} from './world/evidence.ts';
export * from './world/follow.ts';
export {
  CHANGE_KINDS,
  keptJournal,
  LONGEST_REASON,
  RULING_KINDS,
  stepJournal,
  type Act,
  type Cause,
  type Journal,
  type Standing,
  type StepJournal,
} from './world/journal.ts';
export { listJournal } from './world/journal-entries.ts';
export * from './world/marks.ts';
export * from './world/obstacles.ts';
export { listOrganisms, readTraits } from './world/organisms.ts';
export * from './world/outcomes.ts';
export { bodyAt, NO_BODY, steeredMembers } from './world/plan.ts';
export { NOBODY } from './world/position-index.ts';
export * from './world/snapshot.ts';
export { createWorld, emptySetup, listDraws, restartWorld, setupOf, type Setup } from './world/world.ts';

// Openings.
export { draw, MAX_SEED, mix } from './openings/draw.ts';
export { DEFAULT_SPACING, MIN_SPACING, type Fleet } from './openings/fleet.ts';
export { fitToRules, type Opening, type Soup } from './world/opening.ts';

// The field, and the planes that pictures and saves copy.
export * from './grid/compass.ts';
export { hasCount, listCounts, MAX_NEIGHBORS, type CountSet } from './grid/counts.ts';
export * from './grid/field.ts';
export * from './grid/orientation.ts';
export { rewrite, sitesOf } from './grid/site-sets.ts';
export { forEachInGroups, groupsOf, planeOfGroup, type Pieces } from './grid/groups.ts';
export {
  add,
  countBits,
  countSites,
  firstSite,
  forEachSite,
  has,
  listSites,
  numberAt,
  sitesWhere,
  union,
  within,
  without,
  withoutFirst,
  type Digits,
  type Plane,
} from './grid/planes.ts';
