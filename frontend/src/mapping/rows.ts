import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Input, Target } from "./fields";

export function inputCells({ name, type, lookup }: Input) {
  return html`<span class="name" title=${name}>${lookup ? html`<span class="lookup">${lookup}.</span>` : nothing}${name}</span>
    <span class="type">${type}</span>`;
}

export function targetCells({ name, type, key, rule, mark, results }: Target) {
  return html`<div class="summary">
      <div class="heading">
        ${key ? html`<vaadin-icon icon="vaadin:key" role="img" aria-label="Key"></vaadin-icon>` : nothing}
        <span class="name" title=${name}>${name}</span>
        <span class="type">${type}</span>
      </div>
      <div class="heading">
        ${mark ? html`<span class="mark ${mark.tone}" title=${mark.reason}>${mark.word}</span>` : nothing}
        <span class="rule" title=${rule}>${rule}</span>
      </div>
    </div>
    ${results.map(resultCell)}`;
}

/** A value with leading zeros is cut at its start, as its end is what tells it from others. */
function resultCell(result: string) {
  const classes = { result: true, negative: result.startsWith("Error: "), padded: result.startsWith("00") };
  return html`<span class=${classMap(classes)} title=${result}><bdi>${result}</bdi></span>`;
}
