import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { count, duration, percent } from "./shared/formats";
import { type Pointer, tooltip, tooltipStyles } from "./shared/tooltip";

interface Point {
  title: string;
  /** As 2024-01-31 13:05:00. */
  time: string;
  note: string;
  mark: "" | "unusual" | "failed";
  path: string;
  /** One for each series, or none. */
  values: number[];
}

type Unit = "millis" | "count" | "per-second" | "share";

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const color = (series: number) => `var(--ls-series-${series + 1}, var(--lumo-contrast-30pct))`;
const MARKS = { "": "", unusual: "▲", failed: "✕" };

function stacked(values: number[]): string {
  const stops = values.map((_, at) => `${color(at)} 0 ${(100 * sum(values.slice(0, at + 1))) / sum(values)}%`);
  return `linear-gradient(to top, ${stops.join(", ")})`;
}

/** A round number at or above the largest value, whose half is round too. */
function ceiling(largest: number, unit: Unit): number {
  if (unit === "share") {
    return 1;
  }
  const base = unit === "millis" && largest > 100_000 ? 60_000 : 1;
  const magnitude = base * 10 ** Math.floor(Math.log10(Math.max(largest, 2) / base));
  return magnitude * ([2, 4, 6, 8].find((factor) => factor * magnitude >= largest) ?? 10);
}

/** A figure from run to run: amounts as bars, stacked if there are several series, and rates as a line. */
@customElement("ls-trend-chart")
export class TrendChart extends LitElement {
  @property({ attribute: false }) label = "";
  @property({ attribute: false }) unit: Unit = "count";
  @property({ attribute: false }) series: string[] = [];
  @property({ attribute: false }) points: Point[] = [];
  @state() private hovered?: { point: Point; pointer: Pointer };

  static override styles = [
    tooltipStyles,
    css`
      :host { display: block; color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xxs); }
      .frame { display: grid; grid-template: 112px auto / 2.75rem minmax(0, 1fr); row-gap: 4px; padding-top: 8px; }
      .scale { display: flex; flex-direction: column; justify-content: space-between; padding-right: 6px; }
      .scale span { line-height: 0; text-align: right; white-space: nowrap; }
      .plot {
        position: relative; display: flex; border-block: 1px solid var(--ls-border);
        background: linear-gradient(var(--ls-border) 0 0) center / 100% 1px no-repeat;
      }
      .slot { position: relative; flex: 1; min-width: 0; color: var(--lumo-primary-color); }
      .slot:hover { background: var(--lumo-contrast-5pct); }
      .slot.unusual { color: var(--lumo-warning-text-color); z-index: 1; }
      .slot.failed { color: var(--lumo-error-text-color); z-index: 1; }
      .bar, .dot, .mark { position: absolute; left: 50%; transform: translateX(-50%); }
      .bar { bottom: 0; width: clamp(1px, 72%, 28px); border-radius: 2px 2px 0 0; background: currentColor; opacity: 0.85; }
      .dot { width: clamp(2px, 70%, 6px); aspect-ratio: 1; transform: translate(-50%, 50%); border-radius: 50%; background: currentColor; }
      .unusual .bar { background: var(--ls-series-4); opacity: 1; }
      .mark { margin-bottom: 3px; font-size: 9px; line-height: 1; }
      svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
      polyline { fill: none; stroke: var(--lumo-primary-color-50pct); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
      .times { grid-column: 2; display: flex; justify-content: space-between; }
      .legend { display: flex; flex-wrap: wrap; gap: 0 10px; margin-top: 4px; }
      .none { display: grid; place-items: center; height: 140px; font-size: var(--lumo-font-size-xs); }
      i { display: inline-block; width: 8px; height: 8px; margin-right: 4px; border-radius: 2px; }
      td:last-child { padding-left: 16px; text-align: right; }
    `,
  ];

  override render() {
    if (this.points.every((point) => point.values.length === 0)) {
      return html`<div class="none">${this.unit === "share" ? "These runs looked nothing up" : "These runs read no rows"}</div>`;
    }
    const top = ceiling(Math.max(...this.points.map((point) => sum(point.values))), this.unit);
    const ends = [this.points[0], this.points.at(-1)].map((point) => point?.time.slice(0, 16));
    return html`<div class="frame" role="img" aria-label="${this.label}, from ${ends[0]} to ${ends[1]}">
        <div class="scale">${[top, top / 2, 0].map((value) => html`<span>${this.tick(value)}</span>`)}</div>
        <div class="plot" @pointerleave=${this.leave}>
          ${this.line(top)}${this.points.map((point) => this.column(point, top))}
        </div>
        <div class="times">${ends.map((time) => html`<span>${time}</span>`)}</div>
      </div>
      ${this.legend()}${this.details()}`;
  }

  private get isRate(): boolean {
    return this.unit === "per-second" || this.unit === "share";
  }

  private tick(value: number): string {
    return value === 0
      ? "0"
      : this.unit === "count" || this.unit === "per-second"
        ? compact.format(value)
        : this.text(value);
  }

  private text(value: number): string {
    return this.unit === "millis"
      ? duration(value)
      : this.unit === "share"
        ? percent(value, 1)
        : count(Math.round(value));
  }

  private line(top: number) {
    const corners = this.points.flatMap((point, at) => point.values.map((value) => `${at + 0.5},${1 - value / top}`));
    return this.isRate
      ? html`<svg viewBox="0 0 ${this.points.length} 1" preserveAspectRatio="none"><polyline points=${corners.join(" ")} /></svg>`
      : nothing;
  }

  private column(point: Point, top: number) {
    const height = `${(100 * sum(point.values)) / top}%`;
    const background = point.values.length > 1 ? stacked(point.values) : undefined;
    const shape = this.isRate
      ? html`<span class="dot" style=${styleMap({ bottom: height })}></span>`
      : html`<span class="bar" style=${styleMap({ height, background })}></span>`;
    // The tables below the charts hold the same links for the keyboard.
    return html`<a
      class="slot ${point.mark}"
      href=${point.path || nothing}
      tabindex="-1"
      @pointermove=${(pointer: PointerEvent) => {
        this.hovered = { point, pointer };
      }}
      >${point.values.length > 0 ? shape : nothing}
      ${point.mark && html`<span class="mark" style=${styleMap({ bottom: height })}>${MARKS[point.mark]}</span>`}</a
    >`;
  }

  private leave(): void {
    this.hovered = undefined;
  }

  private legend() {
    const entries = this.series.map((name, at) => html`<span><i style="background: ${color(at)}"></i>${name}</span>`);
    return this.series.length > 1 ? html`<div class="legend">${entries}</div>` : nothing;
  }

  private details() {
    if (!this.hovered) {
      return nothing;
    }
    const { point, pointer } = this.hovered;
    const rows = point.values.map(
      (value, at) => html`<tr>
        <td>${this.series.length > 1 ? html`<i style="background: ${color(at)}"></i>` : nothing}${this.series[at]}</td>
        <td>${this.text(value)}</td>
      </tr>`,
    );
    return tooltip(pointer, html`<b>${point.title}</b> · ${point.time}<table>${rows}</table>${point.note}`);
  }
}
