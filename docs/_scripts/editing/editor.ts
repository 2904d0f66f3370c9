// CodeMirror, in a script of its own that a page loads when the reader first presses Edit.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface Settings {
  parent: HTMLElement;
  code: string;
  label: string;
  onEdit: (code: string) => void;
  onRun: () => void;
}

/** The variables that colour the book's listings, so both schemes follow. */
const COLOURS = HighlightStyle.define(
  Object.entries({
    keyword: tags.keyword,
    string: tags.string,
    number: tags.number,
    constant: [tags.bool, tags.null],
    comment: tags.comment,
    operator: [tags.operator, tags.punctuation],
  }).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` })),
);

const fromPage = Annotation.define<true>();
const markLine = StateEffect.define<number | undefined>();
const failedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, state }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > state.doc.lines) return Decoration.none;
    const { from } = state.doc.line(effect.value);
    return Decoration.set(Decoration.line({ class: "failed-line" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view: EditorView;

  constructor({ parent, code, label, onEdit, onRun }: Settings) {
    const run = () => (onRun(), true);
    const extensions = [
      // Tab is left to the browser, so that it moves on.
      keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      failedLine,
      EditorView.lineWrapping,
      // CodeMirror itself turns off spelling checks, capitals and automatic corrections.
      EditorView.contentAttributes.of({ "aria-label": label }),
      // The site's header covers the top of the window.
      EditorView.scrollMargins.of(() => ({ top: 64 })),
      EditorView.updateListener.of(({ transactions, state }) => {
        const typed = transactions.some((step) => step.docChanged && !step.annotation(fromPage));
        if (typed) onEdit(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  /** Replace the text, as one step that the reader can undo. */
  show(code: string): void {
    const { doc } = this.#view.state;
    if (code === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: [fromPage.of(true), isolateHistory.of("full")],
    });
  }

  /** Mark the line that failed, until the next edit. */
  mark(line: number | undefined): void {
    this.#view.dispatch({ effects: markLine.of(line) });
  }

  focus(): void {
    this.#view.focus();
  }
}

Object.assign(globalThis, { ExampleEditor: Editor });
