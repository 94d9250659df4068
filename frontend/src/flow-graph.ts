import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { bringIntoSight, type Camera, fit, zoom } from "./graph/camera";
import { type Drawing, draw, type FlowEdge, type FlowNode, NODE_HEIGHT, NODE_WIDTH } from "./graph/layout";
import { graphStyles } from "./graph/styles";
import { emit } from "./shared/events";

const READABLE_SCALE = 0.72;
const DOUBLE_CLICK_MILLIS = 250;

/** The data flow, laid out automatically. Drag to move it, scroll to zoom; a click selects and a double click opens. */
@customElement("ls-flow-graph")
export class FlowGraph extends LitElement {
  @property({ attribute: false }) nodes: FlowNode[] = [];
  @property({ attribute: false }) edges: FlowEdge[] = [];
  @property() selected = "";
  /** If there are any, all other nodes fade. */
  @property({ attribute: false }) emphasized: string[] = [];
  /** For one kind of node, in a page that scrolls: it has no legend, and the wheel zooms only with Ctrl. */
  @property({ type: Boolean }) plain = false;
  /** Unset until the user moves the drawing, so that it keeps fitting its viewport. */
  @state() private moved?: Camera;

  private drawing: Drawing = draw([], []);
  private shape = "";
  private firstClick?: number;
  private readonly resizing = new ResizeObserver(() => {
    this.reveal(this.selected);
    this.requestUpdate();
  });

  static override styles = graphStyles;

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  private get camera(): Camera {
    return this.moved ?? fit(this.drawing, this.getBoundingClientRect());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("nodes") || changed.has("edges")) {
      // A change of status alone must not move anything.
      const shape = JSON.stringify([this.nodes.map((node) => node.id), this.edges]);
      if (shape !== this.shape) {
        this.shape = shape;
        this.drawing = draw(this.nodes, this.edges);
        this.style.setProperty("--drawing-height", `${Math.max(0, this.drawing.height)}px`);
        this.moved = undefined;
        this.reveal(this.selected);
      }
    }
    if (changed.has("selected")) {
      this.reveal(this.selected);
    }
  }

  override render() {
    const { x, y, scale } = this.camera;
    return html`
      <div class="viewport" @pointerdown=${this.grab} @pointermove=${this.drag} @wheel=${this.wheel}>
        <div class="canvas" style="transform: translate(${x}px, ${y}px) scale(${scale})">
          <svg aria-hidden="true">
            <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7"
              markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0 8,4 0,8z" /></marker>
            ${this.edges.map((edge, index) => this.edge(edge, index))}
          </svg>
          ${this.nodes.map((node) => this.node(node))}
        </div>
      </div>
      <div class="legend" ?hidden=${this.plain}>
        <b class="source"></b>Source<b class="transformation"></b>Transformation<b class="store"></b>Store
        <b class="area"></b>Area
        <i></i>Rows<i class="dashed"></i>Lookup
      </div>
      <div class="tools">
        <button aria-label="Zoom out" @click=${() => this.zoomBy(0.8)}>−</button>
        <button aria-label="Zoom in" @click=${() => this.zoomBy(1.25)}>+</button>
        <button @click=${() => {
          this.moved = undefined;
        }}>Fit</button>
      </div>
    `;
  }

  private isFaded(id: string): boolean {
    return this.emphasized.length > 0 && !this.emphasized.includes(id);
  }

  private edge({ from, to, dashed }: FlowEdge, index: number) {
    const near = from === this.selected || to === this.selected;
    const classes = { edge: true, dashed, near, faded: this.isFaded(from) || this.isFaded(to) };
    return svg`<path class=${classMap(classes)} d=${this.drawing.paths[index]} />`;
  }

  private node({ id, kind, icon, title, detail, status }: FlowNode) {
    const corner = this.drawing.corners.get(id);
    const badge = status
      ? html`<span class="status ${status.tone}"><vaadin-icon icon=${status.icon}></vaadin-icon>${status.word}</span>`
      : nothing;
    return html`<button
      class="node ${id.split("/")[0]} ${this.isFaded(id) ? "faded" : ""}"
      style="left: ${corner?.x}px; top: ${corner?.y}px; width: ${NODE_WIDTH}px; height: ${NODE_HEIGHT}px"
      data-id=${id}
      title="${kind}: ${title}"
      aria-pressed=${id === this.selected}
      @keyup=${() => this.reveal(id)}
      @click=${(click: MouseEvent) => this.choose(id, click)}
    >
      <span class="title">${title.split(/(?<=_)/).map((part) => html`${part}<wbr />`)}</span>
      <span class="detail"><vaadin-icon icon=${icon}></vaadin-icon><span>${detail || kind}</span></span>
      ${badge}
    </button>`;
  }

  /** A selection opens a panel that narrows the graph, and that must not shrink it until it cannot be read. */
  private reveal(id: string): void {
    const corner = this.drawing.corners.get(id);
    const viewport = this.getBoundingClientRect();
    if (corner && viewport.width > 0) {
      const camera = this.moved ?? fit(this.drawing, viewport, READABLE_SCALE);
      this.moved = bringIntoSight(camera, corner, { width: NODE_WIDTH, height: NODE_HEIGHT }, viewport);
    }
  }

  /** Waits for a second click, as selecting may move the node from under the pointer. */
  private choose(id: string, click: MouseEvent): void {
    clearTimeout(this.firstClick);
    if (click.detail > 1) {
      emit(this, "node-opened", { id });
    } else {
      this.firstClick = setTimeout(() => emit(this, "node-selected", { id }), DOUBLE_CLICK_MILLIS);
    }
  }

  private grab(event: PointerEvent): void {
    if (event.target instanceof Element && event.target === event.currentTarget) {
      event.target.setPointerCapture(event.pointerId);
    }
  }

  private drag(event: PointerEvent): void {
    if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId)) {
      const { x, y, scale } = this.camera;
      this.moved = { x: x + event.movementX, y: y + event.movementY, scale };
    }
  }

  private wheel(event: WheelEvent): void {
    if (this.plain && !event.ctrlKey) {
      return;
    }
    event.preventDefault();
    const { left, top } = this.getBoundingClientRect();
    this.moved = zoom(this.camera, Math.exp(-event.deltaY / 600), event.clientX - left, event.clientY - top);
  }

  private zoomBy(factor: number): void {
    this.moved = zoom(this.camera, factor, this.clientWidth / 2, this.clientHeight / 2);
  }
}
