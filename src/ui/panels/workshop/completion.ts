/** Completes the engine's calls, `world`, and the components and rules of the game and the mod. */
import {
  insertCompletionText,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { rulebookOf, type SourceMod } from '../../../../systems/index.ts';
import { CALL_HELP, COLUMN_HELP, WORLD_HELP } from './reference.ts';

const ENGINE_IMPORT = /(import\s*\{)([^}]*)\}\s*from\s*['"]shared-fever\/engine['"]/;

export function completionsAt(context: CompletionContext, mod: SourceMod | null): CompletionResult | null {
  const { state, pos, explicit } = context;
  const before = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 200), pos);
  const [, owner, word] = /(?:([\w$\])]*)\.)?([\w$]*)$/.exec(before)!;
  const offer = (options: Completion[]): CompletionResult => ({
    from: pos - word.length,
    options,
    validFor: /^\w*$/,
  });
  const { components, rules, systems } = rulebookOf({ mods: mod ? [mod] : [] });
  if (/\b(before|after):\s*['"]\w*$/.test(before))
    return offer(
      systems
        .filter((system) => system.isGameSystem)
        .map(({ name, rule }, at) => ({ label: name, info: rule, boost: -at })),
    );
  if (/Comment|String|VariableDefinition/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;

  const ofComponents = Object.entries(components).map(([label, fields]) => ({
    label,
    info: `A component in world.components, with ${Object.keys(fields).join(', ')}.`,
  }));
  if (owner === undefined) {
    const known = [...CALL_OPTIONS, ...ofComponents];
    const own = localCompletionSource(context)?.options.filter(
      ({ label }) => !known.some((each) => each.label === label),
    );
    return word || explicit ? offer([...known, ...(own ?? [])]) : null;
  }
  if (owner === 'world') return offer(Object.entries(WORLD_HELP).map(([label, info]) => ({ label, info })));
  if (owner === 'components') return offer(ofComponents);
  if (owner === 'rules')
    return offer(
      rules.map(({ name, meaning, min, max, mod: whose }) => ({
        label: name,
        info: `${meaning} (${min} to ${max})`,
        boost: whose ? 1 : 0,
      })),
    );
  if (!Object.hasOwn(components, owner)) return null;
  return offer(
    Object.keys(components[owner]).map((label) => ({
      label,
      detail: '[entity]',
      info: COLUMN_HELP[`${owner}.${label}`] ?? "A field of the mod's own, with a number for each organism.",
    })),
  );
}

/** Choosing a call also imports it. */
const CALL_OPTIONS = Object.entries(CALL_HELP).map(([label, [detail, info]]): Completion => ({
  label,
  detail,
  info,
  apply(view, _, from, to) {
    view.dispatch(insertCompletionText(view.state, label, from, to));
    const changes = importOf(label, view.state.doc.toString());
    if (changes) view.dispatch({ changes, userEvent: 'input.type' });
  },
}));

/** What to insert so that the source imports `name` from the engine; `null` if it does. */
export function importOf(name: string, source: string): { from: number; insert: string } | null {
  const found = ENGINE_IMPORT.exec(source);
  if (!found) return { from: 0, insert: `import { ${name} } from 'shared-fever/engine';\n` };
  const [, opening, names] = found;
  if (names.split(/[\s,]+/).includes(name)) return null;
  return { from: found.index + opening.length, insert: ` ${name},` };
}
