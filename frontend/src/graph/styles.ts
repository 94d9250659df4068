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
  .node {
    position: absolute; display: grid; align-content: center; gap: 1px; padding: 0 10px; text-align: left;
    border: 1px solid var(--ls-border-strong); border-radius: var(--lumo-border-radius-l);
    background: var(--lumo-base-color); line-height: 1.25;
  }
  .node.transformation { border-radius: 18px; padding: 0 13px; }
  .node:hover { border-color: var(--lumo-primary-color-50pct); }
  .node[aria-pressed="true"] { border-color: var(--lumo-primary-color); box-shadow: 0 0 0 3px var(--lumo-primary-color-10pct); }
  .node > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .title { font-weight: 500; }
  .kind, .detail { color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xxs); }
  .kind { display: flex; align-items: center; gap: 4px; }
  vaadin-icon { width: 10px; height: 10px; }
  .source .kind > vaadin-icon { color: var(--ls-series-1); }
  .store .kind > vaadin-icon { color: var(--ls-series-7); }
  .transformation .kind > vaadin-icon { color: var(--ls-series-5); }
  .status { display: flex; align-items: center; gap: 3px; margin-left: auto; font-weight: 500; }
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
  .legend i { width: 20px; margin-left: 10px; border-top: 1px solid; }
  .legend i.dashed { border-top-style: dashed; }
`;
