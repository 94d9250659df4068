import { css } from "lit";
import { INPUT_HEIGHT, TARGET_HEIGHT } from "./fields";

export const mappingStyles = css`
  :host {
    display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(10rem, 29%) minmax(3rem, 8%) minmax(0, 1fr);
    border: 1px solid var(--ls-border); border-radius: var(--lumo-border-radius-l); overflow: hidden;
    background: var(--ls-canvas); container-type: inline-size;
  }
  header { display: flex; align-items: center; gap: 8px; padding: 6px 10px; border-bottom: 1px solid var(--ls-border); }
  header, footer { color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xs); white-space: nowrap; }
  header .results { margin-left: auto; }
  footer { grid-column: 1 / -1; padding: 4px 10px; border-top: 1px solid var(--ls-border); overflow: hidden; }
  input {
    flex: 0 1 12rem; min-width: 0; padding: 3px 8px; color: var(--lumo-body-text-color); font: inherit;
    border: 1px solid var(--ls-border-strong); border-radius: var(--lumo-border-radius-m); background: var(--lumo-base-color);
  }
  [role="listbox"] { overflow-y: auto; background: var(--lumo-base-color); outline: none; scrollbar-width: thin; }
  .inputs { border-right: 1px solid var(--ls-border); }
  .targets { border-left: 1px solid var(--ls-border); }
  [role="option"] {
    display: flex; align-items: center; gap: 8px; box-sizing: border-box; padding: 0 10px;
    border-bottom: 1px solid var(--ls-border); cursor: pointer;
  }
  .inputs [role="option"] { height: ${INPUT_HEIGHT}px; justify-content: space-between; cursor: grab; }
  .targets [role="option"] { height: ${TARGET_HEIGHT}px; }
  [role="option"]:hover { background: var(--lumo-contrast-5pct); }
  .targets [aria-selected="true"], .inputs:focus [aria-selected="true"], [role="option"].related {
    background: var(--lumo-primary-color-10pct);
  }
  [role="listbox"]:focus-visible [aria-selected="true"], .drop, .picked {
    outline: 2px solid var(--lumo-primary-color-50pct); outline-offset: -2px;
  }
  .summary { flex: 1; min-width: 0; line-height: 1.35; }
  .heading { display: flex; align-items: center; gap: 6px; }
  .name, .rule, .result { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .name { flex-shrink: 0; max-width: 100%; font-size: var(--lumo-font-size-xs); font-weight: 500; }
  .lookup { color: var(--ls-code-symbol); }
  .type {  min-width: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .type, .rule { color: var(--lumo-secondary-text-color); font-size: var(--lumo-font-size-xxs); }
  .result { flex: 0 0 17%; font: var(--lumo-font-size-xxs) var(--ls-monospace); text-align: right; }
  .padded { direction: rtl; }
  vaadin-icon { flex-shrink: 0; width: 10px; height: 10px; color: var(--lumo-secondary-text-color); }
  .mark {
    padding: 0 5px; border-radius: 4px; background: color-mix(in srgb, currentColor 12%, transparent);
    font-size: var(--lumo-font-size-xxs); font-weight: 500; white-space: nowrap;
  }
  .negative { color: var(--lumo-error-text-color); }
  .caution { color: var(--lumo-warning-text-color); }
  @container (width < 40rem) {
    .type, header .results, .result:last-child { display: none; }
    .result { flex-basis: 24%; }
  }
  svg { width: 100%; height: 100%; }
  path { fill: none; stroke: var(--lumo-tertiary-text-color); opacity: 0.6; }
  path.related { stroke: var(--lumo-primary-text-color); stroke-width: 2; opacity: 1; }
  path.lookup { stroke-dasharray: 4 3; }
`;
