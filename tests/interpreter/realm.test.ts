import { expect, test, vi } from 'vitest';
import { readMod } from '../../src/formats/read-mod.ts';
import { QuickJs } from '../../src/interpreter/interpreter.ts';
import { board, drawBoard } from '../../src/library/board.ts';
import { createWorld, listOrganisms } from '../../src/library/world.ts';
import { CALLS, copyWorld, journalOf, step, takeSnapshot } from '../../systems/index.ts';
import { PROBE, PROBE_RESULT } from '../support/probe-mod.ts';
import { modWith } from '../support/source-mods.ts';
import { takeSteps } from '../support/state.ts';

/** What an expression comes to inside a system, told through the reason of a kill. */
function valueInside(expression: string, top = ''): unknown {
  const body = `const text = JSON.stringify(${expression}); api.living(world).forEach((entity, at) =>
    api.kill(world, entity, text.slice(200 * at, 200 * at + 200)));`;
  const world = board('o o o o o o', { mods: [modWith(body, { top })] });
  step(world);
  return JSON.parse(
    journalOf(world)
      .map(({ reason }) => reason)
      .join(''),
  );
}

test("a mod's globals are the language's own, and nothing of the host's", () => {
  const language = `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
    EvalError FinalizationRegistry Float16Array Float32Array Float64Array Function Infinity Int16Array Int32Array
    Int8Array InternalError Iterator JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect
    RegExp Set SharedArrayBuffer String Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array
    Uint8ClampedArray WeakMap WeakRef WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval
    globalThis isFinite isNaN parseFloat parseInt undefined unescape`;
  expect(valueInside('Reflect.ownKeys(globalThis).filter((key) => typeof key === "string").sort()')).toEqual(
    language.split(/\s+/),
  );
});

test('nothing that a mod is handed leads out of its realm', () => {
  const handed = '[world, api.kill, api.living(world), Note.value, Note.value.buffer, thrown]';
  const top = 'let thrown; try { api.kill(); } catch (error) { thrown = error; }';
  const realms = `${handed}.map((each) => each.constructor.constructor('return globalThis')() === globalThis)`;
  expect(valueInside(realms, top)).toEqual(Array(6).fill(true));
  expect(valueInside('Object.keys(world)')).toEqual([
    'generation',
    'rules',
    'edges',
    'mods',
    'off',
    'field',
    'components',
  ]);
});

test('what a mod does to its globals reaches neither the host nor another mod', () => {
  valueInside('(Object.prototype.leaked = globalThis.leaked = 1)', 'Array.prototype.early = 1;');
  expect([globalThis['leaked'], {}['leaked'], []['early']]).toEqual([undefined, undefined, undefined]);
  expect(valueInside('[typeof leaked, typeof [].early]')).toEqual(['undefined', 'undefined']);
});

test('no variable outlives a call of a system', () => {
  const body = 'Note.value[1] += ++calls + (globalThis.more = (globalThis.more ?? 0) + 1) + seen.push(1);';
  const world = board('o', { mods: [modWith(body, { top: 'let calls = 0; const seen = [];' })] });
  expect(listOrganisms(takeSteps(world, 4))[0].note).toBe(12);
});

test('entities are numbered in reading order, so a mod that goes by their numbers still replays', () => {
  const body = `for (const entity of query(world, [Note, Position])) {
    Note.value[entity] += entity + Note.value.length;
    if (entity % 7 === 0) api.kill(world, entity);
  }`;
  const mods = [modWith(body, { top: "import { query } from 'bitecs';" })];
  const played = takeSteps(createWorld({ size: 20, soup: { density: 0.4 }, mods }), 5);
  const copy = copyWorld(played);
  expect(CALLS.living(copy)).not.toEqual(CALLS.living(played));
  expect(takeSnapshot(takeSteps(copy, 5))).toEqual(takeSnapshot(takeSteps(played, 5)));
  expect(valueInside('query(world, [Note])', "import { query } from 'bitecs';")).toEqual([1, 2, 3, 4, 5, 6]);
});

test("the depth of calls and Math are the interpreter's own, as the browsers' tests find too", () => {
  expect(() => step(board('o', { mods: [PROBE] }))).toThrow(PROBE_RESULT);
});

test('a system sees at once what its calls have done, as a native one does', () => {
  const source = `import { bodyOf, isAlive, journalOf, kill, living, move, spawn, EAST, turned, DX, World } from 'shared-fever/engine';
  export default { name: 'busy', components: { Log: { n: { type: Int16Array, trait: 'n', initial: -3 } } },
    systems: [{ name: 'busy', after: 'tick', run(world: World) {
      const { Log, Position, Heading } = world.components;
      const [first, second, third] = living(world);
      const isShared = bodyOf(world, first) === bodyOf(world, second) && bodyOf(world, third) === null;
      Log.n[first] = 40;
      move(world, first, 0, 2);
      kill(world, second);
      const child = spawn(world, 2, 2, { n: 7, heading: turned(EAST, 2) }, 'budding');
      Log.n[child] += Position.y[first] + Position.x[child] + Heading.value[child] + DX[EAST];
      Log.n[third] = 100 * Number(isShared && !isAlive(world, second)) + journalOf(world).length;
      Position.y[third] = 1;
    } }] };`;
  const world = board('N* S* . E', { mods: [readMod(source)] });
  step(world);
  expect(drawBoard(world)).toBe('.\n. . . E\nN*1 . S');
  expect(listOrganisms(world).map(({ n }) => n)).toEqual([103, 40, 17]);
});

test('loops mean what they say, wherever they stand', () => {
  const top = `const log = []; const odd = { for: 'for (;;)', while() { return \`
    while (x) \${/do {/.source}\`; }, do: '😀' }; for (const n of [1]) log.push(n);
    if (log.length === 0) for (;;); else log.push(2);
    outer: for (const n of [3, 4]) for (;;) { log.push(n); continue outer; }
    do log.push(5)
    while (false)
    log.push(odd.for, odd.while(), odd?.do);`;
  expect(valueInside('log', top)).toEqual([1, 2, 3, 4, 5, 'for (;;)', '\n    while (x) do {', '😀']);
});

test('where WebAssembly is forbidden, it says so', () => {
  const refusing = vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
    throw new WebAssembly.CompileError('Refused to compile');
  });
  expect(() => new QuickJs(CALLS)).toThrow(
    /needs WebAssembly, which is not allowed here.*'wasm-unsafe-eval'/,
  );
  refusing.mockRestore();
});
