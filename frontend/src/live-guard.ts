import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";

/** Says that the page is not live once the server's beats stay away. The theme then takes the colour out of it. */
@customElement("ls-live-guard")
export class LiveGuard extends LitElement {
  /** The server's time at its last beat. */
  @property({ attribute: false }) beat = "";
  /** Milliseconds without a beat. */
  @property({ attribute: false }) patience = 0;
  @state() private silent = false;
  private timer?: number;

  static override styles = css`
    :host { position: fixed; z-index: 1000; top: 0; left: 50%; transform: translateX(-50%); pointer-events: none; }
    p {
      margin: 0; padding: var(--lumo-space-s) var(--lumo-space-m); white-space: nowrap;
      border-radius: 0 0 var(--lumo-border-radius-l) var(--lumo-border-radius-l);
      background: var(--lumo-error-color); color: #fff;
    }
  `;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("beat")) {
      this.silent = false;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.silent = true;
      }, this.patience);
    }
    this.toggleAttribute("silent", this.silent);
  }

  override render() {
    return this.silent
      ? html`<p role="alert">
          <b>Not live.</b> The server has not answered since ${this.beat}, so this page may be out of date.
        </p>`
      : nothing;
  }
}
