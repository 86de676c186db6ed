// scripts/runtime.py bundles this file, with CodeMirror, into static/runtime/editor.js.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

/**
 * An editor of Python.
 * @param {Element} parent
 * @param {string} text
 */
export function createEditor(parent, text) {
  const keys = keymap.of([...defaultKeymap, ...historyKeymap]);
  return new EditorView({
    parent,
    doc: text,
    extensions: [lineNumbers(), history(), keys, python()],
  });
}
