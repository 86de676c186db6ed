/** The editor looks like a listing. The colours are the page's, so it is light or dark with it. */

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightSpecialChars } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", scrollbarWidth: "thin" },
  ".cm-content": { padding: "var(--s2) 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 var(--s2) 0 var(--s3)" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--card)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.25em", padding: "0 var(--s1) 0 var(--s2)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--line)" },
  ".cm-specialChar": { color: "var(--wrong)" },
  ".cm-lit": { backgroundColor: "var(--lit)", boxShadow: "inset 4px 0 var(--fill2)" },
  ".cm-fault": { boxShadow: "inset 4px 0 var(--wrong)" },
  ".cm-fault:not(.cm-lit)": {
    backgroundColor: "color-mix(in srgb, var(--wrong) 9%, var(--card))",
  },
  ".cm-fault::after": {
    content: "attr(data-message)",
    display: "block",
    // A long message wraps, and does not make the lines longer.
    contain: "inline-size",
    maxWidth: "min(28rem, 75vw)",
    padding: "var(--s1) 0",
    color: "var(--wrong)",
    font: "600 0.8125rem / 1.35 system-ui, sans-serif",
    whiteSpace: "normal",
    overflowWrap: "anywhere",
  },
  "@media (forced-colors: active)": { ".cm-lit": { outline: "2px solid Highlight" } },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: [tags.number, tags.string], color: "var(--number)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

export const look = [frame, syntaxHighlighting(colours), highlightSpecialChars()];
