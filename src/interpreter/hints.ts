/** Words for the mistakes that a newcomer to mods makes most. */
import { columnsOf, COMPONENTS, type Calls } from '../../systems/index.ts';
import { ENGINE } from './prelude.ts';
import { tokensOf, type Token } from './tokens.ts';

const UNDEFINED_NAME = /^ReferenceError: '(.+)' is not defined$/;
const COMMENTS_AND_STRINGS = /\/\*[^]*?\*\/|\/\/.*|(['"])(?:\\.|(?!\1).)*\1|`[^`]*`/g;
/** The tokens after a declared name, or before it, that make it an entity. Arguments are left out. */
const ENTITY_AFTER =
  /^(of (\w+ \. )?(living|query|neighborsOf)|= (\w+ \. )?(entityAt|neighborAt|spawn)) \([^()]*\) [);]/;
const ENTITY_BEFORE =
  /\b(living|query|neighborsOf) \([^()]*\) \. (forEach|map|filter|find|some|every) \(( \()?$/;
const TOKENS_AROUND = 30;

/** Adds to QuickJS's complaint of an undefined name where a mod gets that name, if it is one of the game's. */
export function hinted(error: Error, calls: Calls, components: object = {}): Error {
  const name = UNDEFINED_NAME.exec(error.message)?.[1];
  if (name === undefined) return error;
  if (Object.hasOwn(calls, name)) error.message += `. Import it from ${ENGINE}.`;
  else if (Object.hasOwn({ ...COMPONENTS, ...components }, name))
    error.message += `. Take it from the world: const { ${name} } = world.components.`;
  else if (name === 'console') error.message += '. To see a value, write it to a trait, or throw it.';
  return error;
}

/** For a source that does not parse. A parser blames the place where it gave up, which may be far below the cause. */
export function bracketHint(source: string): string[] {
  const lines = source.replace(COMMENTS_AND_STRINGS, (text) => text.replace(/\S/g, '_')).split('\n');
  const indentOf = (row: number): number => lines[row].search(/\S/);
  for (const [opener, closer] of ['{}', '[]', '()']) {
    const open: number[] = [];
    // The first that is closed from farther left has taken the closer of the one around it.
    let suspect: number | undefined;
    for (const [row, line] of lines.entries()) {
      for (const sign of line) {
        if (sign === opener) open.push(row);
        if (sign !== closer) continue;
        const opened = open.pop();
        if (opened === undefined) return [`There is a ${closer} too many, or a ${opener} is missing.`];
        if (indentOf(row) < indentOf(opened)) suspect ??= opened;
      }
    }
    if (open.length > 0)
      return [`A ${closer} is missing, perhaps for the ${opener} on line ${(suspect ?? open.at(-1)!) + 1}.`];
  }
  return [];
}

/**
 * Refuses `entity.x`, which would read as undefined, silently. It goes by the text, and only a source that is being
 * read is checked, so that a run which already carries such a mod replays as it did.
 */
export function checkEntities(code: string): void {
  const tokens = tokensOf(code);
  const spelled = (from: number, to: number): string =>
    tokens
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join(' ');
  let inScope: (Token & { readonly isEntity: boolean })[] = [];
  tokens.forEach((token, at) => {
    const { text, line, depth } = token;
    if (depth < (tokens[at - 1]?.depth ?? 0)) inScope = inScope.filter((name) => name.depth <= depth);
    if (token.isDeclaration) {
      const [before, after] = [spelled(at - TOKENS_AROUND, at), spelled(at + 1, at + TOKENS_AROUND)];
      inScope.push({ ...token, isEntity: ENTITY_AFTER.test(after) || ENTITY_BEFORE.test(before) });
    }
    const [, key] = /^(?!\??\. )\S+ \S+ \??\. (\S+)$/.exec(spelled(at - 1, at + 3)) ?? [];
    if (!key || key in Number.prototype || !inScope.findLast((name) => name.text === text)?.isEntity) return;
    const column = columnsOf(COMPONENTS).find(({ name }) => name === key);
    const example = column ? `${column.component}.${column.key}` : 'Position.x';
    const message = `${text} is an entity, which is just a number, so it has no ${key}. Its data is in components, as in ${example}[${text}].`;
    throw Object.assign(new Error(message), { line });
  });
}
