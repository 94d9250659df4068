import { Graph, layout, type Point } from "@dagrejs/dagre";

export interface FlowNode {
  id: string;
  kind: string;
  icon: string;
  title: string;
  detail: string;
  status?: { tone: string; icon: string; word: string };
}

export interface FlowEdge {
  from: string;
  to: string;
  dashed: boolean;
}

export interface Drawing {
  width: number;
  height: number;
  /** The top left corner of each node. */
  corners: Map<string, Point>;
  paths: string[];
}

export const NODE_WIDTH = 160;
export const NODE_HEIGHT = 58;
/** Bounds the time that all attempts at one drawing take together. */
const NODES_PER_DRAWING = 240;
const WIDEST_EXTRA_GAP = 90;

/** Leaves and reaches each point level, which keeps edges apart where they fan out. */
function curve(start: Point, rest: Point[]): string {
  let last = start;
  let path = `M${start.x},${start.y}`;
  for (const point of rest) {
    const middle = (last.x + point.x) / 2;
    path += ` C${middle},${last.y} ${middle},${point.y} ${point.x},${point.y}`;
    last = point;
  }
  return path;
}

/**
 * Lays the data flow out from left to right. The result depends on the order of the nodes, so for a small flow several
 * orders are tried, and the one with the most level edges is kept.
 */
export function draw(nodes: FlowNode[], edges: FlowEdge[]): Drawing {
  const attempts = Math.max(1, Math.min(nodes.length, Math.floor(NODES_PER_DRAWING / (nodes.length + 1))));
  const drawings = Array.from({ length: attempts }, (_, attempt) => {
    const first = Math.floor((attempt * nodes.length) / attempts);
    return drawInOrder([...nodes.slice(first), ...nodes.slice(0, first)], edges);
  });
  return drawings.reduce((best, drawing) => (climb(drawing, edges) < climb(best, edges) ? drawing : best));
}

function climb({ corners }: Drawing, edges: FlowEdge[]): number {
  const level = (id: string) => corners.get(id)?.y ?? 0;
  return edges.reduce((total, edge) => total + weight(edge) * Math.abs(level(edge.from) - level(edge.to)), 0);
}

function weight(edge: FlowEdge): number {
  return edge.dashed ? 1 : 4;
}

function drawInOrder(nodes: FlowNode[], edges: FlowEdge[]): Drawing {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", ranksep: 28, nodesep: 18, edgesep: 8 });
  for (const node of nodes) {
    graph.setNode(node.id, { width: NODE_WIDTH, height: NODE_HEIGHT });
  }
  for (const [index, edge] of edges.entries()) {
    graph.setEdge(edge.from, edge.to, { weight: weight(edge) }, String(index));
  }
  layout(graph);

  // Edges that climb far would lie on top of each other in an ordinary gap, so the gap before their end is widened.
  const extraBefore = new Map<number, number>();
  for (const edge of edges) {
    const to: Point = graph.node(edge.to);
    const extra = Math.min(WIDEST_EXTRA_GAP, Math.abs(to.y - graph.node(edge.from).y) / 6);
    extraBefore.set(to.x, Math.max(extra, extraBefore.get(to.x) ?? 0));
  }
  const widened = (x: number) => [...extraBefore].reduce((sum, [column, extra]) => sum + (column <= x ? extra : 0), x);
  const place = ({ x, y }: Point): Point => ({ x: widened(x), y });

  const corner = (id: string) => ({
    x: widened(graph.node(id).x) - NODE_WIDTH / 2,
    y: graph.node(id).y - NODE_HEIGHT / 2,
  });
  const paths = edges.map((edge, index) => {
    const from = place(graph.node(edge.from));
    const to = place(graph.node(edge.to));
    const side = (Math.sign(to.x - from.x) * NODE_WIDTH) / 2;
    const bends: Point[] = graph.edge(edge.from, edge.to, String(index)).points.slice(1, -1).map(place);
    // Every second bend lies in a column of nodes: cross that column level, in the gap that was kept free.
    const crossings = bends
      .filter((_, bend) => bend % 2 === 1)
      .flatMap(({ x, y }) => [
        { x: x - side, y },
        { x: x + side, y },
      ]);
    const offset = edge.dashed ? 14 * Math.sign(from.y - to.y || 1) : 0;
    return curve({ x: from.x + side, y: from.y }, [...crossings, { x: to.x - side, y: to.y + offset }]);
  });
  return {
    width: widened(graph.graph().width ?? 0),
    height: graph.graph().height ?? 0,
    corners: new Map(nodes.map((node) => [node.id, corner(node.id)])),
    paths,
  };
}
