import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { INPUT_HEIGHT, type Input, matching, stepTo, TARGET_HEIGHT, type Target } from "./mapping/fields";
import { inputCells, targetCells } from "./mapping/rows";
import { mappingStyles } from "./mapping/styles";
import { emit } from "./shared/events";

/** Source fields on the left, target fields on the right, and a line for each field that a rule reads. */
@customElement("ls-field-mapping")
export class FieldMapping extends LitElement {
  @property({ attribute: false }) inputs: Input[] = [];
  @property({ attribute: false }) targets: Target[] = [];
  @property() selected = "";
  @property({ type: Boolean }) readonly = false;

  @state() private inputFilter = "";
  @state() private targetFilter = "";
  @state() private currentInput = "";
  /** The input that is being connected, by drag or by keyboard. */
  @state() private picked = "";
  @state() private dropTarget = "";

  @query(".inputs") private inputList?: HTMLElement;
  @query(".targets") private targetList?: HTMLElement;

  static override styles = mappingStyles;

  override render() {
    const inputs = matching(this.inputs, this.inputFilter);
    const targets = matching(this.targets, this.targetFilter);
    const read = this.targets.find((target) => target.id === this.selected)?.inputs ?? [];
    const redraw = () => this.requestUpdate();
    return html`
      <header>${this.filter("Find a source field", "inputFilter")}</header>
      <header></header>
      <header>
        ${this.filter("Find a target field", "targetFilter")}
        ${this.targets[0]?.results.length ? html`<span class="results">Results on the first source rows</span>` : nothing}
      </header>
      <div class="inputs" role="listbox" aria-label="Source fields" tabindex="0"
        aria-activedescendant="input-${this.currentInput}" @scroll=${redraw} @keydown=${this.onInputKey}>
        ${inputs.map((input) => this.input(input, read.includes(input.id)))}
      </div>
      <svg viewBox="0 0 100 ${this.targetList?.clientHeight || 1}" preserveAspectRatio="none" aria-hidden="true">
        ${this.lines(inputs, targets)}
      </svg>
      <div class="targets" role="listbox" aria-label="Target fields" tabindex="0"
        aria-activedescendant="target-${this.selected}" @scroll=${redraw} @keydown=${this.onTargetKey}>
        ${targets.map((target) => this.target(target))}
      </div>
      <footer role="status">${this.hint()}</footer>
    `;
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("selected")) {
      this.targetList?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
      this.inputList?.querySelector(".related")?.scrollIntoView({ block: "nearest" });
    }
    if (changed.has("currentInput")) {
      this.inputList?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    }
  }

  private hint(): string {
    if (this.readonly) {
      return "Select a target field to see its rule.";
    }
    return this.picked
      ? `Choose the target of ${this.picked} and press Enter. Escape cancels.`
      : "Drag a source field onto a target, or press Enter on each. Delete removes a rule.";
  }

  private filter(label: string, field: "inputFilter" | "targetFilter") {
    const apply = (event: Event) => {
      this[field] = (event.target as HTMLInputElement).value;
    };
    return html`<input type="search" placeholder=${label} aria-label=${label} @input=${apply} />`;
  }

  private input(input: Input, related: boolean) {
    return html`<div id="input-${input.id}" role="option" aria-selected=${input.id === this.currentInput}
      class=${classMap({ related, picked: input.id === this.picked })}
      draggable=${!this.readonly}
      @click=${() => {
        this.currentInput = input.id;
      }}
      @dragstart=${(event: DragEvent) => {
        event.dataTransfer?.setData("text/plain", input.id);
        this.picked = input.id;
      }}
      @dragend=${this.release}
    >${inputCells(input)}</div>`;
  }

  private target(target: Target) {
    return html`<div id="target-${target.id}" role="option" aria-selected=${target.id === this.selected}
      class=${classMap({ drop: target.id === this.dropTarget })}
      @click=${() => (this.picked ? this.connect(target.id) : this.select(target.id))}
      @dragover=${(event: DragEvent) => {
        if (this.picked) {
          event.preventDefault();
          this.dropTarget = target.id;
        }
      }}
      @drop=${(event: DragEvent) => {
        event.preventDefault();
        this.connect(target.id);
      }}
    >${targetCells(target)}</div>`;
  }

  /** Only lines with both ends in sight are drawn, and those of the chosen fields: hundreds would be a tangle. */
  private lines(inputs: Input[], targets: Target[]) {
    const rowOf = new Map(inputs.map((input, row) => [input.id, row]));
    const inSight = (y: number) => y > 0 && y < (this.targetList?.clientHeight ?? 0);
    return targets.flatMap((target, targetRow) =>
      target.inputs.map((id) => {
        const row = rowOf.get(id);
        if (row === undefined) {
          return nothing;
        }
        const from = (row + 0.5) * INPUT_HEIGHT - (this.inputList?.scrollTop ?? 0);
        const to = (targetRow + 0.5) * TARGET_HEIGHT - (this.targetList?.scrollTop ?? 0);
        const related = target.id === this.selected || id === this.currentInput;
        return related || (inSight(from) && inSight(to))
          ? svg`<path class=${classMap({ related, lookup: id.includes(".") })} vector-effect="non-scaling-stroke"
              d="M0,${from} C55,${from} 45,${to} 100,${to}" />`
          : nothing;
      }),
    );
  }

  private onInputKey(event: KeyboardEvent): void {
    const next = stepTo(matching(this.inputs, this.inputFilter), this.currentInput, event.key);
    if (next) {
      this.currentInput = next.id;
    } else if (event.key === "Enter" && this.currentInput && !this.readonly) {
      this.picked = this.currentInput;
      this.targetList?.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  private onTargetKey(event: KeyboardEvent): void {
    const next = stepTo(matching(this.targets, this.targetFilter), this.selected, event.key);
    if (next) {
      this.select(next.id);
    } else if (event.key === "Enter" && this.picked && this.selected) {
      this.connect(this.selected);
      this.inputList?.focus();
    } else if ((event.key === "Delete" || event.key === "Backspace") && this.selected && !this.readonly) {
      emit(this, "field-disconnected", { target: this.selected });
    } else if (event.key === "Escape") {
      this.release();
    } else {
      return;
    }
    event.preventDefault();
  }

  private select(target: string): void {
    this.selected = target;
    this.currentInput = this.picked;
    emit(this, "target-selected", { target });
  }

  private connect(target: string): void {
    this.select(target);
    emit(this, "fields-connected", { input: this.picked, target });
    this.release();
  }

  private release(): void {
    this.picked = "";
    this.dropTarget = "";
  }
}
