/** The JavaScript that runs in the machine before a mod: the two modules that it may import, and the host's way in. */

export const ENGINE = 'shared-fever/engine';

/** TypeScript lets a file import these without saying that they are types. */
const TYPES = ['BodySoFar', 'Heading', 'JournalEntry', 'Mod', 'Point', 'Rules', 'Traits', 'World'];

export const DRIVER = `
const refusing = (message) => () => { throw new Error(message); };
Math.random = refusing('Math.random would not replay: import random from ${ENGINE}, and call random(world, x, y).');
Object.defineProperty(globalThis, 'Date', { get: refusing('A mod has no clock: read world.generation.') });

const { freeze, keys, setPrototypeOf } = Object;
const { parse, stringify } = JSON;
let runs = [];
let measures = {};

export const calls = {};
export const offer = (name, call) => { calls[name] = call; };
export const failure = (name, message) => new globalThis[name](message);

export function declare({ default: mod, then }) {
  if (then) throw new Error('A mod must load at once: no await outside a function.');
  if (typeof mod !== 'object' || mod === null) throw new Error('A mod is written as export default defineMod({ … }).');
  if (Array.isArray(mod.systems)) runs = mod.systems.map((system) => system?.run);
  if (runs.some((run) => typeof run !== 'function')) throw new Error('A system is { name, before or after, run(world) }.');
  if (runs.some((run) => Symbol.toStringTag in run)) throw new Error('A system must finish at once: no async, and no generator.');
  measures = { ...mod.measures };
  if (Object.values(measures).some((measure) => typeof measure?.read !== 'function')) throw new Error('A measure needs read(world).');
  const named = (key, value) => (typeof value !== 'function' ? value : key === 'run' || key === 'read' ? undefined : value.name);
  return stringify({ declared: mod, lines: runs.map((run) => run.lineNumber) }, named);
}

export function run(system, layout, buffer) {
  (0, runs[system])(worldOf(layout, buffer));
}

export function measure(name, layout, buffer) {
  const value = (0, measures[name].read)(worldOf(layout, buffer));
  return typeof value === 'number' ? value : null;
}

function worldOf(layout, buffer) {
  const { columns, length, ...world } = parse(layout);
  const components = {};
  for (const [component, key, type, offset] of columns)
    (components[component] ??= {})[key] = new globalThis[type](buffer, offset, length);
  for (const name in components) closed(name, components[name]);
  closed('world.rules', world.rules);
  closed('world.field', world.field);
  Object.values(world).forEach(freeze);
  return closed('world', { ...world, components: closed('world.components', components) });
}

// A misspelled name would read as undefined, and a mod that compares with that does nothing, silently.
// Only a name that the object lacks reaches its prototype, so the others cost no more.
function closed(place, object) {
  const refuse = (_, key) => {
    if (Number.isInteger(Number(key)) && !place.startsWith('world'))
      throw new Error('The field comes before the entity, as in ' + place + '.' + keys(object)[0] + '[entity].');
    throw new Error(place + ' has no ' + key + '. It has ' + keys(object).join(', ') + '.');
  };
  const get = (plain, key) => (typeof key === 'symbol' || key === 'toJSON' || key in plain ? plain[key] : refuse(plain, key));
  return freeze(setPrototypeOf(object, new Proxy({}, { get, set: refuse })));
}
`;

export function engineModule(calls: readonly string[], constants: Record<string, unknown>): string {
  const values = Object.entries(constants).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  return `
    import { calls } from 'driver';
    export const { ${calls.join(', ')} } = calls, ${values.join(', ')}, defineMod = (mod) => mod;
    export let ${TYPES.join(', ')};`;
}

/** Every organism has every declared component, so any query finds them all. */
export const BITECS = `
import { living } from '${ENGINE}';
export function query(world, terms) {
  if (Array.isArray(terms) && terms.every((term) => Object.values(world.components).includes(term))) return living(world);
  throw new TypeError('query takes world, and a list of some of world.components.');
}
`;
