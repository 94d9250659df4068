import { css, html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";

export interface Pointer {
  clientX: number;
  clientY: number;
}

export const tooltipStyles = css`
  .tooltip {
    position: fixed;
    z-index: 10;
    padding: 6px 10px;
    border: 1px solid var(--ls-border);
    border-radius: var(--lumo-border-radius-m);
    background: var(--lumo-base-color);
    box-shadow: var(--lumo-box-shadow-s);
    color: var(--lumo-body-text-color);
    font-size: var(--lumo-font-size-xs);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
    white-space: nowrap;
  }
`;

/** Opens towards the middle of the window, so that it is never cut off. */
export function tooltip({ clientX, clientY }: Pointer, content: TemplateResult): TemplateResult {
  const across = clientX > innerWidth / 2 ? { right: `${innerWidth - clientX + 12}px` } : { left: `${clientX + 12}px` };
  const down = clientY > innerHeight / 2 ? { bottom: `${innerHeight - clientY + 8}px` } : { top: `${clientY + 12}px` };
  return html`<div class="tooltip" role="tooltip" style=${styleMap({ ...across, ...down })}>${content}</div>`;
}
