import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { count, duration } from "./shared/formats";
import { type Pointer, tooltip, tooltipStyles } from "./shared/tooltip";

interface Bar {
  number: number;
  worker: string;
  status: string;
  rows: number;
  /** Milliseconds from the start of the request. */
  start: number;
  end: number;
  /** Milliseconds for each of the timeline's steps. */
  millis: number[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const stepColor = (step: number) => `var(--ls-series-${step + 1})`;

function stripes(millis: number[]): string {
  const total = sum(millis);
  const stops = millis.map((_, step) => `${stepColor(step)} 0 ${(100 * sum(millis.slice(0, step + 1))) / total}%`);
  return total > 0 ? `linear-gradient(to right, ${stops.join(", ")})` : "";
}

/** Round moments, about six of them. */
function ticks(from: number, to: number): number[] {
  const rough = (to - from) / 8;
  const unit = rough > 30_000 ? 60_000 : 1;
  const magnitude = unit * 10 ** Math.floor(Math.log10(rough / unit));
  const gap = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.ceil(from / gap);
  return Array.from({ length: Math.floor(to / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/** An executor runs several packages at once, and gets a further lane wherever they overlap. */
function lanesOf(bars: Bar[]): { label: string; bars: Bar[] }[] {
  const workers = [...new Set(bars.map((bar) => bar.worker))];
  workers.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  return workers.flatMap((worker) => {
    const own = bars.filter((bar) => bar.worker === worker);
    if (!worker.startsWith("executor")) {
      return [{ label: `Worker ${worker}`, bars: own }];
    }
    const lanes: Bar[][] = [];
    for (const bar of own.sort((one, other) => one.start - other.start)) {
      const free = lanes.find((lane) => (lane.at(-1)?.end ?? 0) <= bar.start);
      if (free) {
        free.push(bar);
      } else {
        lanes.push([bar]);
      }
    }
    return lanes.map((lane, index) => ({ label: index === 0 ? worker.replace("e", "E") : "", bars: lane }));
  });
}

/** One lane per worker and one bar per package, split into the steps that the package spent its time in. */
@customElement("ls-package-timeline")
export class PackageTimeline extends LitElement {
  @property({ attribute: false }) steps: string[] = [];
  @property({ attribute: false }) bars: Bar[] = [];
  @property({ attribute: false }) from = 0;
  @property({ attribute: false }) to = 0;
  /** When the last package was written and activation began, or 0. */
  @property({ attribute: false }) publishing = 0;
  @state() private hovered?: { number: number; pointer: Pointer };

  static override styles = [
    tooltipStyles,
    css`
      :host { display: block; color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xs); }
      .lane { display: grid; grid-template-columns: 4.5rem 1fr; align-items: center; }
      .track { position: relative; height: 26px; }
      .lane[hidden] { display: none; }
      .activation { right: 0; }
      .bar, .activation {
        position: absolute; top: 4px; height: 18px; min-width: 1px; border-radius: 2px;
        background-color: var(--lumo-contrast-20pct);
      }
      .bar:hover { outline: 2px solid var(--lumo-body-text-color); z-index: 1; }
      .bar.running {
        background: repeating-linear-gradient(135deg, var(--lumo-primary-color-50pct) 0 3px, transparent 3px 6px);
      }
      .bar.red { outline: 2px solid var(--lumo-error-color); }
      .rule { position: absolute; height: 100%; border-left: 1px solid var(--ls-border); }
      .tick { position: absolute; top: 2px; transform: translateX(-50%); white-space: nowrap; }
      .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin-left: 4.5rem; }
      .legend b { color: var(--lumo-body-text-color); font-weight: 500; }
      i { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 2px; }
      td:last-child { padding-left: 16px; text-align: right; }
    `,
  ];

  override render() {
    const end = this.bars.reduce((latest, bar) => Math.max(latest, bar.end), Math.max(this.to, this.from + 1));
    const place = (moment: number) => (100 * (moment - this.from)) / (end - this.from);
    const moments = ticks(this.from, end).filter((moment) => place(moment) < 98);
    const rules = moments.map((moment) => html`<div class="rule" style="left: ${place(moment)}%"></div>`);
    return html`
      ${lanesOf(this.bars).map(
        (lane) => html`<div class="lane">
          <span>${lane.label}</span>
          <div class="track">
            ${rules}
            ${lane.bars.map((bar) => this.bar(bar, place))}
          </div>
        </div>`,
      )}
      <div class="lane" ?hidden=${!this.publishing}>
        <span>Activation</span>
        <div class="track">
          ${rules}
          <div class="activation" style="left: ${place(this.publishing)}%" title=${duration(end - this.publishing)}></div>
        </div>
      </div>
      <div class="lane">
        <span></span>
        <div class="track">
          ${moments.map((moment) => html`<span class="tick" style="left: ${place(moment)}%">${duration(moment)}</span>`)}
        </div>
      </div>
      <div class="legend">${this.legend()}</div>
      ${this.details()}
    `;
  }

  private bar(bar: Bar, place: (moment: number) => number) {
    const style = {
      left: `${place(bar.start)}%`,
      width: `calc(${place(bar.end) - place(bar.start)}% - 1px)`,
      backgroundImage: bar.status === "running" ? undefined : stripes(bar.millis),
    };
    return html`<div
      class="bar ${bar.status}"
      role="img"
      aria-label="Package ${bar.number}, ${bar.status}"
      style=${styleMap(style)}
      @pointermove=${(pointer: PointerEvent) => {
        this.hovered = { number: bar.number, pointer };
      }}
      @pointerleave=${() => {
        this.hovered = undefined;
      }}
    ></div>`;
  }

  private legend() {
    return this.steps.map((name, step) => {
      const total = sum(this.bars.map((bar) => bar.millis[step] ?? 0));
      return total > 0
        ? html`<span><i style="background: ${stepColor(step)}"></i>${name} <b>${duration(total)}</b></span>`
        : nothing;
    });
  }

  private details() {
    const bar = this.bars.find((candidate) => candidate.number === this.hovered?.number);
    if (!bar || !this.hovered) {
      return nothing;
    }
    const steps = this.steps.map(
      (name, step) => html`<tr ?hidden=${!bar.millis[step]}>
        <td><i style="background: ${stepColor(step)}"></i>${name}</td>
        <td>${duration(bar.millis[step] ?? 0)}</td>
      </tr>`,
    );
    return tooltip(
      this.hovered.pointer,
      html`<b>Package ${bar.number}</b> · ${bar.status} · ${count(bar.rows)} rows<table>${steps}</table>`,
    );
  }
}
