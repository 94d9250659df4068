/** The content of a notice. It tells the page how much room to leave at the foot of the window. */
const bars = new Set<HTMLElement>();
const sizes = new ResizeObserver(makeRoom);

function makeRoom(): void {
  const height = Math.max(0, ...[...bars].map((bar) => bar.offsetHeight));
  document.documentElement.style.setProperty("--ls-notice-height", `${height}px`);
}

class NoticeBar extends HTMLElement {
  connectedCallback(): void {
    bars.add(this);
    sizes.observe(this);
  }

  disconnectedCallback(): void {
    bars.delete(this);
    sizes.unobserve(this);
    makeRoom();
  }
}

customElements.define("ls-notice-bar", NoticeBar);

export {};
