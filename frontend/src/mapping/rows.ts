import { html, nothing } from "lit";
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
    ${results.map((result) => html`<span class="result" title=${result}>${result}</span>`)}`;
}
