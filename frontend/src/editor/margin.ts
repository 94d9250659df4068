import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, keymap } from "@codemirror/view";

export interface Breakpoint {
  line: number;
  condition: string;
}

/** A line that the debugger stands at, or that a message blames. Line 0 is none. */
export interface Mark {
  line: number;
  kind: string;
}

class Dot extends GutterMarker {
  constructor(private readonly condition: string) {
    super();
  }

  override toDOM(): Node {
    const dot = document.createElement("span");
    dot.className = this.condition ? "breakpoint conditional" : "breakpoint";
    dot.title = this.condition ? `Stops if ${this.condition}` : "Breakpoint";
    return dot;
  }
}

/** The server owns the breakpoints: a click only asks it to set or remove one. */
export function breakpointMargin(breakpoints: Breakpoint[], toggle: (line: number) => void): Extension {
  const toggleAt = (view: EditorView, position: number): boolean => {
    toggle(view.state.doc.lineAt(position).number);
    return true;
  };
  return [
    marginAppearance,
    gutter({
      class: "breakpoint-margin",
      renderEmptyElements: true,
      lineMarker: (view, block) => {
        const { number } = view.state.doc.lineAt(block.from);
        const breakpoint = breakpoints.find(({ line }) => line === number);
        return breakpoint ? new Dot(breakpoint.condition) : null;
      },
      domEventHandlers: { mousedown: (view, block) => toggleAt(view, block.from) },
    }),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}

export function markedLine({ line, kind }: Mark): Extension {
  const decorations = EditorView.decorations.compute(["doc"], ({ doc }) =>
    line >= 1 && line <= doc.lines
      ? Decoration.set(Decoration.line({ class: `${kind}-line` }).range(doc.line(line).from))
      : Decoration.none,
  );
  return [decorations, marginAppearance];
}

const DOT = { display: "block", width: "10px", height: "10px", margin: "5px auto 0", borderRadius: "50%" };

const marginAppearance = EditorView.theme({
  ".breakpoint-margin": { width: "20px", cursor: "pointer" },
  ".breakpoint": { ...DOT, boxSizing: "border-box", background: "var(--lumo-error-color)" },
  ".breakpoint.conditional": { border: "2.5px solid var(--lumo-error-color)", background: "none" },
  ".breakpoint-margin .cm-gutterElement:empty:hover::before": {
    ...DOT,
    content: '""',
    background: "var(--lumo-error-color-50pct)",
  },
  "&.cm-editor .cm-content .cm-line.current-line": {
    background: "color-mix(in srgb, var(--ls-series-4) 30%, transparent)",
    boxShadow: "inset 3px 0 var(--ls-series-4)",
  },
  "&.cm-editor .cm-content .cm-line.failing-line": {
    background: "color-mix(in srgb, var(--lumo-error-color) 14%, transparent)",
    boxShadow: "inset 3px 0 var(--lumo-error-color)",
  },
});
