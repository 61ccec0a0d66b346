import type { Sense } from './compass.ts';
import { spawn } from './organisms.ts';
import { forEachSite, type Plane } from './planes.ts';
import { emptyWorld, setupOf, type Setup, type World } from './world.ts';

/** A world's complete state, free of entity numbers: equal states give equal snapshots. */
export interface Snapshot {
  readonly setup: Setup;
  readonly generation: number;
  readonly occupied: Plane;
  /** Four bytes an organism, by y, then x: heading plus 8 if clockwise, turn, infection, break. */
  readonly traits: Uint8Array;
  /** By site, in the narrowest array that holds them. */
  readonly draws: Uint8Array | Uint16Array | Uint32Array;
  /** The `all` of the last Step's marks. */
  readonly evidence: Int32Array | null;
}

export const TRAIT_BYTES = 4;
const CLOCKWISE = 8;

export function takeSnapshot(world: World): Snapshot {
  const { index, occupied, population, Heading, Sense, Clocks, Infection } = world.organisms;
  const traits = new Uint8Array(population * TRAIT_BYTES);
  let at = 0;
  forEachSite(occupied, (site) => {
    const entity = index[site];
    traits[at++] = Heading.value[entity] + (Sense.value[entity] + 1) * (CLOCKWISE / 2);
    traits[at++] = Clocks.turn[entity];
    traits[at++] = Infection.left[entity];
    traits[at++] = Clocks.break[entity];
  });
  return {
    setup: setupOf(world),
    generation: world.generation,
    occupied: occupied.slice(),
    traits,
    draws: narrowed(world.draws),
    evidence: world.hasEvidence ? world.evidence.all.slice() : null,
  };
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  emptyWorld(world, snapshot.setup);
  const { organisms } = world;
  const { traits } = snapshot;
  let at = 0;
  forEachSite(snapshot.occupied, (site) => {
    const compass = traits[at++];
    const entity = spawn(
      organisms,
      site,
      compass & 7,
      ((compass & CLOCKWISE) / (CLOCKWISE / 2) - 1) as Sense,
    );
    organisms.Clocks.turn[entity] = traits[at++];
    organisms.Infection.left[entity] = traits[at++];
    organisms.Clocks.break[entity] = traits[at++];
  });
  world.generation = snapshot.generation;
  world.draws.set(snapshot.draws);
  world.hasEvidence = snapshot.evidence !== null;
  if (snapshot.evidence) world.evidence.all.set(snapshot.evidence);
}

export function snapshotBytes({ occupied, traits, draws, evidence }: Snapshot): number {
  return occupied.byteLength + traits.byteLength + draws.byteLength + (evidence?.byteLength ?? 0);
}

export function narrowed(draws: Uint32Array): Snapshot['draws'] {
  let digits = 0;
  for (let site = 0; site < draws.length; site++) digits |= draws[site];
  if (digits >>> 8 === 0) return new Uint8Array(draws);
  return digits >>> 16 === 0 ? new Uint16Array(draws) : draws.slice();
}
