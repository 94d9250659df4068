import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** All colours are the theme's properties, so the editor follows light and dark without being told. */
export const appearance = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--ls-code-keyword)" },
      { tag: tags.string, color: "var(--ls-code-text)" },
      { tag: tags.number, color: "var(--ls-code-number)" },
      { tag: tags.labelName, color: "var(--ls-code-symbol)" },
      { tag: tags.comment, color: "var(--lumo-secondary-text-color)", fontStyle: "italic" },
    ]),
  ),
  EditorView.theme({
    "&": { flex: "1", minWidth: "0", fontSize: "12.5px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--ls-monospace)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--lumo-body-text-color)" },
    ".cm-gutters": { border: "none", background: "var(--ls-canvas)", color: "var(--lumo-tertiary-text-color)" },
    ".cm-activeLine": { background: "none" },
    "&.cm-focused .cm-activeLine": { background: "var(--lumo-contrast-5pct)" },
    ".cm-placeholder": { color: "var(--lumo-tertiary-text-color)" },
    ".cm-tooltip, .cm-panels": {
      border: "1px solid var(--ls-border)",
      borderRadius: "var(--lumo-border-radius-m)",
      background: "var(--lumo-base-color)",
      color: "var(--lumo-body-text-color)",
    },
    ".cm-tooltip": { maxWidth: "36rem", overflow: "hidden", boxShadow: "var(--lumo-box-shadow-s)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--ls-monospace)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      background: "var(--lumo-primary-color-10pct)",
      color: "inherit",
    },
    ".cm-completionDetail": { marginLeft: "1em", color: "var(--lumo-secondary-text-color)", fontStyle: "normal" },
    ".cm-lint-marker": { width: "0.75em", height: "0.75em", marginTop: "0.2em" },
    ".cm-textfield, .cm-button": { background: "var(--lumo-base-color)", color: "inherit" },
  }),
];
