/**
 * What a run shows in the editor: the line that is running, and the line of an error.
 * @import {Text} from "@codemirror/state"
 * @import {DecorationSet} from "@codemirror/view"
 */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number>} */
export const setLit = StateEffect.define();
/** @type {import("@codemirror/state").StateEffectType<{line: number, message: string}>} */
export const setFault = StateEffect.define();

class Message extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    const properties = { className: "cm-fault-message", textContent: this.text };
    return Object.assign(document.createElement("div"), properties);
  }
}

/**
 * Decorations that an effect sets. An edit clears them, since they are about the text that ran.
 * @template T
 * @param {import("@codemirror/state").StateEffectType<T>} type
 * @param {(value: T, doc: Text) => DecorationSet} decorate
 */
function untilEdited(type, decorate) {
  return StateField.define({
    create: () => Decoration.none,
    update(decorations, { docChanged, effects, newDoc }) {
      const effect = effects.findLast((each) => each.is(type));
      if (effect) return decorate(effect.value, newDoc);
      return docChanged ? Decoration.none : decorations;
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const litLine = untilEdited(setLit, (line, doc) => {
  if (line < 1 || line > doc.lines) return Decoration.none;
  const lit = Decoration.line({ class: "cm-lit", attributes: { "aria-current": "step" } });
  return Decoration.set(lit.range(doc.line(line).from));
});

export const faults = untilEdited(setFault, ({ line, message }, doc) => {
  if (line < 1) return Decoration.none;
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Decoration.set([
    Decoration.line({ class: "cm-fault" }).range(from),
    Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(to),
  ]);
});
