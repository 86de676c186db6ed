/**
 * What a run shows in the editor: the line that is running, and the line of an error.
 * @import {Text} from "@codemirror/state"
 * @import {DecorationSet} from "@codemirror/view"
 */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number>} */
export const setLit = StateEffect.define();
/** @type {import("@codemirror/state").StateEffectType<{line: number, message: string}>} */
export const setFault = StateEffect.define();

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
  // The styles show the message. Beside a block widget, typing can swallow the line end.
  const fault = Decoration.line({ class: "cm-fault", attributes: { "data-message": message } });
  return Decoration.set(fault.range(doc.line(Math.min(line, doc.lines)).from));
});
