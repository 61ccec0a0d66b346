import { byTrait, TRAIT_NAMES, type Column, type TraitName } from '../components.ts';
import { listSites, type Plane } from '../grid/planes.ts';
import { replaceOrganisms } from './organisms.ts';
import { resetAllButOrganisms, setupOf, type Setup, type World } from './world.ts';

/** A world's complete state, free of entity numbers: equal states give equal snapshots. */
export interface Snapshot {
  readonly setup: Setup;
  readonly generation: number;
  readonly occupied: Plane;
  /** In each, one value for each organism, by y, then x. */
  readonly traits: Readonly<Record<TraitName, Column>>;
  /** By site, in the narrowest array that holds them. */
  readonly draws: Uint8Array | Uint16Array | Uint32Array;
  /** The `all` of the last Step's marks. */
  readonly evidence: Int32Array | null;
}

export function takeSnapshot(world: World, { withEvidence = true } = {}): Snapshot {
  const { entities, occupied } = world.index;
  const living = listSites(occupied);
  for (let at = 0; at < living.length; at++) living[at] = entities[living[at]];
  return {
    setup: setupOf(world),
    generation: world.generation,
    occupied: occupied.slice(),
    traits: byTrait(({ trait, type }) => gather(world.traits[trait], living, new type(living.length))),
    draws: narrowed(world.draws),
    evidence: withEvidence && world.hasEvidence ? world.evidence.all.slice() : null,
  };
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  resetAllButOrganisms(world, snapshot.setup);
  world.generation = snapshot.generation;
  world.draws.set(snapshot.draws);
  world.hasEvidence = snapshot.evidence !== null;
  if (snapshot.evidence) world.evidence.all.set(snapshot.evidence);
  replaceOrganisms(world, listSites(world.index.occupied), listSites(snapshot.occupied), (living) => {
    for (const trait of TRAIT_NAMES) scatter(snapshot.traits[trait], living, world.traits[trait]);
  });
}

export function snapshotBytes({ occupied, traits, draws, evidence }: Snapshot): number {
  const parts = [occupied, draws, evidence, ...Object.values(traits)];
  return parts.reduce((sum, part) => sum + (part?.byteLength ?? 0), 0);
}

export function narrowed(draws: Uint32Array): Snapshot['draws'] {
  let digits = 0;
  for (let site = 0; site < draws.length; site++) digits |= draws[site];
  if (digits >>> 8 === 0) return new Uint8Array(draws);
  return digits >>> 16 === 0 ? new Uint16Array(draws) : draws.slice();
}

function gather(column: Column, entities: Int32Array, values: Column): Column {
  for (let at = 0; at < entities.length; at++) values[at] = column[entities[at]];
  return values;
}

function scatter(values: Column, entities: Int32Array, column: Column): void {
  for (let at = 0; at < entities.length; at++) column[entities[at]] = values[at];
}
