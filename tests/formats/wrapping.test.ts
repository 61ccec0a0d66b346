import { expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';

const SCENARIO = '{\n  "size": 20,\n  "soup": {},\n  "script": [{ "step": 5 }]\n}';
const { recording } = openText(SCENARIO);
const LINK = `https://example.org/fever/${writeLink(recording)}`;

const brokenAt = (at: number, insertion: string) => LINK.slice(0, at) + insertion + LINK.slice(at);

test.each([
  ['a fence amid prose', `# Mine\n\nTry it:\n\n\`\`\`json\n${SCENARIO}\n\`\`\`\nOr try {}.`],
  ['a long fence with Windows line endings', `\`\`\`\` json \r\n${SCENARIO}\r\n\`\`\`\`\r\n`],
  ['a fence of tildes', `~~~\n${SCENARIO}\n~~~`],
  ['a fence left open', `\`\`\`json\n${SCENARIO}`],
  ['inline code', `\`${SCENARIO.replaceAll('\n', '')}\``],
  ['forum tags', `[code]${SCENARIO}[/code]`],
  ['quoted mail', SCENARIO.replace(/^/gm, '> ')],
  ["the quotes that Windows' echo keeps", `'${SCENARIO}' \r\n`],
])('a scenario opens from %s', (_, text) => {
  expect(openText(text)).toEqual({ kind: 'scenario', recording });
});

test('markup in the text of a wrapped scenario is kept', () => {
  const description = '> Type `run` in [code]a "shell"[/code] 👩\u200d🔬';
  const text = `> \`\`\`json\n> ${JSON.stringify({ description })}\n> \`\`\`\nThanks {all}`;
  expect(openText(text).recording.scenario.description).toBe(description);
});

test('a fault in a fenced scenario is named at its line in the whole text', () => {
  expect(() => openText('Try it:\n```json\n{\n  size: 20\n}\n```')).toThrow(
    'Broken JSON at line 4, column 3',
  );
});

test('of two scenarios, neither is chosen in silence', () => {
  expect(() => openText(`${SCENARIO}\n${SCENARIO}`)).toThrow('more text after the end');
  const fenced = `\`\`\`\n${SCENARIO}\n\`\`\`\n`;
  expect(() => openText(fenced + fenced)).toThrow('more than one JSON document');
});

test.each([
  ['a sentence', `Look at this: ${LINK}, and tell me.`],
  ['Markdown', `[my run](${LINK})`],
  ['a Windows shortcut', `[InternetShortcut]\r\nURL=${LINK}\r\n`],
  ['a line broken in the address', brokenAt(15, '\n')],
  ['quoted mail', `> ${brokenAt(50, '\n> ')}`],
  ['a chat that adds invisible breaks', brokenAt(50, '\u200b\u00ad')],
])('a link opens from %s', (_, text) => {
  expect(openText(text)).toEqual({ kind: 'link', recording });
});

test.each([`#C ${LINK}\n2o$2o!`, `x = 2, y = 2\n2o$2o!\nFrom ${LINK}`, `!${LINK}\nOO\nOO`])(
  'pattern %# mentions a link and is still a pattern',
  (text) => {
    expect(openText(text).pattern?.cells).toHaveLength(4);
  },
);
