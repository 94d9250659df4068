/** Where the drawing lies in its viewport: scaled, then moved by x and y pixels. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 24;
const SMALLEST = 0.1;
const LARGEST = 2;

export function fit(drawing: Size, viewport: Size): Camera {
  const across = (viewport.width - 2 * MARGIN) / drawing.width;
  const down = (viewport.height - 4 * MARGIN) / drawing.height;
  const scale = Math.max(SMALLEST, Math.min(1, across, down));
  return centre({ x: drawing.width / 2, y: drawing.height / 2 }, scale, viewport);
}

export function centre(point: { x: number; y: number }, scale: number, viewport: Size): Camera {
  return { x: viewport.width / 2 - point.x * scale, y: viewport.height / 2 - point.y * scale, scale };
}

/** Keeps the given point of the viewport where it is. */
export function zoom(camera: Camera, factor: number, x: number, y: number): Camera {
  const scale = Math.min(LARGEST, Math.max(SMALLEST, camera.scale * factor));
  const applied = scale / camera.scale;
  return { x: x - (x - camera.x) * applied, y: y - (y - camera.y) * applied, scale };
}
