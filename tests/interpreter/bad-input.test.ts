import { describe, expect, test } from 'vitest';
import { MOD_LIMITS } from '../../src/formats/limits.ts';
import { readMod, SourceError } from '../../src/formats/read-mod.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { createWorld } from '../../src/library/world.ts';
import { listOrganisms, ModError, step, takeSnapshot, type SourceMod } from '../../systems/index.ts';
import { BODY_LINE, modWith, sourceWith } from '../support/source-mods.ts';

function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('It did not throw.');
}

const soupWith = (...mods: SourceMod[]) => createWorld({ size: 24, soup: { density: 0.3 }, mods });
const WORK = /limit of work. Is there an endless loop\?$/;
const MEMORY = /limit of 128 MB of memory/;

describe('a system that goes wrong names its mod, system and line, and leaves the run whole', () => {
  // The fault is on the second line of each body, after a first that has changed the world.
  test.each([
    ['a throw', 'throw new RangeError("no good");', /: RangeError: no good$/],
    ['a missing name', 'nowhere();', /'nowhere' is not defined/],
    ['a call that is not imported', 'kill(world, 2);', /'kill' is not defined. Import it from shared-fever/],
    ['a component that is not taken', 'Sense.value[2] = 1;', /const { Sense } = world.components/],
    ['console', 'console.log(1);', /write it to a trait, or throw it/],
    ['a misspelled rule', 'if (world.rules.form > 1) return;', /world.rules has no form. It has .*from/],
    ['a misspelled component', 'const { Notes } = world.components;', /has no Notes. It has .*Note/],
    ['a misspelled field', 'Note.valeu[2]++;', /Note has no valeu. It has value.$/],
    ['a field that is not declared', 'Note.more = [];', /Note has no more/],
    ['a part that the world lacks', 'const { size } = world;', /world has no size. It has .*field/],
    ['an entity before its field', 'Note[2].value = 1;', /as in Note.value\[entity\]/],
    ['an endless loop', 'for (let n = 0; ; ) n++;', WORK],
    ['an empty loop', 'while (true) {}', WORK],
    ['an empty do', 'do {} while (true);', WORK],
    [
      'an endless loop that catches',
      'for (let n = 0; ; ) try { for (;;) n++; } catch {} finally { n--; }',
      WORK,
    ],
    ['an endless loop of calls', 'for (;;) api.living(world);', WORK],
    ['an endless loop of calls that throw', 'for (;;) try { api.kill(world, 0); } catch {}', WORK],
    ['a built-in that never polls', 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);', WORK],
    ['a loop of slow built-ins', 'for (const big = new Uint8Array(3e7); ; ) big.fill(1);', WORK],
    ['a regular expression', '/(a+)+$/.test("a".repeat(60) + "b");', WORK],
    ['a huge number', 'for (let n = 3n; ; ) n = (n * n) % 7n ** 300000n;', WORK],
    ['an endless recursion', 'const deeper = (): number => deeper() + 1; deeper();', /endless recursion/],
    [
      'a recursion through a built-in',
      'const deeper = () => [1].map(deeper); deeper();',
      /endless recursion/,
    ],
    ['a recursion in a parser', 'JSON.parse("[".repeat(1e6));', /endless recursion/],
    ['one large allocation', 'new Float64Array(1e8);', MEMORY],
    ['memory that it tries to catch', 'try { new Float64Array(1e8); } catch {}', MEMORY],
    ['many allocations', 'for (const all = []; ; ) all.push(new Uint8Array(1e5));', MEMORY],
    ['Math.random', 'Math.random();', /would not replay: import random from shared-fever\/engine/],
    ['Date', 'Date.now();', /no clock/],
    ['a call at the wrong time', 'api.spare(world, 2);', /spare belongs after life and before commit/],
    ['a call without the world', 'api.kill(2);', /kill takes world first/],
    ['the dead', 'api.kill(world, 1);', /Entity 1 is not a living organism/],
    ['a site off the field', 'api.entityAt(world, 0.5, 99);', /\(0.5, 99\) is off the field/],
    ['a reason that is no text', 'api.kill(world, 2, { a: 1 });', /must be text, not {"a":1}/],
    [
      'a trait that there is not',
      'api.spawn(world, Position.x[1], Position.y[1], { z: 1 });',
      /z is no trait/,
    ],
    ['a written rule', 'world.rules.duration = 1;', /read-only/],
  ])('%s', (_, code, words) => {
    const world = soupWith(modWith(`api.kill(world, 1); Note.value[2] = 5;\n${code}`));
    const before = takeSnapshot(world);
    const error = thrownBy(() => step(world));
    expect(error).toBeInstanceOf(ModError);
    expect(error.message).toMatch(words);
    expect(error).toMatchObject({ mod: 'trial', system: 'act', line: BODY_LINE + 1 });
    expect(error.message).toContain(`The mod trial failed in its system act, at line ${BODY_LINE + 1}: `);
    expect(takeSnapshot(world)).toEqual(before);
  });

  test.each([
    ['throw "a word";', /: a word$/],
    ['throw null;', /It threw null/],
    ['throw { message: "x".repeat(1e4), stack: "mod.ts:999" };', /: x{399}…$/],
    ['throw { message: "a\\n\\u001b[2Jb" };', /: a \[2Jb$/],
    ['Heading.value[1] = 8;', /Heading.value must be from 0 to 7, not 8/],
    ['world.components.Sense.value[1] = 0;', /Sense.value must be 1 or -1, not 0/],
    ['Note.value[1] = 0 / 0;', /Note.value must be a finite number, not NaN/],
    ['for (;;) api.kill(world, api.spawn(world, 0, 0));', /only as often as the field has sites/],
  ])("%s has no line of its own, and is given its system's", (code, words) => {
    const world = createWorld({ size: 8, cells: [[3, 3]], off: ['life'], mods: [modWith(code)] });
    const error = thrownBy(() => step(world));
    expect(error.message).toMatch(words);
    expect(error.line).toBe(code.startsWith('for') ? BODY_LINE : BODY_LINE - 2);
  });

  test('but it may ask whether a name is there, and list or print what is', () => {
    const world = soupWith(
      modWith(`const names = []; for (const name in Note) names.push(name);
      throw ['Age' in world.components, names, JSON.stringify(world.field), String(world.field)].join(' ');`),
    );
    expect(() => step(world)).toThrow('false value {"size":24} [object Object]');
  });

  test('the marks that give lines change no meaning', () => {
    const top = 'export const { a } = { a: 1 }\nconst { b } = { b: 2, const: {} } as const';
    const world = soupWith(modWith('for (const { c } of [{ c: 3 }]) throw `${a}${b}${c}`;', { top }));
    expect(() => step(world)).toThrow(/: 123$/);
  });

  test('a Position that cannot hold is refused as it is from any mod', () => {
    expect(() => step(soupWith(modWith('Position.x[1] = 500;')))).toThrow(/which is off the field/);
  });

  test('the systems of a Step share one budget, and each Step has it anew', () => {
    const busy = (name: string) =>
      readMod(`export default { name: '${name}', systems: [
        { name: '${name}', after: 'tick', run() { for (let n = 0; n < 2e6; ) n++; } }] };`);
    const alone = soupWith(busy('one'));
    for (let steps = 0; steps < 3; steps++) step(alone);
    expect(() => step(soupWith(busy('one'), busy('two'), busy('three')))).toThrow(WORK);
  });
});

describe('a source that is no mod is refused with its line', () => {
  test.each([
    ['a syntax error', sourceWith('\nlet x = ;'), /SyntaxError: Unexpected token$/, BODY_LINE + 1],
    [
      'a missing brace',
      sourceWith("if (Note) { // }\n        Note.value[1] = '}'.length;"),
      /Unexpected token.*\. A } is missing, perhaps for the { on line 10\.$/,
      12,
    ],
    ['a brace too many', sourceWith('}'), /There is a } too many, or a { is missing\.$/, 12],
    [
      'a missing parenthesis',
      sourceWith('api.kill(world, 1;'),
      /A \) is missing, .* on line 10\.$/,
      BODY_LINE,
    ],
    [
      'a field of an entity',
      sourceWith('for (const one of api.living(world))\nif (one.x > 3) return;'),
      /one is an entity, .* no x\. .* Position\.x\[one\]\.$/,
      BODY_LINE + 1,
    ],
    [
      'one in a callback',
      sourceWith('api.living(world).filter((e) => e.heading);'),
      /Heading\.value\[e\]/,
      BODY_LINE,
    ],
    ['one of a neighbor', sourceWith('const e = api.entityAt(world, 1, 2); e?.note;'), /no note/, BODY_LINE],
    [
      'one that only QuickJS finds',
      sourceWith('let a;\nlet a;'),
      /SyntaxError: .*redefinition/,
      BODY_LINE + 1,
    ],
    ['an unknown import', sourceWith('', { top: "import fs from 'node:fs';" }), /no node:fs to import/, 2],
    ['a file beside it', sourceWith('', { top: 'import "./other.ts";' }), /no .*other.ts to import/, 2],
    [
      'an unknown name',
      sourceWith('', { top: "import { addEntity } from 'bitecs';" }),
      /no addEntity to import/,
      2,
    ],
    ['a throw', sourceWith('', { top: 'throw new Error("early");' }), /early$/, 2],
    ['an endless loop', sourceWith('', { top: 'for (let n = 0; ; ) n++;' }), WORK, 2],
    ['a call outside a system', sourceWith('', { top: 'api.living({});' }), /belongs in a system's run/, 2],
    ['a large table', sourceWith('', { top: 'const table = new Uint8Array(9e6);' }), /more than 8 MB/, null],
    ['an await', sourceWith('', { top: 'await new Promise(() => {});' }), /no await/, null],
    ['an async system', sourceWith('').replace('run(', 'async run('), /no async/, null],
    ['no default export', 'export const a = 1;', /export default defineMod/, null],
    ['nothing', '', /export default defineMod/, null],
    ['deep nesting', `export default ${'('.repeat(20_000)}`, /SyntaxError/, null],
    ['a bad place', sourceWith('', { place: "after: 'lunch'" }), /systems\[0\].after: expected "freeze"/, 7],
    [
      'a bad type',
      sourceWith('').replace('Float64Array', 'Array'),
      /Note.value.type: expected "Uint8Array"/,
      5,
    ],
    ['a bad range', sourceWith('').replace('initial: 0', 'initial: 100'), /initial must be from 0 to 99/, 6],
    ['a fraction', sourceWith('').replace('max: 99', 'max: 1.5'), /needs whole numbers/, 6],
    [
      'a field out of range',
      sourceWith('').replace('Float64Array', 'Uint8Array, max: 300'),
      /holds 0 to 255/,
      5,
    ],
    ['no import', 'export default defineMod({});', /Import it from shared-fever/, 1],
    ['a name in markup', sourceWith('', { name: '<b>' }), /name is a letter and/, 3],
    ['a component in markup', sourceWith('').replace('{ Note: {', '{ "<b>": {'), /component's name/, 3],
    ['a reserved name', sourceWith('').replace('{ from:', '{ constructor:'), /rules: has a reserved name/, 6],
    ["one of the game's names", sourceWith('').replace('{ from:', '{ size:'), /one of the game's own/, 3],
    ['too much text', sourceWith(' '.repeat(MOD_LIMITS.sourceCharacters)), /limit of 50000 characters/, 3],
  ])('%s', (_, source, words, line) => {
    const error = thrownBy(() => readMod(source));
    expect(error).toBeInstanceOf(SourceError);
    expect(error.message).toMatch(words);
    expect(error.line).toBe(line);
  });
});

test.each([
  'for (const one of api.living(world)) one.toFixed(); for (const one of [{ x: 1 }]) one.x;',
  'const one = { x: 1 }; for (const one of api.living(world)) Position.x[one]; one.x;',
  'for (const one of api.living(world)) [{ x: 1 }].map((one) => one.x);',
  'for (const one of api.living(world).map((x) => ({ x }))) one.x;',
  'for (const one of api.living(world)) ({ one: { x: 1 } }).one.x + "one.x";',
  'const one = api.entityAt(world, 1, 2) && { x: 1 }; one?.x;',
])('a name that is no entity may have fields: %s', (body) => {
  expect(modWith(body).name).toBe('trial');
});

test('a run that already carries a mod that reads entity.x still plays', () => {
  const source = sourceWith('for (const one of api.living(world)) Note.value[one] = one.x ?? 7;');
  const world = soupWith({ ...modWith(''), source });
  step(world);
  expect(new Set(listOrganisms(world).map(({ note }) => note))).toEqual(new Set([7]));
});

describe('declarations that a document carries', () => {
  const mod = modWith('Note.value[1] = 1;');

  test.each([
    { uniform: true },
    { description: 'Harmless.' },
    { systems: [{ name: 'act', before: 'freeze' as const }] },
    { components: { Note: { value: { type: 'Uint8Array' as const, trait: 'note' } } } },
  ])("that are not the source's stop the run before its code acts: %j", (lie) => {
    expect(() => step(soupWith({ ...mod, ...lie }))).toThrow(/does not declare what this run says/);
  });

  test('may have their keys in any order', () => {
    const world = soupWith(Object.fromEntries(Object.entries(mod).reverse()) as SourceMod);
    step(world);
    expect(world.generation).toBe(1);
  });

  test('are held to the limits', () => {
    const many = (count: number, make: (name: string) => object) => ({
      mods: Array.from({ length: count }, (_, at) => ({ name: `m${at}`, source: '', ...make(`C${at}`) })),
    });
    const fields = Object.fromEntries('abcdefghi'.split('').map((key) => [key, { type: 'Uint8Array' }]));
    expect(parseScenario(many(8, () => ({}))).mods).toHaveLength(8);
    expect(() => parseScenario(many(9, () => ({})))).toThrow('at most 8 mods');
    expect(() => parseScenario(many(4, (name) => ({ components: { [name]: fields } })))).toThrow(
      'at most 32 fields',
    );
    expect(() => parseScenario({ mods: [{ name: 'a' }] })).toThrow('mods[0].source: is missing');
    expect(() => parseScenario({ mods: ['bounce', { name: 'bounce', source: '' }] })).toThrow('listed twice');
  });
});
