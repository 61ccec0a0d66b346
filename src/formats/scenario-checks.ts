/** The faults that no single value shows: a site off this field, a clock that these rules cannot hold. */
import {
  areaAfter,
  contains,
  setupAfter,
  type Edit,
  type Organism,
  type Point,
  type Rectangle,
  type Setup,
  type Traits,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import type { ScriptEntry } from './script.ts';

export function checkRun(
  start: Setup,
  script: readonly ScriptEntry[],
  placeOf = (at: number): string => `script[${at}]`,
): void {
  checkOpening(start, '');
  let setup = start;
  let steps = 0;
  script.forEach((entry, at) => {
    if ('step' in entry) steps += entry.step;
    else {
      setup = setupAfter(setup, entry);
      checkEdit(setup, entry, `${placeOf(at)}.${Object.keys(entry)[0]}`);
    }
    if (steps > LIMITS.steps)
      refuse(placeOf(at), `the script is past the limit of ${LIMITS.steps.toLocaleString('en-US')} Steps`);
  });
}

export function checkEdit(setup: Setup, edit: Edit, place: string): void {
  if ('paint' in edit) checkSite(setup, edit.paint, place);
  else if ('erase' in edit) checkSite(setup, edit.erase, place);
  else if ('place' in edit) checkOrganisms(setup, edit.place, place);
  else if ('wipe' in edit) checkArea(setup, edit.wipe, place);
  else if ('open' in edit) checkOpening(setup, `${place}.`);
  else if ('set' in edit) {
    checkSite(setup, [edit.set.x, edit.set.y], place);
    checkClocks(setup, edit.set, place);
  } else if ('brush' in edit) {
    edit.brush.sites.forEach((site, at) => checkSite(setup, site, `${place}.sites[${at}]`));
    checkClocks(setup, edit.brush.traits ?? {}, `${place}.traits`);
  } else if ('move' in edit) {
    checkArea(setup, edit.move.area, `${place}.area`);
    checkArea(setup, areaAfter(edit.move), `${place}.to`);
  } else if ('setCluster' in edit) {
    checkSite(setup, edit.setCluster.site, `${place}.site`);
    checkClocks(setup, edit.setCluster.traits, `${place}.traits`);
  }
}

function checkArea(setup: Setup, [x, y, width, height]: Rectangle, place: string): void {
  checkSite(setup, [x + width - 1, y + height - 1], place);
}

function checkOpening(setup: Setup, prefix: string): void {
  setup.opening.cells?.forEach((cell, at) => checkSite(setup, cell, `${prefix}cells[${at}]`));
  checkOrganisms(setup, setup.opening.organisms ?? [], `${prefix}organisms`);
}

function checkOrganisms(setup: Setup, organisms: readonly Organism[], list: string): void {
  const taken = new Set<number>();
  organisms.forEach((organism, at) => {
    const { x, y } = organism;
    const place = `${list}[${at}]`;
    checkSite(setup, [x, y], place);
    checkClocks(setup, organism, place);
    const site = y * setup.opening.size + x;
    if (taken.has(site)) refuse(place, `two organisms are on the site (${x}, ${y})`);
    taken.add(site);
  });
}

export function checkSite({ opening: { size } }: Setup, [x, y]: Point, place: string): void {
  if (!contains(size, x, y))
    refuse(place, `(${x}, ${y}) is off the field, whose x and y run from 0 to ${size - 1}`);
}

function checkClocks({ rules: { interval } }: Setup, traits: Partial<Traits>, place: string): void {
  if (traits.infection && traits.break) refuse(place, 'infection and break cannot both be running');
  if (traits.turn && traits.turn >= interval) {
    refuse(`${place}.turn`, `${traits.turn} is neither 0 nor below the interval of ${interval}`);
  }
}

function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`);
}
