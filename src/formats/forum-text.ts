/**
 * Forum text is RLE with the whole run in its comments, as `SharedFever=LINK.CELLS.X.Y;` over several lines. CELLS is
 * a checksum of the pattern and X, Y its place, which show without a replay whether another program has changed it.
 */
import { compositionOf, type AnyMod } from '../../systems/index.ts';
import { checksumOf } from './checksum.ts';
import { endOf, type RunDocument } from './document.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { readLink, writeLink } from './link.ts';
import { scenarioOfPattern } from './open-pattern.ts';
import { readPattern, type Pattern } from './patterns/read.ts';
import { writeRle, type RleContent } from './patterns/write-rle.ts';
import { shortened } from './quote.ts';
import { scenarioOf, setupAt, setupOfScenario } from './scenario.ts';
import { unwrap } from './unwrap.ts';

const MARKER = 'SharedFever=';
/** Characters in a line, not counting its `#C `. Mail can quote such a line twice before it passes 72 columns. */
const LINE_LENGTH = 64;
/** A caption is cut to this length in the readable comments. The run itself keeps all of it. */
const LONGEST_CAPTION = 600;
const WORDS_OF_A_LINE = new RegExp(String.raw`\S.{0,${LINE_LENGTH - 1}}(?= |$)|\S{${LINE_LENGTH}}`, 'gu');
const FULL_LINE = new RegExp(`.{1,${LINE_LENGTH}}`, 'g');
/** The marker, then the run over however many lines, up to its semicolon or else up to the RLE's header. */
const RUN = new RegExp(String.raw`${MARKER}([^;=]{0,${2 * LIMITS.linkCharacters}})(?:;|(?=\bx\s*=)|$)`);
const HEADER = /\bx\s*=\s*\d+,\s*y\s*=\s*\d+,\s*rule\s*=\s*\S+/;
const POSITION = /#CXRLE\s+Pos=\S+/;

const TOO_LARGE =
  `This run is too large for forum text, which holds ${LIMITS.forumCharacters.toLocaleString('en-US')} characters. ` +
  'Save it as a file and attach that, with plain RLE for Golly.';

/** `field` is the run at the recording's generation. */
export function writeForumText({ recording, view }: RunDocument, field: RleContent): string {
  const link = writeLink(recording, view);
  const plain = writeRle(field);
  if (link === null || plain.length > LIMITS.forumCharacters) throw new InputError(TOO_LARGE);
  const { name = '', description = '' } = recording.scenario;
  const pattern = readPattern(plain);
  const run = [link.slice('#run='.length), checksumOfCells(pattern), ...(pattern.position ?? [0, 0])];
  const comments = [
    ...(shortened(asComment(description), LONGEST_CAPTION).match(WORDS_OF_A_LINE) ?? []),
    'Paste this into Shared Fever for compasses, clocks and fever.',
    ...(`${MARKER}${run.join('.')};`.match(FULL_LINE) ?? []),
  ];
  const text = writeRle({ ...field, name: asComment(name), comments });
  if (text.length > LIMITS.forumCharacters) throw new InputError(TOO_LARGE);
  return text;
}

export function isForumText(text: string): boolean {
  return text.includes(MARKER);
}

/** The run, unless it is damaged or the pattern is no longer its own. Then the pattern opens, with a notice. */
export function readForumText(written: string, ownMods?: readonly AnyMod[]): RunDocument {
  const text = unwrap(written)
    .map((line) => line.text)
    .join('\n');
  const pattern = readPattern(withoutRun(text));
  // Our own comments would make a poor caption.
  const cells = scenarioOfPattern({ ...pattern, comments: [] });
  const withNotice = (document: RunDocument, notice: string): RunDocument => ({
    ...document,
    notice: [notice, pattern.notice].join(' ').trim(),
  });

  const [version, payload, checksum, cellsChecksum, x, y] = (RUN.exec(text)?.[1] ?? '')
    .replace(/#\s*C|[^\w.-]/g, '')
    .split('.');
  const document = y ? linkOrFault(`#run=${version}.${payload}.${checksum}`, ownMods) : 'is damaged';
  if (typeof document === 'string')
    return withNotice(
      { recording: { scenario: cells } },
      `The run in this text's comments ${document}, so only the cells were opened.`,
    );

  const { scenario, generation = endOf(scenario) } = document.recording;
  const setup = setupAt(scenario, generation);
  const { opening, edges, rules } = setup;
  // A position or a grid that the pattern leaves out is not a change: Golly can omit the one, and people drop the
  // other.
  const isSame =
    checksumOfCells(pattern) === cellsChecksum &&
    (pattern.life ?? rules.life) === rules.life &&
    (pattern.size ?? opening.size) === opening.size &&
    (pattern.edges ?? edges) === edges &&
    (!POSITION.test(text) || !pattern.position || String(pattern.position) === `${x},${y}`);
  if (isSame) return document;
  const { name, description } = scenario;
  const changed = {
    ...scenarioOf({ ...setupOfScenario(cells), ...compositionOf(setup) }),
    ...(cells.name && { name: cells.name }),
    ...(name && { name }),
    ...(description && { description }),
    rules: { ...rules, life: pattern.life ?? rules.life },
    compassSeed: opening.compassSeed,
  };
  return withNotice(
    { recording: { scenario: changed } },
    'This pattern was changed in another program, so its cells were opened as they are now: ' +
      "under the run's fever rules, but with new compasses and clocks.",
  );
}

/** On one line, and without what would begin a viewer's script, a forum's tag or, once wrapped, a line of RLE or JSON. */
function asComment(text: string): string {
  return text
    .replace(/<([^\s<>][^<>]*)>/g, '($1)')
    .replace(/[[{]|<(?=\S)/g, '(')
    .replace(/[\]}]/g, ')')
    .replaceAll('=', ':')
    .replace(/[`$]|#(?=[a-z])|[\p{C}\s]/giu, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** Plain RLE, with the position and the header on lines of their own again if mail has refilled them. */
function withoutRun(text: string): string {
  const onItsOwn = (part: string, at: number, whole: string): string =>
    (at === 0 || whole[at - 1] === '\n' ? '' : '\n') +
    part.replace(/\s+/g, ' ') +
    (whole[at + part.length] === '\n' ? '' : '\n');
  return text
    .replace(RUN, (run) => run.replace(/.+/g, ''))
    .replace(POSITION, onItsOwn)
    .replace(HEADER, onItsOwn);
}

function linkOrFault(link: string, ownMods?: readonly AnyMod[]): RunDocument | string {
  try {
    return readLink(link, ownMods);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.message.includes('no mod named')) return `needs a mod that is missing (${error.message})`;
    return error.message.includes('newer version') ? 'is from a newer version of Shared Fever' : 'is damaged';
  }
}

function checksumOfCells({ cells }: Pattern): string {
  return checksumOf(cells.join(';'));
}
