import type { Brush, Edit, AreaMove, Organism, Setup, Traits } from '../../../systems/index.ts';
import { changeMods, withModTraits } from './mods.ts';
import { allSites, draw, drawNewborn, livingNeighbors, siteOf, xyOf, type Model } from './state.ts';

export function createModel(setup: Setup): Model {
  const model = { ...setup, ...blank() };
  const { soup, cells = [], organisms = [] } = setup.opening;
  const poured = allSites(model)
    .map((site) => xyOf(model, site))
    .filter(([x, y]) => soup && draw(soup.worldSeed, 0x574f524c, x, y, 0) < soup.density * 2 ** 32);
  brush(model, { tool: 'paint', sites: [...poured, ...cells] });
  place(model, organisms);
  return model;
}

export function editModel(model: Model, edit: Edit): void {
  if ('reset' in edit) Object.assign(model, createModel(model));
  else if ('open' in edit) Object.assign(model, createModel({ ...model, opening: edit.open }));
  else if ('clear' in edit) Object.assign(model, blank());
  else if ('edges' in edit) model.edges = edit.edges;
  else if ('mods' in edit) changeMods(model, edit.mods);
  else if ('off' in edit) model.off = edit.off;
  else if ('move' in edit) move(model, edit.move);
  else if ('rules' in edit) {
    const { interval } = model.rules;
    model.rules = { ...model.rules, ...edit.rules };
    if (model.rules.interval === interval) return;
    for (const [site, traits] of model.organisms) model.organisms.set(site, { ...traits, turn: 0 });
  } else {
    const before = spell(model);
    editSites(model, edit);
    if (spell(model) !== before) model.evidence = new Map();
  }
}

function blank() {
  return { generation: 0, organisms: new Map(), draws: new Map(), evidence: new Map() };
}

function spell({ organisms }: Model): string {
  return JSON.stringify([...organisms].map(([site, traits]) => [site, Object.entries(traits).sort(byKey)]));
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a.localeCompare(b);
}

function editSites(model: Model, edit: Edit): void {
  if ('paint' in edit) brush(model, { tool: 'paint', sites: [edit.paint] });
  if ('erase' in edit) brush(model, { tool: 'erase', sites: [edit.erase] });
  if ('brush' in edit) brush(model, edit.brush);
  if ('place' in edit) place(model, edit.place);
  if ('set' in edit) {
    const { x, y, ...traits } = edit.set;
    brush(model, { tool: 'set', sites: [[x, y]], traits });
  }
  if ('setCluster' in edit) {
    const { site, traits, eligibleOnly } = edit.setCluster;
    const counts = (at: number) =>
      model.organisms.has(at) && !(eligibleOnly && model.organisms.get(at)!.break);
    const cluster = new Set([siteOf(model, ...site)].filter(counts));
    for (const member of cluster)
      for (const next of livingNeighbors(model, member).filter(counts)) cluster.add(next);
    brush(model, { tool: 'set', sites: [...cluster].map((member) => xyOf(model, member)), traits });
  }
  if ('wipe' in edit) {
    const [left, top, width, height] = edit.wipe;
    const sites = allSites(model)
      .map((site) => xyOf(model, site))
      .filter(([x, y]) => x >= left && y >= top && x < left + width && y < top + height);
    brush(model, { tool: 'erase', sites });
  }
}

function brush(model: Model, { tool, sites, traits = {} }: Brush): void {
  for (const [x, y] of sites) {
    const site = siteOf(model, x, y);
    const present = model.organisms.get(site);
    if (tool === 'erase') model.organisms.delete(site);
    if (tool === 'paint' && !present)
      model.organisms.set(site, overlaid(withModTraits(model, drawNewborn(model, site)), traits));
    if (tool === 'set' && present) model.organisms.set(site, overlaid(present, traits));
  }
}

function overlaid(organism: Traits, traits: Partial<Traits>): Traits {
  const startsClock = traits.infection || traits.break;
  return { ...organism, ...(startsClock ? { infection: 0, break: 0 } : {}), ...traits };
}

function place(model: Model, organisms: readonly Organism[]): void {
  for (const { x, y, ...traits } of organisms) {
    const turn = traits.turn < model.rules.interval ? traits.turn : 0;
    model.organisms.set(siteOf(model, x, y), withModTraits(model, { ...traits, turn }));
  }
}

/** The headings as a mirror shows them, west for east. */
const MIRRORED = [2, 1, 0, 7, 6, 5, 4, 3];

function move(model: Model, { area: [left, top, width, height], to, flip, turns }: AreaMove): void {
  if (!flip && turns === 0 && to[0] === left && to[1] === top) return;
  let lifted = [...model.organisms]
    .map(([site, traits]) => ({ ...traits, x: xyOf(model, site)[0] - left, y: xyOf(model, site)[1] - top }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  for (const { x, y } of lifted) model.organisms.delete(siteOf(model, left + x, top + y));
  if (flip) {
    lifted = lifted.map((one) => ({
      ...one,
      x: width - 1 - one.x,
      heading: MIRRORED[one.heading],
      sense: one.sense === 1 ? -1 : 1,
    }));
  }
  for (let turn = 0; turn < turns; turn++) {
    const rows = turn % 2 === 0 ? height : width;
    lifted = lifted.map((one) => ({ ...one, x: rows - 1 - one.y, y: one.x, heading: (one.heading + 2) % 8 }));
  }
  for (const { x, y, ...traits } of lifted) model.organisms.set(siteOf(model, to[0] + x, to[1] + y), traits);
  if (lifted.length > 0) model.evidence = new Map();
}
