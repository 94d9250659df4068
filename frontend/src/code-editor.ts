import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { css, LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { appearance } from "./editor/appearance";
import { complete, type Suggestion } from "./editor/completion";
import { LANGUAGES, type LanguageName } from "./editor/languages";
import { type Breakpoint, breakpointMargin, type Mark, markedLine } from "./editor/margin";
import { lineAt, type Problem, toDiagnostic } from "./editor/problems";
import { emit } from "./shared/events";

const TYPING_PAUSE_MILLIS = 400;

/** Edits ABAP or a formula. It reports its text when typing pauses, and at once when it loses the focus. */
@customElement("ls-code-editor")
export class CodeEditor extends LitElement {
  @property() value = "";
  @property() language: LanguageName = "abap";
  @property() label = "";
  @property() placeholder = "";
  @property({ type: Boolean }) readonly = false;
  @property({ attribute: false }) suggestions: Suggestion[] = [];
  @property({ attribute: false }) problems: Problem[] = [];
  /** Without them the editor has no margin for them. */
  @property({ attribute: false }) breakpoints?: Breakpoint[];
  @property({ attribute: false }) mark: Mark = { line: 0, kind: "" };
  @property({ attribute: false }) advice: Problem[] = [];

  private readonly debugging = new Compartment();
  private view?: EditorView;
  private reported = "";
  private pause?: number;

  static override styles = css`
    :host {
      display: flex; min-height: 4.5rem; overflow: hidden; box-sizing: border-box;
      border: 1px solid var(--ls-border-strong); border-radius: var(--lumo-border-radius-m);
    }
    :host(:focus-within) { border-color: var(--lumo-primary-color); }
  `;

  async insert(text: string): Promise<void> {
    await this.updateComplete;
    this.view?.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true });
    this.view?.focus();
  }

  async goToLine(line: number): Promise<void> {
    await this.updateComplete;
    this.view?.dispatch({ selection: { anchor: lineAt(this.view.state.doc, line).from }, scrollIntoView: true });
    this.view?.focus();
  }

  protected override updated(changed: PropertyValues): void {
    const replaced = changed.has("value") && this.value !== this.reported;
    this.view ??= new EditorView({ parent: this.renderRoot });
    const { view } = this;
    if (replaced || ["language", "readonly", "label", "placeholder"].some((setting) => changed.has(setting))) {
      this.reported = this.value;
      view.setState(this.createState());
    }
    const diagnostics = [
      ...this.problems.map((problem) => toDiagnostic(view.state.doc, problem, "error")),
      ...this.advice.map((advice) => toDiagnostic(view.state.doc, advice, "warning")),
    ];
    view.dispatch(setDiagnostics(view.state, diagnostics));
    if (this.breakpoints) {
      this.showDebugging(view, this.breakpoints, changed.has("mark"));
    }
  }

  private showDebugging(view: EditorView, breakpoints: Breakpoint[], markMoved: boolean): void {
    const toggle = (line: number) => emit(this, "margin-click", { line: String(line) });
    const margin = this.language === "abap" ? breakpointMargin(breakpoints, toggle) : [];
    const effects = [this.debugging.reconfigure([margin, markedLine(this.mark), EditorView.lineWrapping])];
    if (markMoved && this.mark.line > 0) {
      effects.push(EditorView.scrollIntoView(lineAt(view.state.doc, this.mark.line).from, { yMargin: 60 }));
    }
    view.dispatch({ effects });
  }

  private createState(): EditorState {
    return EditorState.create({
      doc: this.value,
      extensions: [
        LANGUAGES[this.language],
        this.debugging.of([]),
        this.language === "abap" ? [lineNumbers(), lintGutter(), highlightActiveLine()] : EditorView.lineWrapping,
        appearance,
        history(),
        bracketMatching(),
        indentOnInput(),
        placeholder(this.placeholder),
        autocompletion({
          icons: false,
          // Enter must start a new line unless the author has picked a suggestion.
          selectOnOpen: false,
          override: [(context) => complete(context, this.language, this.suggestions)],
        }),
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...(this.language === "abap" ? [indentWithTab] : [])]),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorState.readOnly.of(this.readonly),
        EditorView.contentAttributes.of({ "aria-label": this.label }),
        EditorView.domEventHandlers({ blur: () => this.report() }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) {
            clearTimeout(this.pause);
            this.pause = setTimeout(() => this.report(), TYPING_PAUSE_MILLIS);
          }
        }),
      ],
    });
  }

  private report(): void {
    clearTimeout(this.pause);
    if (this.view && !this.view.state.doc.eq(this.view.state.toText(this.reported))) {
      this.reported = this.view.state.doc.toString();
      this.value = this.reported;
      emit(this, "value-changed");
    }
  }
}
