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

export function fit(drawing: Size, viewport: Size, smallest = SMALLEST): Camera {
  const across = (viewport.width - 2 * MARGIN) / drawing.width;
  const down = (viewport.height - 4 * MARGIN) / drawing.height;
  const scale = Math.max(smallest, Math.min(1, across, down));
  return centre({ x: drawing.width / 2, y: drawing.height / 2 }, scale, viewport);
}

function centre(point: { x: number; y: number }, scale: number, viewport: Size): Camera {
  return { x: viewport.width / 2 - point.x * scale, y: viewport.height / 2 - point.y * scale, scale };
}

/** Keeps the given point of the viewport where it is. */
export function zoom(camera: Camera, factor: number, x: number, y: number): Camera {
  const scale = Math.min(LARGEST, Math.max(SMALLEST, camera.scale * factor));
  const applied = scale / camera.scale;
  return { x: x - (x - camera.x) * applied, y: y - (y - camera.y) * applied, scale };
}

/** Moves the camera just far enough for the box to be seen whole. */
export function bringIntoSight(camera: Camera, corner: { x: number; y: number }, box: Size, viewport: Size): Camera {
  const within = (offset: number, start: number, length: number, room: number) =>
    Math.max(MARGIN - start * camera.scale, Math.min(offset, room - MARGIN - (start + length) * camera.scale));
  return {
    x: within(camera.x, corner.x, box.width, viewport.width),
    y: within(camera.y, corner.y, box.height, viewport.height),
    scale: camera.scale,
  };
}
