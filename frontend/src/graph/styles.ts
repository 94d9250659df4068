import { css } from "lit";

export const graphStyles = css`
  :host {
    display: block; position: relative; overflow: clip;
    border: 1px solid var(--ls-border); border-radius: var(--lumo-border-radius-l);
    background: radial-gradient(var(--ls-border) 1px, transparent 1px) 0 0 / 18px 18px var(--ls-canvas);
  }
  .viewport { position: absolute; inset: 0; cursor: grab; touch-action: none; user-select: none; }
  .canvas { position: absolute; transform-origin: 0 0; }
  svg { position: absolute; overflow: visible; }
  .edge { fill: none; stroke: var(--lumo-tertiary-text-color); stroke-width: 1.25; marker-end: url(#arrow); }
  .edge.dashed { stroke-dasharray: 4 4; }
  .edge.near { stroke: var(--lumo-primary-text-color); stroke-width: 1.75; }
  marker path { fill: var(--lumo-tertiary-text-color); }
  .faded { opacity: 0.3; }
  button { color: inherit; font: inherit; cursor: pointer; }
  .source, .dtp { --kind: var(--ls-series-1); }
  .store { --kind: var(--ls-series-7); }
  .area { --kind: var(--ls-series-2); }
  .transformation { --kind: var(--ls-series-5); }
  .node {
    position: absolute; display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; gap: 2px;
    padding: 0 8px; text-align: left; line-height: 1.15;
    border: 1px solid color-mix(in srgb, var(--kind) 55%, var(--ls-border)); border-radius: var(--lumo-border-radius-m);
    background: color-mix(in srgb, var(--kind) 9%, var(--lumo-base-color));
  }
  .node.transformation { padding: 0 10px; border-radius: 16px; background: var(--lumo-base-color); }
  .node:hover { border-color: var(--kind); }
  .node[aria-pressed="true"] { outline: 2px solid var(--lumo-primary-color); outline-offset: 1px; }
  .title {
    display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden;
    overflow-wrap: anywhere; font-weight: 500;
  }
  .detail, .status { display: flex; align-items: center; gap: 4px; font-size: var(--lumo-font-size-xxs); }
  .detail { color: var(--lumo-secondary-text-color); }
  .detail span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .detail vaadin-icon { color: var(--kind); }
  vaadin-icon { flex-shrink: 0; width: 10px; height: 10px; }
  .status {
    position: absolute; top: -11px; right: 10px; padding: 1px 6px; font-weight: 500;
    border: 1px solid var(--ls-border-strong); border-radius: 9px; background: var(--lumo-base-color);
  }
  .positive { color: var(--lumo-success-text-color); }
  .negative { color: var(--lumo-error-text-color); }
  .caution { color: var(--lumo-warning-text-color); }
  .active { color: var(--lumo-primary-text-color); }
  .tools, .legend {
    position: absolute; bottom: 10px; display: flex; align-items: center; height: 26px;
    border: 1px solid var(--ls-border); border-radius: var(--lumo-border-radius-m);
    background: var(--lumo-base-color); color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xs);
  }
  .tools { right: 10px; }
  .tools button { height: 100%; padding: 0 10px; border: none; background: none; }
  .tools button:hover { background: var(--lumo-contrast-5pct); }
  .legend { left: 10px; gap: 6px; padding-right: 10px; }
  .legend[hidden] { display: none; }
  .legend b { width: 8px; height: 8px; margin-left: 10px; border-radius: 2px; background: var(--kind); }
  .legend i { width: 20px; margin-left: 10px; border-top: 1px solid; }
  .legend i.dashed { border-top-style: dashed; }
`;
