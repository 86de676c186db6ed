/**
 * The element <code-editor>. scripts/runtime.py bundles it, with CodeMirror, into static/runtime/.
 *
 * CodeMirror puts its styles in a <style>, which our pages forbid, unless it stands in a shadow
 * root. There it uses constructed sheets.
 *
 * @typedef {{name: string, text: string}} TextFile
 */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { faults, litLine, setFault, setLit } from "./lines.js";
import { look } from "./look.js";

/** Each file has its own undo. A change is written to the file's `text`, and sends "edit". */
export class CodeEditor extends HTMLElement {
  #view = new EditorView({ parent: this.attachShadow({ mode: "open" }) });
  /** @type {WeakMap<TextFile, EditorState>} */
  #states = new WeakMap();
  /** @type {TextFile} The one that is shown. */
  file = { name: "", text: "" };
  /** @type {Record<string, string>} Translations, by their English. Set them before a file is shown. */
  phrases = {};

  /** @param {TextFile} file */
  show(file) {
    if (file === this.file) return;
    this.light(0);
    this.#states.set(this.file, this.#view.state);
    this.file = file;
    this.#view.setState(this.#states.get(file) ?? this.#stateOf(file));
  }

  /** Change the text, as one step that can be undone. @param {string} text */
  rewrite(text) {
    const old = this.file.text;
    // What stays the same at either end is left alone, and so is a cursor that stands there.
    const most = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.#reveal(this.#view.state.doc.lineAt(from).number);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    ({ undo, redo })[way](this.#view);
  }

  /** @param {"undo" | "redo"} way */
  canTravel(way) {
    return { undo: undoDepth, redo: redoDepth }[way](this.#view.state) > 0;
  }

  /** Light the line that is running, or with 0 none. @param {number} line */
  light(line) {
    this.#view.dispatch({ effects: setLit.of(line) });
    this.#reveal(line);
  }

  /** Mark the line of an error until the next edit, or with 0 none. */
  markFault(line = 0, message = "") {
    this.#view.dispatch({ effects: setFault.of({ line, message }) });
    this.#reveal(line);
  }

  /** Put the cursor at the end of a line. @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.focus();
  }

  /** @param {number} line */
  lineText(line) {
    return this.#line(line).text;
  }

  /** The nearest line that there is. @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  focus() {
    this.#view.focus();
  }

  /** CodeMirror's own way would scroll the whole page on a phone. @param {number} line */
  #reveal(line) {
    const view = this.#view;
    if (!line) return;
    view.requestMeasure({
      key: this,
      read: ({ scrollDOM: { scrollTop, clientHeight } }) => {
        const { top, bottom } = view.lineBlockAt(this.#line(line).from);
        const inView =
          top >= scrollTop && bottom + view.defaultLineHeight < scrollTop + clientHeight;
        return inView ? undefined : top - clientHeight / 2;
      },
      write: (top) => top === undefined || view.scrollDOM.scrollTo({ top }),
    });
  }

  /** @param {TextFile} file */
  #stateOf(file) {
    const isPython = /\.pyw?$/i.test(file.name);
    // A new line must be indented as the rest are, or Python refuses it.
    const indent = file.text.match(/:[ ]*\n(\t| {2,8})\S/)?.[1] ?? "    ";
    return EditorState.create({
      doc: file.text,
      extensions: [
        lineNumbers(),
        history(),
        // Ctrl+Enter is the page's. Escape and then Tab leaves the editor.
        keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        isPython ? [pythonLanguage, indentOnInput(), bracketMatching()] : [],
        indentUnit.of(indent),
        look,
        litLine,
        faults,
        EditorState.phrases.of(this.phrases),
        EditorView.contentAttributes.of(({ state }) => ({
          "aria-label": isPython ? state.phrase("Your program") : file.name,
          "aria-description": state.phrase("Tab indents. To leave, press Escape and then Tab."),
          tabindex: "0",
        })),
        EditorView.domEventHandlers({
          // A dropped file is the page's to open.
          drop: (event) => !!event.dataTransfer?.files.length,
          beforeinput: typeOverSelection,
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          file.text = state.doc.toString();
          this.dispatchEvent(new Event("edit"));
        }),
      ],
    });
  }
}

/**
 * Chromium would wrap the new text in a `style` attribute, and the page's policy would object.
 * @type {(event: InputEvent, view: EditorView) => boolean}
 */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
  return true;
}

customElements.define("code-editor", CodeEditor);
