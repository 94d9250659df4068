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

/** Lays the data flow out from left to right. */
export function draw(nodes: FlowNode[], edges: FlowEdge[]): Drawing {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", ranksep: 36, nodesep: 18, edgesep: 8 });
  for (const node of nodes) {
    graph.setNode(node.id, { width: NODE_WIDTH, height: NODE_HEIGHT });
  }
  for (const [index, edge] of edges.entries()) {
    graph.setEdge(edge.from, edge.to, { weight: edge.dashed ? 1 : 8 }, String(index));
  }
  layout(graph);

  const corner = (id: string) => ({ x: graph.node(id).x - NODE_WIDTH / 2, y: graph.node(id).y - NODE_HEIGHT / 2 });
  const paths = edges.map((edge, index) => {
    const from: Point = graph.node(edge.from);
    const to: Point = graph.node(edge.to);
    const side = (Math.sign(to.x - from.x) * NODE_WIDTH) / 2;
    const bends: Point[] = graph.edge(edge.from, edge.to, String(index)).points.slice(1, -1);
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
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    corners: new Map(nodes.map((node) => [node.id, corner(node.id)])),
    paths,
  };
}
