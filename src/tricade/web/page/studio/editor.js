// The editor, which is CodeMirror. Its colours are in editor.css.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter, tagHighlighter, tags } from "@lezer/highlight";
import { completeNames } from "./completion.js";
import { MAX_CODE_BYTES } from "./content.js";
import { byId, toast } from "./dom.js";

const LABEL = "Code. Tab indents. To leave, press Escape and then Tab.";
const CALLS = tagHighlighter([
  { tag: tags.function(tags.definition(tags.variableName)), class: "tok-defined" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    class: "tok-called",
  },
]);

const undoHistory = new Compartment();
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (/** @type {any} */ old, /** @type {any} */ change) =>
    change.effects.find((/** @type {any} */ it) => it.is(setMarks))?.value ??
    old.map(change.changes),
  provide: (/** @type {any} */ field) => EditorView.decorations.from(field),
});

const withinLimit = EditorState.changeFilter.of((/** @type {any} */ { newDoc, startState }) => {
  const fits = newDoc.length <= Math.max(MAX_CODE_BYTES, startState.doc.length);
  if (!fits) toast(`That is too much code. The limit is ${MAX_CODE_BYTES / 2 ** 20} MB.`);
  return fits;
});

/** Nothing can follow a `return` in its block, so the next line begins further out. */
const dedentAfterReturn = indentService.of(
  (/** @type {any} */ context, /** @type {number} */ place) => {
    const before = context.simulatedBreak === null ? "" : context.lineAt(place, -1).text;
    const indent = before.match(/^( {4,})(return|break|continue)\b[^([{]*([([{].*[)\]}].*)?$/)?.[1];
    return indent === undefined ? undefined : indent.length - 4;
  },
);

export class Editor {
  #view = new EditorView({ parent: byId("editor") });
  /** The code as it was last run, and the changes since, by which a line is found again. @type {any} */
  #ran;
  #lines = { move: 0, mistake: 0 };
  #isReplacing = false;

  /** @param {(code: string) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} doc @param {[string, string][]} names @param {string} startsAt Text on the cursor's first line. */
  open(doc, names, startsAt = "") {
    const keys = [
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      { key: "Mod-Enter", run: () => true },
    ];
    const extensions = [
      [lineNumbers(), drawSelection(), indentOnInput(), indentUnit.of("    ")],
      undoHistory.of(history()),
      [
        Prec.high(dedentAfterReturn),
        python(),
        syntaxHighlighting(classHighlighter),
        syntaxHighlighting(CALLS),
      ],
      [bracketMatching(), closeBrackets(), autocompletion({ icons: false }), marks, withinLimit],
      pythonLanguage.data.of({ autocomplete: completeNames(names) }),
      keymap.of([...keys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      [EditorView.theme({}, { dark: true }), EditorView.lineWrapping],
      EditorView.contentAttributes.of({ "aria-label": LABEL }),
      EditorView.updateListener.of((/** @type {any} */ update) => this.#onUpdate(update)),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
    this.noteRun();
    const place = startsAt ? this.#view.state.doc.toString().indexOf(startsAt) : -1;
    const anchor = place < 0 ? 0 : this.#view.state.doc.lineAt(place).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  /** Puts other code in, as a change that can be undone. @param {string} insert */
  write(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
    this.focus();
  }

  /** Shows code that is stored already, as when another tab has changed it. @param {string} code */
  replace(code) {
    const { doc, selection } = this.#view.state;
    if (doc.toString() === code) return;
    const anchor = Math.min(selection.main.head, this.#view.state.toText(code).length);
    this.#isReplacing = true;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      selection: { anchor },
      effects: undoHistory.reconfigure([]), // Undo would mix older code into another tab's work.
    });
    this.#view.dispatch({ effects: undoHistory.reconfigure(history()) });
    this.#isReplacing = false;
  }

  focus() {
    this.#view.focus();
  }

  noteRun() {
    this.#ran = { doc: this.#view.state.doc, changes: this.#view.state.changes() };
    this.#lines = { move: 0, mistake: 0 };
    this.#view.dispatch({ effects: setMarks.of(Decoration.none) });
  }

  /** Marks a line of the code that was last run. Line 0 is none. @param {"move" | "mistake"} kind @param {number} number */
  markLine(kind, number, scrolls = false) {
    if (this.#lines[kind] === number && !scrolls) return;
    this.#lines[kind] = number;
    const places = Object.entries(this.#lines).flatMap(([name, line]) => {
      const from = this.#startOf(line);
      return from === undefined ? [] : [Decoration.line({ class: `line-of-${name}` }).range(from)];
    });
    const effects = [setMarks.of(Decoration.set(places, true))];
    const start = this.#startOf(number);
    if (scrolls && start !== undefined)
      effects.push(EditorView.scrollIntoView(start, { yMargin: 40 }));
    this.#view.dispatch({ effects });
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc, changes } = this.#ran;
    if (!(Number.isInteger(line) && line >= 1 && line <= doc.lines)) return undefined;
    return this.#view.state.doc.lineAt(changes.mapPos(doc.line(line).from, 1)).from;
  }

  /** @param {any} update */
  #onUpdate(update) {
    if (!update.docChanged) return;
    this.#ran.changes = this.#ran.changes.compose(update.changes);
    if (!this.#isReplacing) this.onChange(update.state.doc.toString());
  }
}
