import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { count, percent } from "./shared/formats";
import { type Pointer, tooltip, tooltipStyles } from "./shared/tooltip";

interface Point {
  number: number;
  reads: number;
  hits: number;
}

/** A lookup's hit rate from package to package, on a fixed scale from 0 to 100%. */
@customElement("ls-hit-rate-chart")
export class HitRateChart extends LitElement {
  @property({ attribute: false }) points: Point[] = [];
  @state() private hovered?: { index: number; pointer: Pointer };

  static override styles = [
    tooltipStyles,
    css`
      :host { display: block; height: 30px; }
      svg { display: block; width: 100%; height: 100%; overflow: visible; }
      path { vector-effect: non-scaling-stroke; fill: none; }
      .bounds { stroke: var(--ls-border); }
      .area { fill: var(--lumo-primary-color-10pct); }
      .line { stroke: var(--lumo-primary-text-color); stroke-width: 1.5; stroke-linejoin: round; }
    `,
  ];

  override render() {
    // Each package is a level stretch, so that a single one can be seen too.
    const line = this.points
      .map((point, index) => `${index},${1 - point.hits / point.reads} ${index + 1},${1 - point.hits / point.reads}`)
      .join(" ");
    const width = Math.max(1, this.points.length);
    return html`<svg
        viewBox="0 0 ${width} 1"
        preserveAspectRatio="none"
        role="img"
        aria-label="Hit rate of each package"
        @pointermove=${this.hover}
        @pointerleave=${() => {
          this.hovered = undefined;
        }}
      >
        <path class="bounds" d="M0,0 H${width} M0,1 H${width}" />
        <path class="area" d=${line && `M0,1 ${line} ${width},1`} />
        <path class="line" d=${line && `M${line}`} />
      </svg>
      ${this.details()}`;
  }

  private hover(pointer: PointerEvent): void {
    const { left, width } = this.getBoundingClientRect();
    this.hovered = { index: Math.floor(((pointer.clientX - left) / width) * this.points.length), pointer };
  }

  private details() {
    const point = this.hovered && this.points[this.hovered.index];
    if (!point || !this.hovered) {
      return nothing;
    }
    return tooltip(
      this.hovered.pointer,
      html`<b>Package ${point.number}: ${percent(point.hits, point.reads)}</b><br />
        ${count(point.hits)} hits in ${count(point.reads)} reads`,
    );
  }
}
