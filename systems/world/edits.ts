import { initialValues, unmetRange, type Organism, type Traits } from '../components.ts';
import { compositionAfter, sameComposition, type CompositionEdit } from '../composition.ts';
import { siteAt, type Edges, type Point, type Rectangle } from '../grid/field.ts';
import type { Opening } from './opening.ts';
import { rulebookOf } from '../rulebook.ts';
import { moveArea, setCluster, wipe, type ClusterSet, type AreaMove } from './area-edits.ts';
import { releaseKilled } from './entities.ts';
import { clearEvidence } from './evidence.ts';
import { endEdit } from './journal.ts';
import { dropPlan } from './plan.ts';
import { eraseSite, paintSite, placeSite, setSite } from './site-edits.ts';
import { adoptSetup, restartWorld, setupOf, type Setup, type World } from './world.ts';

/** Paint, Erase or Set on many sites. `traits` is what Set writes, and what Paint lays over each newborn. */
export interface Brush {
  readonly tool: 'paint' | 'erase' | 'set';
  readonly sites: readonly Point[];
  readonly traits?: Partial<Traits>;
}

type SiteEdit =
  | { readonly paint: Point }
  | { readonly erase: Point }
  | { readonly set: Pick<Organism, 'x' | 'y'> & Partial<Traits> }
  | { readonly brush: Brush }
  | { readonly place: readonly Organism[] }
  | { readonly wipe: Rectangle }
  | { readonly move: AreaMove }
  | { readonly setCluster: ClusterSet };

/** The edits that go back to generation 0. `open` is a new size, opening or seed. */
type Restart = { readonly reset: true } | { readonly clear: true } | { readonly open: Opening };

/** Written just as in a scenario's script. */
export type Edit = SiteEdit | Restart | CompositionEdit | { readonly edges: Edges };

/**
 * The one door for whatever a player, a script or Undo changes. The edit must be valid for
 * the world, which src/formats sees to. Returns whether it changed anything.
 */
export function applyEdit(world: World, edit: Edit): boolean {
  if (world.running?.mod)
    throw new Error('A mod makes no edits: it has kill, spawn and move, and writes components.');
  // Within a Step, what an edit does is part of that Step's journal.
  const isAlone = !world.running;
  if (isAlone) {
    releaseKilled(world);
    world.changes = [];
  }
  const changed = change(world, edit);
  if (changed) dropPlan(world.plan);
  if (isAlone) endEdit(world);
  return changed;
}

export function isRestart(edit: Edit): edit is Restart {
  return 'reset' in edit || 'clear' in edit || 'open' in edit;
}

export function changesComposition(edit: Edit): edit is CompositionEdit {
  return 'rules' in edit || 'mods' in edit || 'off' in edit;
}

export function changesSetup(edit: Edit): boolean {
  return changesComposition(edit) || 'edges' in edit || 'open' in edit;
}

/** The opening, edges and composition that an edit leaves in force. */
export function setupAfter(setup: Setup, edit: Edit): Setup {
  if (changesComposition(edit)) return { ...setupOf(setup), ...compositionAfter(setup, edit) };
  if ('edges' in edit) return { ...setupOf(setup), edges: edit.edges };
  if ('open' in edit) return { ...setupOf(setup), opening: edit.open };
  if ('reset' in edit && setup.mods.length > 0) return { ...setupOf(setup), opening: inRange(setup) };
  return setupOf(setup);
}

/** The opening may be from under another version of a mod, and no document can hold a trait that is out of range. */
function inRange(setup: Setup): Opening {
  const { opening } = setup;
  const { traits } = rulebookOf(setup);
  const organisms = opening.organisms?.map((organism): Organism => {
    const unfit = traits.filter((trait) => trait.name in organism && unmetRange(trait, organism[trait.name]));
    return unfit.length > 0 ? { ...organism, ...initialValues(unfit) } : organism;
  });
  return organisms ? { ...opening, organisms } : opening;
}

function change(world: World, edit: Edit): boolean {
  if (isRestart(edit)) {
    restartWorld(world, setupAfter(world, edit), 'clear' in edit);
    return true;
  }
  if (changesComposition(edit) || 'edges' in edit) return changeRules(world, setupAfter(world, edit));
  const changed = changeSites(world, edit);
  if (changed) clearEvidence(world);
  return changed;
}

function changeRules(world: World, setup: Setup): boolean {
  if (setup.edges === world.edges && sameComposition(setup, world)) return false;
  if (setup.rules.interval !== world.rules.interval) world.components.Clocks.turn.fill(0);
  adoptSetup(world, setup);
  return true;
}

const TOOLS = {
  paint: paintSite,
  erase: (world: World, site: number) => eraseSite(world, site),
  set: setSite,
};

function changeSites(world: World, edit: SiteEdit): boolean {
  if ('paint' in edit) return brush(world, { tool: 'paint', sites: [edit.paint] });
  if ('erase' in edit) return brush(world, { tool: 'erase', sites: [edit.erase] });
  if ('set' in edit)
    return brush(world, { tool: 'set', sites: [[edit.set.x, edit.set.y]], traits: edit.set });
  if ('brush' in edit) return brush(world, edit.brush);
  if ('place' in edit) return edit.place.filter((organism) => placeSite(world, organism)).length > 0;
  if ('move' in edit) return moveArea(world, edit.move);
  if ('setCluster' in edit) return setCluster(world, edit.setCluster);
  return wipe(world, edit.wipe);
}

function brush(world: World, { tool, sites, traits }: Brush): boolean {
  return sites.filter(([x, y]) => TOOLS[tool](world, siteAt(world.field, x, y), traits)).length > 0;
}
