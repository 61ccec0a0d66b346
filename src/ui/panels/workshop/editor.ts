/** CodeMirror, in the game's colors. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, Transaction, type Extension, type Line } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completionsAt } from './completion.ts';
import type { OpenMod } from './open-mod.ts';

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--cyan)' },
  { tag: [tags.string, tags.regexp], color: 'var(--lime)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--amber)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--gold)' },
  { tag: [tags.punctuation, tags.operator], color: 'var(--soft)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--field)', borderRadius: 'var(--radius)', overflow: 'hidden' },
    '&.cm-focused': { outline: '1px solid var(--muted)', outlineOffset: '-1px' },
    '.cm-scroller': { fontFamily: 'var(--code-font)', lineHeight: '1.5' },
    '.cm-content': { caretColor: 'var(--gold)', padding: 'var(--space-8) 0' },
    '.cm-gutters': { background: 'var(--field)', color: 'var(--muted)', border: 'none' },
    '.cm-fault': {
      background: 'color-mix(in srgb, var(--coral) 18%, var(--field))',
      boxShadow: 'inset 2px 0 var(--coral)',
    },
    '.cm-tooltip': {
      border: '1px solid var(--raised-more)',
      borderRadius: 'var(--radius)',
      background: 'var(--raised)',
      boxShadow: 'var(--shadow)',
      fontSize: 'var(--small)',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code-font)', borderRadius: 'inherit' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: 'var(--space-4) var(--space-8)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--cyan)', color: 'var(--page)' },
    '.cm-tooltip.cm-completionInfo': { padding: 'var(--space-6) var(--space-10)', width: '260px' },
    '.cm-completionDetail': { fontStyle: 'normal' },
  },
  { dark: true },
);

/** A long line wraps to the right of its own start, so that the code keeps its shape in a narrow panel. */
const HANGING_INDENTS = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, at) => {
      const { from, text } = doc.line(at + 1);
      const indent = /^ {0,16}/.exec(text)![0].length + 2;
      const style = `padding-left: ${indent + 1}ch; text-indent: -${indent}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/** CodeMirror's own way out fails if Escape has another use, such as to end a completion that has yet to show. */
const ESCAPE_FREES_TAB = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === 'Escape') view.setTabFocusMode(2000);
  },
});

export class Editor {
  private readonly view = new EditorView();
  readonly element = this.view.dom;
  private readonly marks = new Compartment();
  private mod: OpenMod | null = null;
  private markedLine: number | null = null;

  /** Another mod starts a new Undo. A change from another tab leaves the cursor where it is. */
  show(mod: OpenMod, source: string): void {
    const { view } = this;
    if (mod !== this.mod) {
      [this.mod, this.markedLine] = [mod, null];
      view.setState(EditorState.create({ doc: source, extensions: this.extensionsFor(mod) }));
      view.scrollDOM.scrollTo(0, 0);
    }
    const shown = view.state.doc.toString();
    if (shown !== source)
      view.dispatch({ changes: difference(shown, source), annotations: Transaction.remote.of(true) });
  }

  mark(line: number | null): void {
    if (line === this.markedLine) return;
    this.markedLine = line;
    const marks = EditorView.decorations.compute(['doc'], (state) =>
      Decoration.set(line ? Decoration.line({ class: 'cm-fault' }).range(lineOf(state, line).from) : []),
    );
    this.view.dispatch({ effects: this.marks.reconfigure(marks) });
  }

  goTo(line: number): void {
    const { to } = lineOf(this.view.state, line);
    this.view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: 'center' }),
    });
    this.view.focus();
  }

  private extensionsFor(mod: OpenMod): Extension {
    return [
      THEME,
      syntaxHighlighting(COLORS),
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      HANGING_INDENTS,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      typescriptLanguage,
      autocompletion({ icons: false, override: [(context) => completionsAt(context, mod.lastSound.peek())] }),
      keymap.of([
        // The Workshop hears this key, wherever in it the focus is.
        { key: 'Mod-Enter', run: () => true },
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      ESCAPE_FREES_TAB,
      this.marks.of([]),
      EditorView.contentAttributes.of({
        'aria-label': 'Code',
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      // The page opens a dropped file, so the editor must not also paste it.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].annotation(Transaction.remote)) mod.type(state.doc.toString());
      }),
    ];
  }
}

function lineOf({ doc }: EditorState, line: number): Line {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

/** One change that leaves alone what the two texts begin and end with. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}
