/** A style sheet stays loaded after its page is left, so only those in widgets/styles may reach any element. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { list, parse, type Node, type Rule } from 'postcss';
import { expect, it } from 'vitest';

const GLOBAL = 'ui/widgets/styles';

type Files = Record<string, string>;

function sources(ending: string): Files {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith(ending),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`src/${path}`, 'utf8')]),
  );
}

/** The words in every place where a module gives an element a class. */
function classesIn(code: string): string[] {
  const places =
    /class="[^"]*"|class=\$\{[^}]*|\belement\('\w+', [^)]*|\blook(?::| =) [^,;\n]*|className = .*|classList\.(?:add|toggle)\([^)]*/g;
  const strings = (code.match(places) ?? []).flatMap(
    (place) => place.match(/"[^"]*"|'[^']*'|`[^`]*`/g) ?? [],
  );
  return strings.flatMap((text) => text.replace(/\$\{[^'}]*/g, '').match(/[\w-]+/g) ?? []);
}

function enclosingRule({ parent }: Node): Node | undefined {
  return !parent || parent.type === 'rule' ? parent : enclosingRule(parent);
}

function withoutBrackets(selector: string): string {
  const shorter = selector.replace(/\([^()]*\)|\[[^\]]*\]/g, '*');
  return shorter === selector ? selector : withoutBrackets(shorter);
}

/** Whether a selector can match an element outside the one that it starts from. */
function escapes(selector: string, isNested: boolean): boolean {
  const plain = withoutBrackets(isNested && !selector.includes('&') ? `& ${selector}` : selector);
  if (selector.includes('&') && !plain.includes('&')) return true;
  return /^[^\s>]*\s*[+~]/.test(plain.slice(plain.lastIndexOf('&') + 1));
}

/** Whether all that a rule matches lies strictly within its root, so that its siblings do too. */
function isWithinRoot(node: Node | undefined): boolean {
  if (!node) return false;
  const outer = enclosingRule(node);
  const descends = (selector: string): boolean =>
    (outer && !selector.includes('&')) || /[\s>]/.test(withoutBrackets(selector).replace(/.*&/s, ''));
  return (node as Rule).selectors.every(descends) || isWithinRoot(outer);
}

/** Every rule lies under a root: a class that only the sheet's own folder gives out, or that bears that folder's name. */
function leaks(sheets: Files, modules: Files): string[] {
  const given = Object.entries(modules).map(([path, code]) => ({ path, classes: classesIn(code) }));
  const faults: string[] = [];
  for (const [path, css] of Object.entries(sheets)) {
    const folder = posix.dirname(path);
    if (folder === GLOBAL) continue;
    parse(css).walkRules((rule) => {
      if (rule.parent?.type === 'atrule' && rule.parent.name === 'keyframes') return;
      const outer = enclosingRule(rule);
      for (const selector of rule.selectors) {
        if (!isWithinRoot(outer) && escapes(selector, Boolean(outer)))
          faults.push(`${path}: ${selector} leaves its root`);
        if (outer) continue;
        const root = /^\.([\w-]+)/.exec(selector)?.[1];
        if (!root) faults.push(`${path}: ${selector} has no root class`);
        if (!root || root.startsWith(`${posix.basename(folder)}-`)) continue;
        for (const user of given)
          if (user.classes.includes(root) && !user.path.startsWith(`${folder}/`))
            faults.push(`${path}: .${root} reaches ${user.path}`);
      }
    });
  }
  return faults;
}

/** Spaces in pixels, but for hairlines and sums, and screen sizes that have no name. */
function rawValues(css: string): string[] {
  const faults: string[] = [];
  const sheet = parse(css);
  sheet.walkDecls(/^(margin|padding|(row-|column-)?gap)/, (declaration) => {
    if (list.space(declaration.value).some((part) => /^-?(?!1px)[\d.]+(px|rem)$/.test(part)))
      faults.push(String(declaration));
  });
  sheet.walkAtRules('media', ({ params }) => {
    if (/width|height/.test(params)) faults.push(params);
  });
  return faults;
}

const [sheets, modules] = [sources('.css'), sources('.ts')];

it('no style of a page or a panel can reach another', () => {
  expect(leaks(sheets, modules)).toEqual([]);
});

it.each([
  ['h2 {}', 'has no root class'],
  ['@media (--phone) { body:has(.map) nav {} }', 'has no root class'],
  ['.chapter {}', 'reaches ui/panels/story/list.ts'],
  ['.map ~ p {}', 'leaves its root'],
  ['.map { &.open { + p {} } }', 'leaves its root'],
  ['.map { body:has(&) nav {} }', 'leaves its root'],
])('%s is found to leak', (css, fault) => {
  const story = { 'ui/panels/story/list.ts': 'html`<li class="button chapter ${kind}">`' };
  expect(leaks({ 'ui/pages/learn/map.css': css }, story)).toEqual([expect.stringContaining(fault)]);
});

it('spaces come from the scale, and screen sizes have names', () => {
  expect(rawValues('@media (width < 700px) { a { gap: 0 7px; margin: 1px } }')).toHaveLength(2);
  for (const [path, css] of Object.entries(sheets)) expect(rawValues(css), path).toEqual([]);
});

it('every class and variable in a style is one that the page sets', () => {
  const [css, code] = [sheets, modules].map((files) => Object.values(files).join('\n'));
  const words = new Set([...code.match(/[\w-]+/g)!, ...css.match(/--[\w-]+(?=:)/g)!]);
  const used = [...css.matchAll(/var\((--[\w-]+)/g)].map(([, name]) => name);
  parse(css).walkRules(({ selector }) => {
    used.push(...(selector.match(/(?<=\.)[a-z][\w-]*/g) ?? []));
  });
  expect(used.filter((name) => !words.has(name))).toEqual([]);
});
