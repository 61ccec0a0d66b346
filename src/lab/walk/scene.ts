/** One Step taken apart, as plain data for the page: the world after each system, and what that system did. */
import type { ModEntry, Column, Digits, ListedSystem, Plane } from '../../../systems/index.ts';
import type { Picture } from '../../session/picture.ts';

/** Every organism's components, by site. */
export interface Organisms {
  readonly alive: Plane;
  /** By the names of the rulebook's columns. */
  readonly traits: Readonly<Record<string, Column>>;
}

/** Some sites that a system singled out. The panel counts them in one line, and the stage draws them in one shape. */
export interface Finding {
  readonly label: string;
  /** Of the sites, or of the bodies that they make up. */
  readonly count: number;
  readonly sites: Plane;
  /** The stage already shows a `fill`, as the organisms' own color. */
  readonly shape: 'fill' | 'outline' | 'dashed' | 'dot' | 'badge' | 'ring' | 'cross' | 'arrow';
  readonly color: 'lime' | 'cyan' | 'amber' | 'cream' | 'coral' | 'gold' | 'pale' | 'muted';
}

/** A number to write on each site where it is not 0. */
export interface Numbers {
  readonly label: string;
  readonly bySite: Column;
}

export interface Decided {
  readonly findings: readonly Finding[];
  readonly numbers?: Numbers;
  /** The layers of the picture that tell of moves. */
  readonly moves?: Partial<
    Record<'proposing' | 'moving' | 'arrived', Plane> & Record<'nextDirections' | 'lastDirections', Digits>
  >;
}

/** What one system did to the organisms. */
export interface Change {
  readonly before: Organisms;
  readonly after: Organisms;
  /** By site: where its organism stood before, or 0 for a newborn. `null` if all stand where they stood. */
  readonly origins: Int32Array | null;
}

export interface Scene extends Change, Omit<Decided, 'moves'> {
  readonly about: Omit<ListedSystem, 'run'>;
  /** The mods that the Step is taken under. */
  readonly mods: readonly ModEntry[];
  /** The world's generation after this system. `commit` advances it. */
  readonly generation: number;
  readonly picture: Picture;
}

/** Where the organism on a site stood before the system; `null` if the system made it. */
export function originIn({ origins }: Change, site: number): number | null {
  return origins ? origins[site] || null : site;
}
