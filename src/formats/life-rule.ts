import { MAX_SIZE, MIN_SIZE } from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { quote } from './quote.ts';

/** The field that Golly's `:T80,80` or `:P120` suffix asks for. */
export interface Grid {
  size?: number;
  edges?: 'torus' | 'bounded';
}

const LONGEST_RULE = 200;

const CONWAY = /^(?:conway|(?:conways?)?(?:gameof)?life)$/;
/** Keyed by the name in lower case, with nothing but its letters and digits. */
const NAMED_RULES = new Map(
  Object.entries({
    life: 'B3/S23',
    '2x2': 'B36/S125',
    '34life': 'B34/S34',
    amoeba: 'B357/S1358',
    anneal: 'B4678/S35678',
    antilife: 'B0123478/S01234678',
    assimilation: 'B345/S4567',
    coagulations: 'B378/S235678',
    coral: 'B3/S45678',
    dayandnight: 'B3678/S34678',
    daynight: 'B3678/S34678',
    diamoeba: 'B35678/S5678',
    dotlife: 'B3/S023',
    drylife: 'B37/S23',
    eightlife: 'B3/S238',
    flock: 'B3/S12',
    fredkin: 'B1357/S02468',
    gnarl: 'B1/S1',
    highlife: 'B36/S23',
    honeylife: 'B38/S238',
    lifewithoutdeath: 'B3/S012345678',
    livefreeordie: 'B2/S0',
    longlife: 'B345/S5',
    maze: 'B3/S12345',
    mazectric: 'B3/S1234',
    morley: 'B368/S245',
    move: 'B368/S245',
    pedestrianlife: 'B38/S23',
    persianrug: 'B234/S',
    plowworld: 'B378/S012345678',
    pseudolife: 'B357/S238',
    replicator: 'B1357/S1357',
    seeds: 'B2/S',
    serviettes: 'B234/S',
    stains: 'B3678/S235678',
    walledcities: 'B45678/S2345',
  }),
);

/** Each is matched against the rule in lower case and without spaces. With no letters, survival comes first. */
const SPELLINGS = [
  /^b(?<birth>[0-8,]*)(?:[/\\_;|-]?s(?<survival>[0-8,]*))?$/,
  /^s(?<survival>[0-8,]*)(?:[/\\_;|-]?b(?<birth>[0-8,]*))?$/,
  /^b(?<birth>[0-8,]*)\/(?<survival>[0-8,]*)$/,
  /^(?<birth>[0-8,]*)\/s(?<survival>[0-8,]*)$/,
  /^s?(?<survival>[0-8,]*)\/b?(?<birth>[0-8,]*)$/,
];

/** The families that people bring and that a B/S rule cannot express, in the order they are tried. */
const OTHER_FAMILIES: [RegExp, string][] = [
  [/^[bs]?[\w-]*\/[bs]?[\w-]*\/[cg]?\d+[hv]?$|^g\d+b/, 'has more than two states'],
  [/^[bs\d/][\w/-]*[\d/s]h$/, 'is for a hexagonal grid'],
  [/^[bs\d/][\w/-]*[\d/s]v$/, 'counts only the four von Neumann neighbors'],
  [/^map|^(?=.*\d-?[cekainyqjrtwz])[bs\d/][bs\d/_cekainyqjrtwz-]*$/, 'is non-totalistic'],
  [/^r\d+,c\d|^\d+(,\d+){4}$/, 'is a Larger than Life rule'],
  [/^w\d+$/, 'is one-dimensional'],
  [/^[bs\d/]*\/[bs\d/]*$(?<=9.*)|^[bs][bs\d]*$(?<=9.*)/, 'counts 9 neighbors, and a site has 8'],
];

const OTHER_GRIDS: Record<string, string> = { k: 'a Klein bottle', c: 'a cross-surface', s: 'a sphere' };

/** Reads a Life rule in any usual spelling and returns it as `B3/S23`. A grid suffix needs `readRuleAndGrid`. */
export function readLifeRule(text: string): string {
  const { life, size } = readRuleAndGrid(text);
  if (size !== undefined) {
    throw new InputError(`The rule ${quote(text)} also names a grid. Set the size and edges separately.`);
  }
  return life;
}

/** Reads a Life rule that may end in one of Golly's grid suffixes. */
export function readRuleAndGrid(text: string): Grid & { life: string } {
  const { life, suffix } = readRuleAndSuffix(text);
  return { life, ...readGrid(suffix) };
}

/** Leaves the suffix unread, for `readGrid`. */
export function readRuleAndSuffix(text: string): { life: string; suffix: string } {
  const written = text.trim();
  if (written.length > LONGEST_RULE) throw refuseRule(written, 'is too long');
  // People also type "B:3 S:23". A lone B or S may stand before a grid too, as in "B2/S:T80".
  const [rule, ...grid] = written.replace(/(?<![a-z])([bs])\s*[:=](?=\s*\d)/gi, '$1').split(':');
  return { life: readCounts(rule.trim()), suffix: grid.join(':').trim() };
}

function readCounts(written: string): string {
  if (written === '') throw new InputError('The rule is empty. Write one such as B3/S23.');
  const rule = written
    .toLowerCase()
    .replace(/\s/g, '')
    // History and Super rules only add marks to the rule that they are named after.
    .replace(/(history|super)$/, (_, __, at) => (at === 0 ? 'life' : ''))
    // A Generations rule with two states is a plain Life rule.
    .replace(/^([^/]*\/[^/]*)\/[cg]?2$/, '$1');

  for (const spelling of SPELLINGS) {
    const counts = spelling.exec(rule)?.groups;
    if (counts) return `B${ascending(counts.birth)}/S${ascending(counts.survival)}`;
  }
  const named = NAMED_RULES.get(rule.replace(/['’&_-]/g, '').replace(CONWAY, 'life'));
  if (named) return named;

  const family = OTHER_FAMILIES.find(([shape]) => shape.test(rule));
  throw refuseRule(written, family?.[1] ?? 'is not a known Life rule');
}

function ascending(counts = ''): string {
  return '012345678'.replace(/./g, (count) => (counts.includes(count) ? count : ''));
}

function refuseRule(written: string, cause: string): InputError {
  return new InputError(
    `The rule ${quote(written)} ${cause}. Only birth and survival counts such as B3/S23 are supported.`,
  );
}

export function readGrid(written: string): Grid {
  if (written === '') return {};
  const refuse = (cause: string): InputError =>
    new InputError(
      `The grid ${quote(written)} ${cause}. A field is a square torus (T80,80) or plane (P80,80), ` +
        `${MIN_SIZE} to ${MAX_SIZE} sites a side.`,
    );

  const grid = written.toLowerCase().replace(/\s/g, '');
  if (grid[0] in OTHER_GRIDS) throw refuse(`is ${OTHER_GRIDS[grid[0]]}`);
  const parts = /^([tp])(\d+)([+-]\d+)?(?:[,x](\d+)([+-]\d+)?)?$/.exec(grid);
  if (!parts) throw refuse('cannot be read');

  const [, kind, width, shiftAcross = '0', height = width, shiftDown = '0'] = parts;
  const size = Number(width);
  if (Number(shiftAcross) !== 0 || Number(shiftDown) !== 0) throw refuse('has shifted edges');
  if (size !== Number(height)) throw refuse('is not square');
  // Golly writes 0 for a side without end, so this is the same as naming no grid.
  if (size === 0) return {};
  if (size < MIN_SIZE) throw refuse('is too small');
  if (size > MAX_SIZE) throw refuse('is too large');
  return { size, edges: kind === 't' ? 'torus' : 'bounded' };
}
