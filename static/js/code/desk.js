/**
 * The editor's card: her files, arguments and input, which a reload keeps.
 * @import {CodeEditor} from "../../editor/editor.js"
 * @import {Job} from "./sandbox.js"
 * @import {TextFile, Work} from "./work.js"
 */

import { all, find, inDialog, on, one } from "../dom.js";
import { store } from "../storage.js";
import { tr } from "../translations.js";
import { wordsIn } from "./work.js";

/** @type {Record<string, string>} */
export const STARTERS = {};

/** The editor is bundled apart, so it is given its words. The last two are CodeMirror's own. */
const EDITOR_PHRASES = {
  "Your program": tr("Your program"),
  "Tab indents. To leave, press Escape and then Tab.": tr(
    "Tab indents. To leave, press Escape and then Tab.",
  ),
  "Control character": tr("Control character"),
  "Selection deleted": tr("Selection deleted"),
};

/** Sends "edit" when any of her work changes. */
export class Desk extends EventTarget {
  editor = /** @type {CodeEditor} */ (one("code-editor"));
  #inputs = find("#inputs", HTMLDetailsElement);
  #key;

  /**
   * @param {Work} work
   * @param {string} key Where the tab keeps it.
   */
  constructor(work, key) {
    super();
    this.work = work;
    this.#key = key;
    this.editor.phrases = EDITOR_PHRASES;
    this.editor.addEventListener("edit", () => this.#edited());
    this.#listenToButtons();
    this.#listenToInputs();
    this.show(this.program);
  }

  get program() {
    return this.work.files[0];
  }

  /** @returns {Job} A copy, which later edits leave alone. */
  get job() {
    const { files, arguments: line, stdin } = structuredClone(this.work);
    return { files, arguments: wordsIn(line), stdin, patch: null };
  }

  /** @param {string} name */
  fileCalled(name) {
    return this.work.files.find((file) => file.name === name);
  }

  /** @param {TextFile} file */
  show(file) {
    if (file === this.editor.file) return;
    this.editor.show(file);
    this.#showFiles();
  }

  /** Give a file another text, which Undo takes back. @type {(file: TextFile, text: string) => void} */
  rewrite(file, text) {
    this.show(file);
    if (text !== file.text) this.editor.rewrite(text);
  }

  /** Add a file, in place of any of its name. @param {TextFile} file */
  attach(file) {
    const known = this.fileCalled(file.name);
    if (known) return this.rewrite(known, file.text);
    this.work.files.push(file);
    this.show(file);
    this.#edited();
  }

  /** Make a file the program. @param {TextFile} file */
  open({ name, text }) {
    const { work, program } = this;
    const known = this.fileCalled(name);
    if (known) work.files = [known, ...work.files.filter((file) => file !== known)];
    else program.name = name;
    this.rewrite(known ?? program, text);
    this.#edited();
  }

  askForInputs() {
    this.#inputs.open = true;
  }

  #edited() {
    const { work } = this;
    // The example is not kept, so that it follows the maze until she changes something.
    const isHers = this.program.text !== STARTERS.example || this.#hasInputs;
    store(this.#key, isHers ? work : null);
    this.#showFiles();
    this.dispatchEvent(new Event("edit"));
  }

  get #hasInputs() {
    const { work } = this;
    return !!(work.arguments || work.stdin || work.files.length > 1);
  }

  #showFiles() {
    const { files } = this.work;
    const tabs = one("#files");
    const names = JSON.stringify(files.map(({ name }) => name));
    if (tabs.dataset.names !== names) {
      tabs.dataset.names = names;
      tabs.replaceChildren(...files.map(({ name }) => named("#file-tab", name)));
      one("#attached").replaceChildren(
        ...files.slice(1).map(({ name }) => named("#file-row", name)),
      );
    }
    const tab = one(`:scope > :nth-child(${files.indexOf(this.editor.file) + 1})`, tabs);
    find("input", HTMLInputElement, tab).checked = true;
    tabs.scrollLeft += tab.getBoundingClientRect().right - tabs.getBoundingClientRect().right;
    one("#inputs-given").hidden = !this.#hasInputs;
    for (const button of all("[data-travel]")) {
      button.toggleAttribute("disabled", !this.editor.canTravel(wayOf(button)));
    }
  }

  #listenToButtons() {
    const { editor } = this;
    on(one("#files"), "change", "[data-name]", ({ dataset }) => {
      this.show(this.fileCalled(dataset.name ?? "") ?? this.program);
    });
    on(document, "click", "[data-travel]", (button) => editor.travel(wayOf(button)));
    on(document, "click", "[data-starts]", (button) => {
      button.closest("dialog")?.close();
      this.rewrite(this.program, STARTERS[button.dataset.starts ?? ""] ?? "");
      editor.focus();
    });
    // What she types is no order to the player. Only a key with Ctrl goes on to the page.
    one("#desk").addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && event.target !== one("#run-it"))
        event.stopPropagation();
    });
    // After a stroke the focus is not in the editor, but its Undo is the one that she means.
    document.addEventListener("keydown", (event) => {
      const { target, shiftKey, ctrlKey, metaKey, defaultPrevented } = event;
      const inField = target instanceof Element && target.matches("code-editor, #inputs *");
      if (!(ctrlKey || metaKey) || defaultPrevented || inField || inDialog()) return;
      const key = event.key.toLowerCase();
      if (key !== "y" && key !== "z") return;
      event.preventDefault();
      editor.travel(key === "y" || shiftKey ? "redo" : "undo");
    });
  }

  #listenToInputs() {
    const { work } = this;
    for (const name of /** @type {const} */ (["arguments", "stdin"])) {
      const field = /** @type {HTMLInputElement} */ (one(`[name=${name}]`, this.#inputs));
      field.value = work[name];
      field.addEventListener("input", () => {
        work[name] = field.value;
        this.#edited();
      });
    }
    on(this.#inputs, "submit", "#new-file", (form, event) => {
      event.preventDefault();
      const field = find("input", HTMLInputElement, form);
      const name = field.value.trim() || "maze.txt";
      this.attach(this.fileCalled(name) ?? { name, text: "" });
      field.value = "";
      this.editor.focus();
    });
    on(this.#inputs, "click", "#attached button", (button) => {
      work.files = work.files.filter(({ name }) => name !== button.parentElement?.dataset.name);
      this.show(this.program);
      this.#edited();
      one("summary", this.#inputs).focus();
    });
  }
}

/** @param {HTMLElement} button */
const wayOf = (button) => (button.dataset.travel === "undo" ? "undo" : "redo");

/** A copy of a template, for the file of this name. @type {(template: string, name: string) => HTMLElement} */
function named(template, name) {
  const element = one("*", document.importNode(find(template, HTMLTemplateElement).content, true));
  element.dataset.name = one("span, code", element).textContent = name;
  element.querySelector("button")?.setAttribute("aria-label", tr("Remove {file}", { file: name }));
  return element;
}
