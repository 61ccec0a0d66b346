/** A mod and its pinned tests as files for a project that has the package and vitest installed. */
import type { SourceMod } from '../../systems/index.ts';
import type { PinnedTest } from '../formats/pinned-test.ts';
import { castOf } from './cast.ts';

export interface ExportedFile {
  readonly name: string;
  readonly text: string;
}

const json = (value: unknown): string => JSON.stringify(value);
const CALLS = ['applyEdit', 'board', 'decisionsOf', 'drawBoard', 'living', 'runSystems', 'tidy'];

export function exportFiles(mod: SourceMod, tests: readonly PinnedTest[]): ExportedFile[] {
  const file = { name: `${mod.name}.ts`, text: mod.source };
  if (tests.length === 0) return [file];
  const body = tests.map((test) => testText(mod, test)).join('\n');
  const imports = [
    `import { ${CALLS.filter((call) => body.includes(`${call}(`)).join(', ')} } from "shared-fever/engine";`,
    'import { expect, test } from "vitest";',
    `import mod from "./${mod.name}.js";`,
  ];
  return [file, { name: `${mod.name}.test.ts`, text: `${imports.join('\n')}\n\n${body}` }];
}

function testText(mod: SourceMod, test: PinnedTest): string {
  const { name, edges, rules = {}, traits = [], expected } = test;
  const { mods, systems } = castOf(mod, test.system);
  const listed = mods.map((entry) => (typeof entry === 'string' ? json(entry) : 'mod')).join(', ');
  const lines = [
    `const world = board(${drawing(test.board)}, { mods: [${listed}]${edges ? `, edges: ${json(edges)}` : ''} });`,
    ...(Object.keys(rules).length > 0 ? [`applyEdit(world, { rules: ${json(rules)} });`] : []),
    ...traits.map((set) => `applyEdit(world, { set: ${json(set)} });`),
    `runSystems(world, ${systems.map(json).join(', ')});`,
    `expect(drawBoard(world)).toBe(tidy(${drawing(expected.board)}));`,
    ...Object.entries(expected.components).map(([field, values]) => {
      const value = `world.components${field.split('.').map(property).join('')}[entity]`;
      // As in the pinned values, −0 counts as 0.
      const isFraction =
        mod.components?.[field.split('.')[0]]?.[field.split('.')[1]]?.type.startsWith('Float');
      return `expect(living(world).map((entity) => ${value}${isFraction ? ' + 0' : ''})).toEqual(${json(values)});`;
    }),
    ...Object.entries(expected.decisions ?? {}).map(
      ([part, value]) => `expect(decisionsOf(world).${part}).toEqual(${json(value)});`,
    ),
  ];
  return `test(${json(name)}, () => {\n${lines.map((line) => `  ${line}\n`).join('')}});\n`;
}

function drawing(text: string): string {
  const rows = text.trim().split('\n');
  return `\`${rows.map((row) => `\n    ${row.trim().replace(/[`$\\]/g, '\\$&')}`).join('')}\n  \``;
}

function property(name: string): string {
  return /^[a-z]\w*$/i.test(name) ? `.${name}` : `[${json(name)}]`;
}
