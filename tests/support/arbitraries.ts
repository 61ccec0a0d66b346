/** Random setups and edits for fast-check. */
import fc from 'fast-check';
import {
  availableMods,
  rulebookOf,
  rulesUnder,
  spellLife,
  type Edit,
  type Opening,
  type Organism,
  type Point,
  type Rectangle,
  type Setup,
  type Traits,
} from '../../systems/index.ts';

/** SEED=n tries other cases, and THOROUGH=n tries n times as many. */
export function runs(count: number) {
  return { seed: Number(process.env.SEED ?? 1), numRuns: count * Number(process.env.THOROUGH ?? 1) };
}

export const TINY_SIZES = [3, 4, 5, 6, 9, 12];
/** With its border, a row of 30 or 62 sites just fills its words. */
export const WORD_BOUNDARY_SIZES = [29, 30, 31, 32, 33, 61, 62, 63, 64, 65];

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const seed = between(0, 2 ** 32 - 1);
const clock = fc.oneof({ arbitrary: between(1, 6), weight: 9 }, fc.constantFrom(127, 128, 129, 254, 255));
const edges = fc.constantFrom('torus', 'bounded');

const ruleEntries = {
  life: fc.oneof(
    fc.constantFrom('B3/S23', 'B/S012345678', 'B8/S1234', 'B4/S016', 'B/S23', 'B0/S'),
    fc.tuple(between(0, 511), between(0, 511)).map(([birth, survival]) => spellLife(birth, survival)),
  ),
  threshold: fc.option(between(0, 8), { freq: 10 }),
  duration: clock,
  break: clock,
  interval: fc.oneof({ arbitrary: clock, weight: 4 }, fc.constant(0)),
};

const compass = { heading: between(0, 7), sense: fc.constantFrom(1, -1), turn: between(0, 254) };
const traits: fc.Arbitrary<Traits> = fc
  .tuple(fc.record(compass), fc.constantFrom('infection', 'break', null), clock)
  .map(([rest, running, left]) => ({ ...rest, infection: 0, break: 0, ...(running && { [running]: left }) }));
const someTraits = fc
  .tuple(traits, fc.subarray(['heading', 'sense', 'turn', 'infection', 'break'] as const))
  .map(([all, keys]): Partial<Traits> => Object.fromEntries(keys.map((key) => [key, all[key]])));

const point = fc.tuple(between(0, 1023), between(0, 1023));
const rectangle = fc.tuple(point, point).map(([corner, extent]): Rectangle => [...corner, ...extent]);
const points = fc.array(point, { maxLength: 12 });
const organisms = fc.array(fc.tuple(point, traits).map(([[x, y], rest]) => ({ x, y, ...rest })));

function openings(sizes: readonly number[]): fc.Arbitrary<Opening> {
  const density = fc.constantFrom(0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.45, 0.7, 1);
  return fc.record(
    {
      size: fc.noBias(fc.constantFrom(...sizes)),
      compassSeed: seed,
      soup: fc.record({ worldSeed: seed, density: fc.noBias(density) }),
      cells: points,
      organisms,
    },
    { noNullPrototype: true },
  );
}

export function setups(sizes: readonly number[]): fc.Arbitrary<Setup> {
  return fc
    .record({ opening: openings(sizes), edges, rules: fc.record(ruleEntries) })
    .map((setup) => ({ ...setup, rules: { ...setup.rules }, opening: fitOpening(setup, setup.opening) }));
}

/** Edits for no world in particular: `fitEdit` makes one valid for a setup. */
export function looseEdits(sizes: readonly number[]): fc.Arbitrary<Edit> {
  const tool = fc.constantFrom('paint', 'erase', 'set');
  const inPlace = fc.oneof(
    point.map((paint) => ({ paint })),
    point.map((erase) => ({ erase })),
    fc.tuple(point, someTraits).map(([[x, y], rest]) => ({ set: { x, y, ...rest } })),
    fc.record({ tool, sites: points, traits: someTraits }).map((brush) => ({ brush })),
    organisms.map((place) => ({ place })),
    rectangle.map((wipe) => ({ wipe })),
    fc
      .record({ area: rectangle, to: point, flip: fc.boolean(), turns: between(0, 3) })
      .map((move) => ({ move })),
    fc
      .record({ site: point, traits: someTraits, eligibleOnly: fc.boolean() })
      .map((setCluster) => ({ setCluster })),
    fc.record(ruleEntries, { requiredKeys: [] }).map((rules) => ({ rules })),
    edges.map((chosen) => ({ edges: chosen })),
  );
  const restart = fc.oneof(
    fc.constantFrom<Edit>({ reset: true }, { clear: true }),
    openings(sizes).map((open) => ({ open })),
  );
  return fc.oneof({ arbitrary: inPlace, weight: 7 }, restart);
}

const modLists = fc.shuffledSubarray(availableMods().map(({ name }) => name));
const offLists = fc.oneof(
  fc.constant([]),
  fc.shuffledSubarray(['infect', 'vote', 'life', 'tick'], { maxLength: 2 }),
);
const modRules = fc.record({
  chance: fc.constantFrom(0, 20, 50, 100),
  immunity: between(1, 3),
  lifespan: fc.constantFrom(1, 2, 5, 9, 30),
});

/** With any of the stock mods, and any of the game's systems off. */
export function moddedSetups(sizes: readonly number[]): fc.Arbitrary<Setup> {
  return fc.tuple(setups(sizes), modLists, offLists, modRules).map(([setup, mods, off, rules]) => ({
    ...setup,
    mods,
    off,
    rules: rulesUnder({ mods }, { ...setup.rules, ...rules }),
  }));
}

/** Those of `looseEdits`, and changes to the rulebook and to what mods bring. */
export function moddedEdits(sizes: readonly number[]): fc.Arbitrary<Edit> {
  const modTraits = fc.record({ fevers: fc.constantFrom(0, 1, 2, 255), age: between(0, 9) });
  return fc.oneof(
    looseEdits(sizes),
    fc.oneof(
      modLists.map((mods) => ({ mods })),
      offLists.map((off) => ({ off })),
      modRules.map((rules) => ({ rules })),
      fc.tuple(points, modTraits).map(([sites, rest]) => ({ brush: { tool: 'set', sites, traits: rest } })),
    ),
  );
}

function declaredOnly(values: object, declared: readonly { name: string }[]) {
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => key === 'life' || declared.some(({ name }) => name === key)),
  );
}

export function fitEdit(setup: Setup, edit: Edit): Edit {
  const { size } = setup.opening;
  if ('rules' in edit) return { rules: declaredOnly(edit.rules, rulebookOf(setup).rules) };
  if ('paint' in edit) return { paint: fitPoint(size, edit.paint) };
  if ('erase' in edit) return { erase: fitPoint(size, edit.erase) };
  if ('set' in edit) return { set: fitOrganism(setup, size, edit.set) };
  if ('place' in edit) return { place: fitOrganisms(setup, size, edit.place) };
  if ('open' in edit) return { open: fitOpening(setup, edit.open) };
  if ('brush' in edit) {
    const sites = edit.brush.sites.map((site) => fitPoint(size, site));
    return {
      brush: {
        ...edit.brush,
        sites,
        traits: fitTurn(setup, declaredOnly(edit.brush.traits ?? {}, rulebookOf(setup).traits)),
      },
    };
  }
  if ('wipe' in edit) return { wipe: fitRectangle(size, edit.wipe) };
  if ('move' in edit) {
    const { to, turns } = edit.move;
    const area = fitRectangle(size, edit.move.area);
    const [width, height] = turns % 2 === 0 ? [area[2], area[3]] : [area[3], area[2]];
    return { move: { ...edit.move, area, to: [to[0] % (size - width + 1), to[1] % (size - height + 1)] } };
  }
  if ('setCluster' in edit) {
    const { site, traits: some, eligibleOnly } = edit.setCluster;
    return { setCluster: { site: fitPoint(size, site), traits: fitTurn(setup, some), eligibleOnly } };
  }
  return edit;
}

function fitRectangle(size: number, [left, top, width, height]: Rectangle): Rectangle {
  const [x, y] = fitPoint(size, [left, top]);
  return [x, y, 1 + (width % (size - x)), 1 + (height % (size - y))];
}

function fitOpening(setup: Setup, opening: Opening): Opening {
  const { size, cells = [], organisms: listed = [] } = opening;
  return {
    ...opening,
    cells: cells.map((cell) => fitPoint(size, cell)),
    organisms: fitOrganisms(setup, size, listed),
  };
}

function fitPoint(size: number, [x, y]: Point): Point {
  return [x % size, y % size];
}

function fitTurn<Some extends Partial<Traits>>({ rules }: Setup, some: Some): Some {
  return some.turn === undefined ? some : { ...some, turn: some.turn % Math.max(1, rules.interval) };
}

function fitOrganism<Some extends Partial<Traits> & { x: number; y: number }>(
  setup: Setup,
  size: number,
  some: Some,
): Some {
  return { ...fitTurn(setup, some), x: some.x % size, y: some.y % size };
}

function fitOrganisms(setup: Setup, size: number, listed: readonly Organism[]): Organism[] {
  const fitted = listed.map((organism) => fitOrganism(setup, size, organism));
  return [...new Map(fitted.map((organism) => [organism.y * size + organism.x, organism])).values()];
}
